"""What there is to review: a finished game, or a sheet."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, cast

from polydle.app.links import puzzle_link, with_option
from polydle.app.openings import opening
from polydle.app.sheet_links import sheet_link, solver_difficulty
from polydle.game.game import Game
from polydle.game.rules import CLUE
from polydle.saves.data import PlayerData
from polydle.saves.review_terms import Terms
from polydle.saves.reviews import Grade, Reviewed, Reviews
from polydle.solver.deduce import words_left
from polydle.solver.odds import DealtOdds, Odds
from polydle.solver.sheet import Sheet
from polydle.words.clues import SKIPPED
from polydle.words.dictionary import Dictionary, is_single
from polydle.words.errors import BadInput
from polydle.words.hard_mode import HARD
from polydle.words.phrases import capitals, counted

if TYPE_CHECKING:
    from polydle.protocol import ReviewRequest

_WORDLES_LIMIT = 6


class Subject:
    """A subclass sets the attributes, and says what each board showed."""

    dictionary: Dictionary
    request: ReviewRequest
    title: str
    outcome: str
    """How it ended, in a sentence."""
    label: str
    """What the history calls it, or "" if it has no place there."""
    link: str
    """Where it was played."""
    review_link: str
    numbers: list[int]
    """What the player calls each board."""
    guesses: list[str]
    verdicts: list[str]
    answers: list[str]
    """Empty unless all are known."""
    terms: Terms
    """The settings that it is judged under: those of its first review, or else today's."""
    grade: Grade | None = None
    """Its grade in the history, if it has one."""
    is_overruled = False
    """Whether the link asks for other terms than those of that grade."""

    def for_history(self) -> Reviewed:
        return Reviewed(self.review_link, self.label, self.guesses, self.terms, self.dictionary.id)

    @property
    def noun(self) -> str:
        return "common word" if self.request["pool"] == "game" else "word"

    def clue(self, board: int, turn: int) -> str:
        """A row's colours on a board, or "" if it gave none."""
        raise NotImplementedError

    def fallen(self, guess: str) -> list[int]:
        """The boards that a guess revealed, whose words had already been played."""
        return []

    def odds(self) -> Odds:
        if self.request["pool"] == "game":
            return DealtOdds(self.dictionary)
        return Odds(self.dictionary, self.dictionary.set_of(self.request.get("past", [])))

    def words(self, board: int, turn: int) -> int:
        """The words that fitted a board before a turn."""
        rows = [(self.guesses[at], self.clue(board, at)) for at in self._turns(board) if at < turn]
        words = words_left([row for row in rows if row[1]], self.dictionary)
        return words & self.dictionary.common if self.request["pool"] == "game" else words

    def what_if(self, turn: int, word: str) -> ReviewRequest:
        """Asks how it would have gone, had `word` been played on a turn."""
        request: dict[str, Any] = dict(self.request)
        request["what_if"] = True
        if self.answers:
            request.update({"answers": self.answers, "guesses": self.guesses[:turn] + [word]})
        else:
            request["rows"] = request["rows"][:turn] + [(word, [SKIPPED] * len(self.numbers))]
        return cast("ReviewRequest", request)

    def _turns(self, board: int) -> list[int]:
        return list(range(len(self.guesses)))

    def _recall_terms(self, history: Reviews) -> Terms | None:
        """Takes the grade and the terms from the history. Returns the terms, if it has them."""
        self.grade, stored = history.find(self.review_link, self.label, self.guesses)
        self.terms = stored or self.terms
        return stored


class GameSubject(Subject):
    def __init__(self, game: Game, any_word: bool = False, history: Reviews | None = None) -> None:
        if not game.moves:
            raise BadInput("That game has no guesses to review.")
        puzzle, self._game, self.dictionary = game.puzzle, game, game.dictionary
        self.guesses, self.verdicts, self.answers = game.moves, game.verdicts, game.answers
        self.numbers = list(range(1, puzzle.boards + 1))
        self.title = f"{puzzle.title()} · {puzzle.occasion()}"
        self.link, self.review_link = puzzle_link(puzzle), puzzle_link(puzzle, "review/play")
        guesses = counted(len(game.moves), "guess", "guesses")
        self.outcome, self.label = f"Won in {guesses}.", f"{puzzle.title()}, {guesses}"
        if game.left:
            solved = f"{len(game.solved):,} of {puzzle.boards:,} solved"
            self.outcome = f"Lost, with {solved}. {game.headline()}"
            self.label = puzzle.title() + ", lost"
        if puzzle.is_made:
            self.label = ""
        self.terms = Terms(game.difficulty, any_word, [])
        if history:
            self._recall_terms(history)
        self.request = {
            "kind": "review",
            "pool": "wordle" if puzzle.is_made else "game",
            "difficulty": game.difficulty,
            "in_sequence": game.rules.one_at_a_time,
            "boards": puzzle.boards,
            "answers": game.answers,
            "guesses": game.moves,
            "void": [word for word, verdict in zip(game.moves, game.verdicts) if verdict != CLUE],
            "opener": game.openers,
            "any_word": self.terms.any_word,
        }

    def clue(self, board: int, turn: int) -> str:
        return self._game.clue(board, turn) if turn < self._game.row_count(board) else ""

    def fallen(self, guess: str) -> list[int]:
        return self._game.solved_by(self.guesses.index(guess))[1:]

    def what_if(self, turn: int, word: str) -> ReviewRequest:
        game = self._game.replayed(self.guesses[:turn])
        refusal = game.refusal(word)
        if refusal:
            raise BadInput(refusal)
        game.play(word)
        request = super().what_if(turn, word)
        request["void"] = list(request["void"]) + [word] * (game.verdicts[-1] != CLUE)
        return request

    def _turns(self, board: int) -> list[int]:
        return self._game.telling_turns([board])


class SheetSubject(Subject):
    """`answer` is given for a game of one board that was lost."""

    def __init__(
        self, sheet: Sheet, overrides: dict[str, str], data: PlayerData, answer: str = ""
    ) -> None:
        self.dictionary = dictionary = data.dictionary
        self._rows = rows = sheet.rows[: max([sheet.span(b) for b in range(sheet.boards)])]
        self._sheet = sheet
        self.guesses, self.verdicts = [word for word, _ in rows], [CLUE] * len(rows)
        self.numbers = sheet.numbers
        common = "words" in overrides
        kept = {"words": "common"} if common else {}
        link = "#/review" + sheet_link(sheet, kept, dictionary)[1:]
        self.review_link = with_option(link, "answer", answer)
        self.answers = [answer] if answer else self._deduced_answers(common)
        self._tell_outcome(answer)
        self._choose_terms(data, overrides)
        difficulty, any_word = self.terms.difficulty, self.terms.any_word
        self.title = "hard mode" if difficulty == HARD else ""
        if difficulty != data.settings.solver_difficulty():
            overrides = dict(overrides, hard="on" if difficulty == HARD else "off")
        self.link = sheet_link(sheet, overrides, dictionary)
        past = [word for word in self.terms.past if word not in self.answers]
        is_usual = not (common or past or any_word)
        self.request = {
            "kind": "review",
            "pool": "game" if common else "wordle",
            "boards": sheet.boards,
            "rows": rows,
            "difficulty": difficulty,
            "any_word": any_word,
            "past": past,
            "first": opening(dictionary, "fewest", difficulty, sheet.boards)[:1]
            if is_usual
            else [],
        }
        if answer and dictionary.is_valid(answer):
            self.request["answers"], self.request["guesses"] = self.answers, self.guesses
        elif answer:
            self.answers = []

    def _choose_terms(self, data: PlayerData, overrides: dict[str, str]) -> None:
        """A link's own `hard` option comes first, then the history's terms, then the settings."""
        difficulty = solver_difficulty(overrides, data.settings)
        past = [] if "words" in overrides else data.past.words()
        self.terms = Terms(difficulty, data.settings.is_on("any_word"), past)
        stored = self._recall_terms(data.reviews)
        if "hard" in overrides:
            self.is_overruled = stored is None or stored.difficulty != difficulty
            self.terms.difficulty = difficulty

    def clue(self, board: int, turn: int) -> str:
        return self._rows[turn][1][board].strip(SKIPPED) if turn < self._sheet.span(board) else ""

    def _deduced_answers(self, common: bool) -> list[str]:
        dictionary, sheet = self.dictionary, self._sheet
        possible = dictionary.common if common else dictionary.everything
        left = [words_left(sheet.history(b), dictionary) & possible for b in range(sheet.boards)]
        return [dictionary.words(words)[0] for words in left] if all(map(is_single, left)) else []

    def _tell_outcome(self, answer: str) -> None:
        sheet, turns = self._sheet, len(self.guesses)
        guesses = counted(turns, "guess", "guesses")
        name = (
            capitals(self.answers[0]) if len(self.answers) == 1 else counted(sheet.boards, "board")
        )
        self.outcome, self.label = "Not solved yet.", ""
        if sheet.is_finished() and not self.answers:
            self.outcome = f"Won in {guesses}, but no word in our list fits all its colours."
        elif sheet.is_finished():
            self.outcome, self.label = f"Won in {guesses}.", f"{name}, {guesses}"
        elif answer or (sheet.boards == 1 and turns == _WORDLES_LIMIT):
            reveal = f" The answer was {capitals(answer)}." if answer else ""
            self.outcome, self.label = f"Lost after {guesses}.{reveal}", f"{name}, lost"

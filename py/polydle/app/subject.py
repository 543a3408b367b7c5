"""What a review is of. A game's is here, and a sheet's in `app/late/review`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, cast

from polydle.app.routes import Route, puzzle_route
from polydle.game.game import Game
from polydle.game.rules import CLUE
from polydle.i18n import _, ngettext
from polydle.saves.data import PlayerData
from polydle.saves.review_terms import Terms
from polydle.saves.reviews import Grade, Reviewed, Reviews
from polydle.solver.deduce import words_left
from polydle.solver.odds import DealtOdds, Odds
from polydle.words.clues import SKIPPED
from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput
from polydle.words.nouns import Board, BoardRow, Turn, WordSet
from polydle.words.phrases import capitals

if TYPE_CHECKING:
    from polydle.protocol import ReviewRequest

NO_REVIEW = _("A word here is not in our list, so the solver cannot review this game.")


def stored_label(name: str, guesses: int | None) -> str:
    """A game's label as the history stores it, such as "HOTEL, 4 guesses". None means lost.

    It is compared with those of earlier releases, so it is English in every language.
    `late/history_label.py` translates it for the screen.
    """
    if guesses is None:
        return name + ", lost"
    return f"{name}, {guesses:,} " + ("guess" if guesses == 1 else "guesses")


def won_in(guesses: int) -> str:
    return ngettext("Won in {count} guess.", "Won in {count} guesses.", guesses)


class Subject:
    """The guesses to judge, and the request that judges them. A subclass sets the attributes."""

    dictionary: Dictionary
    request: ReviewRequest
    title: str
    ending: str
    """How it ended, in a sentence that names no word and so can be shared."""
    postscript = ""
    """What the screen adds to that, such as the answer of a lost game."""
    label: str
    """Its `stored_label`, or "" if it has no place there."""
    route: Route
    """Where it was played."""
    review_link: str
    """What the history keeps it under."""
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
    is_out_of_guesses = False
    """Whether it is a Wordle that used all six guesses without being solved."""
    is_overruled = False
    """Whether the link asks for other terms than those of that grade."""

    def for_history(self) -> Reviewed:
        return Reviewed(self.review_link, self.label, self.guesses, self.terms, self.dictionary.id)

    def is_same_as(self, other: Subject) -> bool:
        """Whether the two would get the same review."""
        return self.dictionary is other.dictionary and self.request == other.request

    @property
    def outcome(self) -> str:
        return f"{self.ending} {self.postscript}".strip()

    @property
    def is_common_only(self) -> bool:
        """Whether only common words can be its answers, as in Polydle's own games."""
        return self.request["pool"] == "game"

    def clue(self, board: Board, turn: Turn) -> str:
        """A row's colours on a board, or "" if it gave none."""
        raise NotImplementedError

    def fallen(self, guess: str) -> list[int]:
        """The boards that a guess revealed, whose words had already been played."""
        return []

    def odds(self) -> Odds:
        if self.is_common_only:
            return DealtOdds(self.dictionary)
        return Odds(self.dictionary, self.dictionary.set_of(self.request.get("past", [])))

    def open_boards(self, turn: Turn) -> list[Board]:
        """The boards that were in view and unsolved before a turn."""
        raise NotImplementedError

    def rows_before(self, board: Board, turn: Turn) -> list[BoardRow]:
        """A board's rows before a turn. A game's leave out those that told it nothing."""
        rows = [(self.guesses[at], self.clue(board, at)) for at in self._turns(board) if at < turn]
        return [row for row in rows if row[1]]

    def words(self, board: Board, turn: Turn) -> WordSet:
        """The words that fitted a board before a turn."""
        words = words_left(self.rows_before(board, turn), self.dictionary)
        return words & self.dictionary.common if self.is_common_only else words

    def what_if(self, turn: Turn, word: str) -> ReviewRequest:
        """The request for how it would have gone, had `word` been played on a turn."""
        request: dict[str, Any] = dict(self.request)
        request["what_if"] = True
        if self.answers:
            request.update({"answers": self.answers, "guesses": self.guesses[:turn] + [word]})
        else:
            request["rows"] = list(request["rows"][:turn]) + [(word, [SKIPPED] * len(self.numbers))]
        return cast("ReviewRequest", request)

    def _turns(self, board: Board) -> list[int]:
        return list(range(len(self.guesses)))

    def _recall_terms(self, history: Reviews) -> Terms | None:
        """Takes the grade and the terms from the history. Returns the terms, if it has them."""
        self.grade, stored = history.find(self.review_link, self.label, self.guesses)
        self.terms = stored or self.terms
        return stored


class GameSubject(Subject):
    def __init__(self, game: Game, data: PlayerData) -> None:
        if not game.moves:
            raise BadInput(_("That game has no guesses to review."))
        if game.has_unlisted:
            raise BadInput(NO_REVIEW)
        puzzle, self._game, self.dictionary = game.puzzle, game, game.dictionary
        self.guesses, self.verdicts, self.answers = game.moves, game.verdicts, game.answers
        self.numbers = list(range(1, puzzle.boards + 1))
        self.title = f"{puzzle.title()} · {puzzle.occasion()}"
        self.route = puzzle_route(puzzle)
        self.review_link = puzzle_route(puzzle, "review/play").link()
        self.ending = won_in(len(game.moves))
        if game.left:
            self.ending = _(
                "Lost, with {solved} of {boards} solved.",
                solved=len(game.solved),
                boards=puzzle.boards,
            )
            self.postscript = game.headline()
        name = f"{capitals(puzzle.mode.name[0])}{puzzle.mode.name[1:]} {puzzle.boards:,}"
        guesses = None if game.left else len(game.moves)
        self.label = "" if puzzle.is_made else stored_label(name, guesses)
        self.terms = Terms(game.difficulty, data.settings.is_on("any_word"), [])
        self._recall_terms(data.reviews)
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

    def clue(self, board: Board, turn: Turn) -> str:
        return self._game.clue(board, turn) if turn < self._game.row_count(board) else ""

    def fallen(self, guess: str) -> list[int]:
        return self._game.solved_by(self.guesses.index(guess))[1:]

    def open_boards(self, turn: Turn) -> list[Board]:
        return self._game.replayed(self.guesses[:turn]).open_boards()

    def what_if(self, turn: Turn, word: str) -> ReviewRequest:
        game = self._game.replayed(self.guesses[:turn])
        refusal = game.refusal(word)
        if refusal:
            raise BadInput(refusal)
        game.play(word)
        request = super().what_if(turn, word)
        request["void"] = list(request["void"]) + ([] if game.verdicts[-1] == CLUE else [word])
        return request

    def _turns(self, board: Board) -> list[int]:
        return self._game.telling_turns([board])

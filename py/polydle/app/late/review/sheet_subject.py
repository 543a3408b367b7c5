"""From a review's link to what it reviews: a game in the saves, or a sheet in the link itself."""

from polydle.app.late.typed_games import whole_sheet
from polydle.app.openings import opening
from polydle.app.routes import Route
from polydle.app.subject import GameSubject, Subject
from polydle.game.puzzle import Puzzle
from polydle.game.rules import CLUE
from polydle.reading.finished import checked_word
from polydle.saves.data import PlayerData
from polydle.saves.review_terms import Terms
from polydle.solver.deduce import words_left
from polydle.solver.sheet import Sheet
from polydle.words.clues import SKIPPED, score
from polydle.words.dictionary import is_single
from polydle.words.errors import BadInput
from polydle.words.nouns import Board, Turn
from polydle.words.phrases import capitals, counted

_WORDLES_LIMIT = 6
_SPARE_GUESSES = 5
"""Games of many boards, such as Quordle, allow a guess for each board and this many more."""


def subject_of(route: Route, data: PlayerData, today: str) -> Subject:
    if route.screen == "review/play":
        return _game_subject(route.puzzle(today), data)
    answer = "" if route.answer is None else checked_word(route.answer, data.dictionary)
    sheet = whole_sheet(route, data.dictionary)
    if not sheet.rows:
        raise BadInput("Add a guess in the solver first, and then it can be reviewed.")
    if sheet.waiting:
        raise BadInput(f"Row {sheet.turn + 1} has no word yet. Type it in the solver first.")
    if answer:
        _check_answer(sheet, answer)
    return SheetSubject(sheet, route, data, "" if sheet.is_finished() else answer)


def _game_subject(puzzle: Puzzle, data: PlayerData) -> Subject:
    save = data.games.load(puzzle)
    game = save.replay(puzzle, data.dictionary) if save else None
    if game and game.over:
        return GameSubject(game, data)
    result = None if game else data.results.find(puzzle)
    if result:
        raise BadInput(
            f"You finished this {puzzle.title()} ({puzzle.summary(result).lower()}), but only the "
            "latest games keep their moves, so it can no longer be reviewed."
        )
    raise BadInput(f"Finish {puzzle.title()} on this device first, and then it can be reviewed.")


def _check_answer(sheet: Sheet, answer: str) -> None:
    if sheet.boards > 1:
        raise BadInput("An answer can be given only for a game of one board.")
    for guess, clue in sheet.history(0):
        if score(guess, answer) != clue:
            raise BadInput(f"{capitals(answer)} would not give {capitals(guess)} those colours.")


class SheetSubject(Subject):
    """A sheet's rows. `answer` is the word of a lost game of one board, or else empty."""

    def __init__(self, sheet: Sheet, route: Route, data: PlayerData, answer: str) -> None:
        self.dictionary = dictionary = data.dictionary
        self._rows = rows = sheet.rows[: max([sheet.span(b) for b in range(sheet.boards)])]
        self._sheet = sheet
        self.guesses, self.verdicts = [word for word, _ in rows], [CLUE] * len(rows)
        self.numbers, common = list(sheet.numbers), route.common_only
        plain = Route(route.screen, "", dictionary.id, common_only=common, answer=answer)
        self.review_link = plain.with_sheet(sheet).link()
        self.answers = [answer] if answer else self._deduced_answers(common)
        self._tell_outcome(answer)
        self._choose_terms(data, route)
        difficulty, any_word = self.terms.difficulty, self.terms.any_word
        self.title = "hard mode" if difficulty else ""
        if difficulty != data.settings.solver_difficulty():
            route = route.but(difficulty=difficulty)
        self.route = route.but(screen="solve", answer=None).with_sheet(sheet)
        past = [word for word in self.terms.past if word not in self.answers]
        is_usual = not (common or past or any_word)
        first = opening(dictionary, "fewest", difficulty, sheet.boards)[:1] if is_usual else []
        self.request = {
            "kind": "review",
            "pool": "game" if common else "wordle",
            "boards": sheet.boards,
            "rows": rows,
            "difficulty": difficulty,
            "any_word": any_word,
            "past": past,
            "first": first,
        }
        if answer and dictionary.is_valid(answer):
            self.request["answers"], self.request["guesses"] = self.answers, self.guesses
        elif answer:
            self.answers = []

    def _choose_terms(self, data: PlayerData, route: Route) -> None:
        """A link's own hard mode comes first, then the history's terms, then the settings."""
        settings, past = data.settings, [] if route.common_only else data.past.words()
        self.terms = Terms(settings.solver_difficulty(), settings.is_on("any_word"), past)
        stored = self._recall_terms(data.reviews)
        if route.difficulty is not None:
            self.is_overruled = stored is None or stored.difficulty != route.difficulty
            self.terms.difficulty = route.difficulty

    def clue(self, board: Board, turn: Turn) -> str:
        return self._rows[turn][1][board].strip(SKIPPED) if turn < self._sheet.span(board) else ""

    def open_boards(self, turn: Turn) -> list[Board]:
        return [board for board in range(len(self.numbers)) if turn < self._sheet.span(board)]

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
        is_past_the_limit = turns > sheet.boards + _SPARE_GUESSES
        is_a_wordle = sheet.boards == 1
        self.is_out_of_guesses = is_a_wordle and turns >= _WORDLES_LIMIT and not sheet.is_finished()
        if sheet.is_finished() and is_past_the_limit:
            limit = sheet.boards + _SPARE_GUESSES
            self.outcome = f"Solved in {guesses}, but a game of this size allows {limit}."
            if is_a_wordle:
                self.outcome = f"Solved in {guesses}, but Wordle allows six."
            self.label = f"{name}, {guesses}" if self.answers else ""
        elif sheet.is_finished() and not self.answers:
            self.outcome = f"Won in {guesses}, but no word in our list fits all its colours."
        elif sheet.is_finished():
            self.outcome, self.label = f"Won in {guesses}.", f"{name}, {guesses}"
        elif answer or self.is_out_of_guesses:
            reveal = f" The answer was {capitals(answer)}." if answer else ""
            self.outcome, self.label = f"Lost after {guesses}.{reveal}", f"{name}, lost"

"""From a review's link to what it reviews: a game in the saves, or a sheet in the link itself."""

from polydle.app.late.typed_games import whole_sheet
from polydle.app.openings import opening
from polydle.app.routes import Route
from polydle.app.subject import GameSubject, Subject, stored_label, won_in
from polydle.game.puzzle import Puzzle
from polydle.game.rules import CLUE
from polydle.i18n import _, ngettext
from polydle.reading.finished import checked_word
from polydle.saves.data import PlayerData
from polydle.saves.review_terms import Terms
from polydle.solver.deduce import words_left
from polydle.solver.sheet import Sheet
from polydle.words.clues import SKIPPED, score
from polydle.words.dictionary import is_single
from polydle.words.errors import BadInput
from polydle.words.nouns import Board, Turn
from polydle.words.phrases import capitals

_WORDLES_LIMIT = 6
_SPARE_GUESSES = 5
"""Games of many boards, such as Quordle, allow a guess for each board and this many more."""


def subject_of(route: Route, data: PlayerData, today: str) -> Subject:
    if route.screen == "review/play":
        return _game_subject(route.puzzle(today), data)
    answer = "" if route.answer is None else checked_word(route.answer, data.dictionary)
    sheet = whole_sheet(route, data.dictionary)
    if not sheet.rows:
        raise BadInput(_("Add a guess in the solver first, and then it can be reviewed."))
    if sheet.waiting:
        raise BadInput(
            _("Row {row} has no word yet. Type it in the solver first.", row=sheet.turn + 1)
        )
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
            _(
                # Translators: {puzzle} is like "Classic 4", and {result} is like "9 guesses".
                "You finished this {puzzle} ({result}), but only the "
                "latest games keep their moves, so it can no longer be reviewed.",
                puzzle=puzzle.title(),
                result=puzzle.summary(result),
            )
        )
    raise BadInput(
        _(
            "Finish {puzzle} on this device first, and then it can be reviewed.",
            puzzle=puzzle.title(),
        )
    )


def _check_answer(sheet: Sheet, answer: str) -> None:
    if sheet.boards > 1:
        raise BadInput(_("An answer can be given only for a game of one board."))
    for guess, clue in sheet.history(0):
        if score(guess, answer) != clue:
            raise BadInput(
                _(
                    "{answer} would not give {guess} those colours.",
                    answer=capitals(answer),
                    guess=capitals(guess),
                )
            )


class SheetSubject(Subject):
    """A sheet's rows. `answer` is the word of a lost game of one board, or else empty."""

    def __init__(self, sheet: Sheet, route: Route, data: PlayerData, answer: str) -> None:
        self.dictionary = dictionary = data.dictionary
        self._rows = rows = sheet.rows[: max([sheet.span(b) for b in range(sheet.boards)])]
        self._sheet = sheet
        self.guesses, self.verdicts = [word for word, _clues in rows], [CLUE] * len(rows)
        self.numbers, common = list(sheet.numbers), route.common_only
        plain = Route(route.screen, "", dictionary.id, common_only=common, answer=answer)
        self.review_link = plain.with_sheet(sheet).link()
        self.answers = [answer] if answer else self._deduced_answers(common)
        self._note_ending(answer)
        self._choose_terms(data, route)
        difficulty, any_word = self.terms.difficulty, self.terms.any_word
        self.title = _("hard mode") if difficulty else ""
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

    def _note_ending(self, answer: str) -> None:
        """Set how the game ended, and its label if it belongs in the history."""
        sheet, turns = self._sheet, len(self.guesses)
        is_a_wordle = sheet.boards == 1
        self.is_out_of_guesses = is_a_wordle and turns >= _WORDLES_LIMIT and not sheet.is_finished()
        self.ending, self.label = _("Not solved yet."), ""
        if sheet.is_finished():
            self.ending = _solved_in(turns, sheet.boards)
            if self.answers:
                self.label = stored_label(self._stored_name(), turns)
            else:
                self.postscript = _("No word in our list fits all its colours.")
        elif answer or self.is_out_of_guesses:
            self.ending = ngettext(
                "Lost after {count} guess.", "Lost after {count} guesses.", turns
            )
            self.label = stored_label(self._stored_name(), None)
            if answer:
                self.postscript = _(
                    "The answer was {word}.", word=self.dictionary.in_sentence(answer)
                )

    def _stored_name(self) -> str:
        boards = self._sheet.boards
        if len(self.answers) == 1:
            return capitals(self.answers[0])
        return "1 board" if boards == 1 else f"{boards} boards"


def _solved_in(guesses: int, boards: int) -> str:
    """Says that a game was won, unless it took more guesses than such a game allows."""
    limit = boards + _SPARE_GUESSES
    if guesses <= limit:
        return won_in(guesses)
    if boards == 1:
        return ngettext(
            "Solved in {count} guess, but Wordle allows six.",
            "Solved in {count} guesses, but Wordle allows six.",
            guesses,
        )
    return ngettext(
        "Solved in {count} guess, but a game of this size allows {limit}.",
        "Solved in {count} guesses, but a game of this size allows {limit}.",
        guesses,
        limit=limit,
    )

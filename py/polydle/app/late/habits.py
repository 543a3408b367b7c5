"""The player's commonest costly habit, found among the mistakes of their latest reviews."""

from __future__ import annotations

from polydle.app.app import App
from polydle.app.late.review.mistakes import KINDS
from polydle.app.late.review.sheet_subject import subject_of
from polydle.app.review import Review
from polydle.app.routes import Route, parse_route
from polydle.app.scope import Scope
from polydle.app.subject import Subject
from polydle.game.calendar import spelled
from polydle.i18n import _, ngettext, number_text
from polydle.saves.reviews import Grade
from polydle.words.catalogue import DEFAULT
from polydle.words.errors import BadInput
from polydle.words.nouns import Turn
from polydle.words.phrases import capitals

FEWEST_GAMES = 5
_LATEST = 30
"""Only this many of the latest games count, so that a habit which was mended goes away."""
_OFFERED = 5
_MOST_BOARDS_UNASKED = 32
"""A larger game takes too long to judge again without being asked."""

_VAGUE = ("weak", "subtle")
"""The kinds of mistake whose advice is the hardest to act on."""


class Habit:
    """One kind of mistake, and the games that had it."""

    def __init__(self, kind: str) -> None:
        self.kind = kind
        self.cases: list[tuple[Grade, Turn, float]] = []
        """For each game, the latest first: its grade, the costliest such turn, and their cost."""

    @property
    def cost(self) -> float:
        return sum([cost for _grade, _turn, cost in self.cases])


def _commonest(habits: list[Habit]) -> Habit:
    """The habit of most games. A vague one teaches less, so it must be the costlier too."""

    def rank(habit: Habit) -> tuple[int, float, str]:
        return len(habit.cases), habit.cost, habit.kind

    commonest = max(habits, key=rank)
    specific = max([habit for habit in habits if habit.kind not in _VAGUE], key=rank)
    return specific if len(specific.cases) > 1 and specific.cost > commonest.cost else commonest


def _title(route: Route, turn: Turn) -> str:
    """What to call a turn. A game's label in the history would give its answer away."""
    rows = route.path.split(",")
    if route.holds_rows() and 0 < turn < len(rows):
        previous = capitals(rows[turn - 1].partition(":")[0])
        return _("Try guess {turn} again, after {word}", turn=turn + 1, word=previous)
    return _("Try guess {turn} again", turn=turn + 1)


class Habits:
    """Names the habit. It has the worker go through any games whose mistakes were never stored."""

    def __init__(self, app: App, scope: Scope) -> None:
        self._app, self._scope = app, scope
        self._judging = scope.child()
        self._review: Review | None = None
        self._link = ""
        """Of the game that `_review` is judging."""
        self._tried: set[str] = set()
        self.read()

    def read(self) -> None:
        """Find the habit in the history as it now stands."""
        reviews = self._app.data.reviews
        grades = list(reversed(reviews.all()[-_LATEST:]))
        stored = reviews.habits([grade.link for grade in grades])
        self._reviewed, self._games = len(grades), len(stored)
        by_kind = {kind: Habit(kind) for kind in KINDS if KINDS[kind].habit}
        for grade in grades:
            for kind, turn, cost in stored.get(grade.link, []):
                if kind in by_kind:
                    by_kind[kind].cases.append((grade, turn, cost))
        commonest = _commonest(list(by_kind.values()))
        is_a_habit = self._games >= FEWEST_GAMES and len(commonest.cases) > 1
        self.habit = commonest if is_a_habit else None
        self.positions = self._positions(commonest) if is_a_habit else []
        """Turns of that kind to try again, each as a title, a note and a link."""
        if self._reviewed >= FEWEST_GAMES and not self._review:
            self._catch_up([grade for grade in grades if grade.link not in stored])

    def heading(self) -> str:
        return KINDS[self.habit.kind].advice if self.habit else ""

    def text(self) -> str:
        habit = self.habit
        if habit:
            how_often = ngettext(
                "It came up in {times} of your last {count} game.",
                "It came up in {times} of your last {count} games.",
                self._games,
                times=len(habit.cases),
            )
            cost = number_text(max(habit.cost / self._games, 0.01), 2)
            # Translators: {cost} always has decimals, as in 0.25.
            how_costly = _("It costs you about {cost} guesses a game.", cost=cost)
            return " ".join([KINDS[habit.kind].habit, how_often, how_costly])
        if self._games >= FEWEST_GAMES:
            return ngettext(
                "No costly mistake has come up twice in your last {count} game.",
                "No costly mistake has come up twice in your last {count} games.",
                self._games,
            )
        if self._review:
            return self._review.halted or _("Going through your earlier games…")
        return _("Once five games have been reviewed, your commonest costly habit shows here.")

    def settle(self) -> None:
        """Go on to the next game if the worker is well, but could not judge this one."""
        if self._review and self._review.halted and not self._app.searches.trouble:
            self._judging, self._review = self._scope.child(self._judging), None
            self.read()

    def give_way(self) -> None:
        """Go to the back of the worker's queue, as the player is waiting for something else."""
        if self._review:
            self._judging, self._review = self._scope.child(self._judging), None
            self._tried.discard(self._link)
            self.read()

    def _positions(self, habit: Habit) -> list[tuple[str, str, str]]:
        positions: list[tuple[str, str, str]] = []
        for grade, turn, _cost in habit.cases:
            if len(positions) < _OFFERED and self._still_opens(grade):
                route = parse_route(grade.link).but(turn=str(turn + 1))
                positions.append((_title(route, turn), spelled(grade.date), route.link()))
        return positions

    def _still_opens(self, grade: Grade) -> bool:
        """Whether a game can be reviewed. Only the latest of Polydle's own keep their moves."""
        try:
            route = parse_route(grade.link)
            is_a_sheet = route.screen != "review/play"
            return is_a_sheet or bool(self._app.data.games.load(route.puzzle(self._app.today)))
        except BadInput:
            return False

    def _catch_up(self, grades: list[Grade]) -> None:
        """Start on the first of these games that can be judged again."""
        app = self._app
        if app.platform.is_saving_data() and not app.searches.is_at_hand():
            return
        for grade in [grade for grade in grades if grade.link not in self._tried]:
            self._tried.add(grade.link)
            subject = self._subject_of(grade)
            if subject:
                self._link, subject.request["no_rival"] = grade.link, True
                self._review = Review(self._judging, subject.request, self._store)
                return

    def _subject_of(self, grade: Grade) -> Subject | None:
        """None if the game is in another dictionary, is very large, or has lost its moves."""
        app = self._app
        try:
            route = parse_route(grade.link)
            if (route.dictionary or DEFAULT) != app.data.dictionary.id or self._is_large(route):
                return None
            subject = subject_of(route, app.data, app.today)
        except BadInput:
            return None
        return subject if subject.grade else None

    def _is_large(self, route: Route) -> bool:
        is_a_game = route.screen == "review/play"
        return is_a_game and route.puzzle(self._app.today).boards > _MOST_BOARDS_UNASKED

    def _store(self) -> None:
        lesson = self._review.lesson if self._review else None
        self._app.data.reviews.note_habits(self._link, lesson["habits"] if lesson else [])
        self._review = None
        self.read()

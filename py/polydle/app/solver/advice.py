"""The solver's suggestions: asking for them, dismissing them, and opening their charts."""

from typing import TYPE_CHECKING, Any

from polydle.app.adviser import FAILED, PENDING, QUICK, Adviser, Question
from polydle.app.app import App
from polydle.app.screen import Screen
from polydle.app.solver.solve import Solve
from polydle.app.split import Split
from polydle.words.errors import BadInput
from polydle.words.phrases import capitals, in_words, percent

if TYPE_CHECKING:
    from polydle.protocol import RankRequest

SUGGESTIONS = 8
_PATIENCE_MS = 120
"""A worker that is up usually answers within this, and Quick would only flicker."""
_METHODS = {
    "fewest": "Ranked by guesses to finish.",
    "best": "Ranked by what one guess can tell. It may take more guesses in all.",
    QUICK: "Ranked by shared letters and positions.",
}
_QUICK_STANDS_IN = (
    "Quick stands in while the search loads ({:.0f}%)…",
    "Quick stands in while the search starts…",
)
_OPENING_STANDS_IN = (
    "This will do while the search loads ({:.0f}%)…",
    "This will do while the search starts…",
)


class Advice:
    """The Next guess panel. Its `adviser` is replaced whenever the question changes."""

    def __init__(self, app: App, screen: Screen, solve: Solve) -> None:
        self._app, self._screen, self._solve = app, screen, solve
        self._charted: object = None
        self._chart_scope = screen.scope.child()
        self.adviser = self._ask(None)
        self.shows_all = False
        self.charts: dict[tuple[str, str], Split] = {}
        """The open charts, by their list ("ranked" or "assessed") and word."""
        self._fault = ""
        """What is amiss with the player's own word."""
        on = screen.scope.on
        on("split", self._toggle_chart)
        on("dismiss", self._dismiss)
        on("restore", self._restore)
        on("more-suggestions", self._toggle_all)
        on("stop-search", lambda: self.adviser.stop_refining())
        on("ask", self._ask_about_field)

    def follow(self) -> None:
        """Ask again if the question has changed, and close the charts if their words have."""
        solve = self._solve
        self.adviser = self._ask(self.adviser)
        charted = (solve.sheet.rows, solve.selected, solve.odds)
        if charted != self._charted:
            self._charted, self.charts, self._screen.shown = charted, {}, {}
            self._chart_scope = self._screen.scope.child(self._chart_scope)

    def _ask(self, last: Adviser | None) -> Adviser:
        solve, strategy = self._solve, self._solve.strategy()
        common_only = solve.options.common_only
        request: RankRequest = {
            "kind": "rank",
            "pool": "game" if common_only else "wordle",
            "boards": solve.sheet.boards,
            "rows": solve.sheet.rows,
            "strategy": "fewest" if strategy == "fewest" else "best",
            "difficulty": solve.difficulty(),
            "any_word": solve.data.settings.is_on("any_word"),
            "past": solve.past,
            "dismissed": list(solve.dismissed),
            "limit": SUGGESTIONS,
        }
        if last and (last.question.request, last.question.strategy) == (request, strategy):
            return last
        boards = [solve.words(board) for board in solve.live_boards()]
        question = Question(request, boards, strategy == QUICK, common_only, solve.odds.past)
        self.is_down_to_one = solve.is_down_to_one()
        scope = self._screen.scope.child(last.scope if last else None)
        return Adviser(scope, solve.dictionary, question, _PATIENCE_MS)

    # Actions

    def _dismiss(self, word: str) -> None:
        solve = self._solve
        solve.dismissed.append(word)
        self.charts.pop(("ranked", word), None)
        solve.refresh(spoken=f"{word} dismissed.")

    def _restore(self) -> None:
        self._solve.dismissed, self._solve.needs_refresh = [], True

    def _toggle_all(self) -> None:
        self.shows_all = not self.shows_all

    def _toggle_chart(self, list_name: str, word: str) -> None:
        if not self.charts.pop((list_name, word), None):
            words = self._solve.words(self.charted_board())
            self.charts[list_name, word] = Split(self._chart_scope, self._solve.odds, words, word)

    def assess(self, text: str) -> str:
        """Ask how a word of the player's would do, and return it as the dictionary spells it."""
        dictionary = self._solve.dictionary
        word = dictionary.fold(text.strip())
        if not dictionary.is_well_formed(word):
            raise BadInput(f"Type {in_words(dictionary.length)} letters to see how they would do.")
        self.adviser.assess(word)
        unknown = "" if dictionary.is_valid(word) else f"{capitals(word)} is not in our list."
        self._fault = self._solve.hard_mode_fault(word) or unknown
        return word

    def _ask_about_field(self) -> None:
        self.assess(self._screen.fields.get("asked", ""))
        self._app.notice.say("", f"{self._fault} Its figures come before this form.")
        self._app.put_keyboard_away("ask")
        self._app.cue("reveal", "assessing", "ask")

    # What the player reads

    def suggestions(self) -> list[dict[str, Any]]:
        return self.adviser.suggestions[: 1 if self.is_down_to_one else None]

    def charted_board(self) -> int:
        """The selected board, or if that is closed, the first that is open."""
        live = self._solve.live_boards()
        return self._solve.selected if self._solve.selected in live else live[0]

    def is_searching(self) -> bool:
        return self.adviser.state == PENDING and self._solve.strategy() != QUICK

    def status(self) -> str:
        """Where the suggestions come from, and whether better ones are on their way."""
        adviser, searches, solve = self.adviser, self._app.searches, self._solve
        is_quick = adviser.source == QUICK
        if adviser.state == FAILED:
            shown = "Quick stands in." if is_quick else "This is the ranking so far."
            return f"{adviser.trouble} {shown}"
        if self.is_searching() and searches.ready:
            return "Quick stands in while the search runs…" if is_quick else "Looking ahead…"
        if self.is_searching():
            loading, starting = _QUICK_STANDS_IN if is_quick else _OPENING_STANDS_IN
            return loading.format(100 * searches.loaded) if searches.loaded < 1 else starting
        if not adviser.question.boards:
            return "Nothing to suggest." if solve.sheet.open_boards() else "Solved."
        if self.is_down_to_one:
            return "Only one word fits."
        if solve.strategy() == "fewest" and not solve.data.settings.is_on("any_word"):
            return f"{_METHODS['fewest']} A common word wins a near tie."
        return _METHODS[solve.strategy()]

    def assessment_status(self) -> str:
        adviser = self.adviser
        if adviser.assessing:
            return adviser.assessment_trouble or f"Working out {capitals(adviser.assessing)}…"
        return self._fault if adviser.assessment else ""

    def role(self, entry: Any) -> str:
        """Whether a suggestion could win."""
        is_many = self._solve.sheet.boards > 1
        if not entry["candidate"]:
            return "can't be an answer" if is_many else "can't be the answer"
        if is_many and entry.get("win") == 1:
            return "solves a board"
        role = "can be an answer" if is_many else "can be the answer"
        return f"{role}, {percent(entry['win'])}" if "win" in entry else role

    def glance(self) -> str:
        """The top suggestion, as the button beside a phone's keyboard offers it."""
        word = capitals(self._solve.dictionary.written(self.adviser.suggestions[0]["word"]))
        if self.is_down_to_one:
            return f"It's {word}"
        return (
            f"Try {word}" if self.adviser.source == self._solve.strategy() else f"Quick: try {word}"
        )

"""The solver's suggestions: the one that it leads with, and the ranking behind that."""

from typing import TYPE_CHECKING, Any

from polydle.app.adviser import FAILED, PENDING, QUICK, READY, STAND_IN, Adviser, Question
from polydle.app.app import App
from polydle.app.screen import Screen
from polydle.app.solver.headline import Headline
from polydle.app.solver.opening_memory import OpeningMemory
from polydle.app.solver.solve import Solve
from polydle.app.split import Split
from polydle.i18n import _, ngettext
from polydle.words.dictionary import is_single
from polydle.words.errors import BadInput
from polydle.words.phrases import capitals, percent

if TYPE_CHECKING:
    from polydle.protocol import RankRequest

SUGGESTIONS = 8
_PATIENCE_MS = 120
"""A worker that is up usually answers within this, and the stand-in would only flicker."""
_METHODS = {
    "fewest": _("Ranked by the guesses that it should take to finish."),
    "best": _("Ranked by what one guess can tell. It may take more guesses in all."),
    QUICK: _("Ranked by shared letters and positions."),
}
_FAMILIAR = _(
    "Ranked by the guesses that it should take to finish. A familiar word wins a near tie."
)


class Advice:
    """What to guess next. Its `adviser` is replaced whenever the question changes."""

    def __init__(self, app: App, screen: Screen, solve: Solve) -> None:
        self._app, self._screen, self._solve = app, screen, solve
        self._charted: object = None
        self._chart_scope, self._headline_scope = screen.scope.child(), screen.scope.child()
        self._memory: OpeningMemory | None = None
        """Where the adviser's final answer is to be kept, if it is an opening worth keeping."""
        self.adviser = self._ask(None)
        self.headline: Headline | None = None
        self._headline_for: object = None
        self.is_open = bool(solve.options.strategy) or solve.data.settings.is_on("ranking")
        """Whether the ranking is unfolded. A wide window shows it either way."""
        self.charts: dict[tuple[str, str], Split] = {}
        """The open charts, by their list ("ranked" or "assessed") and word."""
        self.refusal = ""
        """Why the game would refuse the word that the player last asked about, if it would."""
        on = screen.scope.on
        on("ranking", self._toggle_ranking)
        on("split", self._toggle_chart)
        on("dismiss", self._dismiss)
        on("restore", self._restore)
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

    def settle(self) -> None:
        """Follow the adviser's latest answer: lead with its first word, and keep an opening."""
        adviser = self.adviser
        word = adviser.suggestions[0]["word"] if adviser.suggestions else ""
        about = (word, self._charted, len(self._solve.dismissed), self._solve.sheet.numbers)
        if about != self._headline_for:
            self._headline_for, self.headline = about, None
            scope = self._headline_scope = self._screen.scope.child(self._headline_scope)
            if word:
                self.headline = Headline(scope, self._solve, word, self.charted_board())
        if self._memory and adviser.state == READY:
            self._memory.keep(adviser.suggestions)
            self._memory = None

    def _ask(self, last: Adviser | None) -> Adviser:
        solve, strategy = self._solve, self._solve.strategy()
        boards, rows, common_only = solve.live_boards(), solve.sheet.rows, solve.options.common_only
        count = solve.sheet.boards
        if solve.nudging and boards:  # Advice for all the boards could give another's word away.
            board = self.charted_board()
            boards, count = [board], 1
            rows = tuple([(word, (clue,)) for word, clue in solve.sheet.history(board)])
        request: RankRequest = {
            "kind": "rank",
            "pool": "game" if common_only else "wordle",
            "boards": count,
            "rows": rows,
            "strategy": "fewest" if strategy == "fewest" else "best",
            "difficulty": solve.difficulty(),
            "any_word": solve.data.settings.is_on("any_word"),
            "past": solve.past,
            "dismissed": list(solve.dismissed),
            "limit": SUGGESTIONS,
        }
        if last and (last.question.request, last.question.strategy) == (request, strategy):
            return last
        words = [solve.words(board) for board in boards]
        question = Question(request, words, strategy == QUICK, common_only, solve.odds.past)
        self.is_down_to_one = len(words) == 1 and is_single(words[0])
        self.refusal = ""
        memory = None
        if not rows and strategy != QUICK:
            memory = OpeningMemory(self._app.platform.local_storage, solve.dictionary.id, request)
        scope = self._screen.scope.child(last.scope if last else None)
        adviser = Adviser(
            scope, solve.dictionary, question, _PATIENCE_MS, memory.recall() if memory else None
        )
        self._memory = memory if adviser.state == PENDING else None
        return adviser

    # Actions

    def _dismiss(self, word: str) -> None:
        solve = self._solve
        solve.dismissed.append(word)
        self.charts.pop(("ranked", word), None)
        solve.refresh(spoken=_("{word} dismissed.", word=word))
        self._app.cue("focus-in-place", "ranked")

    def _restore(self) -> None:
        self._solve.dismissed, self._solve.needs_refresh = [], True

    def _toggle_ranking(self) -> None:
        self.is_open = not self.is_open
        self._solve.data.settings.set("ranking", "on" if self.is_open else "off")
        if self.is_open:
            self._app.cue("scroll-to", "suggestions")

    def _toggle_chart(self, list_name: str, word: str) -> None:
        if not self.charts.pop((list_name, word), None):
            words = self._solve.words(self.charted_board())
            self.charts[list_name, word] = Split(self._chart_scope, self._solve.odds, words, word)

    def assess(self, text: str) -> str:
        """Ask how a word of the player's would do, and return it as the dictionary spells it.

        One that the game would refuse gets a `refusal` and no figures.
        """
        solve, dictionary = self._solve, self._solve.dictionary
        self.adviser.forget_assessment()
        word, self.refusal = dictionary.fold(text.strip()), ""
        if not dictionary.is_well_formed(word):
            raise BadInput(
                ngettext(
                    "Type {count} letter to see how it would do.",
                    "Type {count} letters to see how they would do.",
                    dictionary.length,
                )
            )
        self.refusal = solve.hard_mode_fault(word)
        if not (self.refusal or dictionary.is_valid(word)):
            self.refusal = _(
                "{word} is not in our word list, so the game would probably refuse it.",
                word=capitals(word),
            )
        if not self.refusal:
            self.adviser.assess(word)
        return word

    def _ask_about_field(self) -> None:
        self.assess(self._screen.fields.get("asked", ""))
        self._app.notice.say("", self.refusal or _("Its figures come before this form."))
        self._app.put_keyboard_away("ask")
        self._app.cue("reveal", "assessing", "ask")

    # What the player reads

    def suggestions(self) -> list[dict[str, Any]]:
        return self.adviser.suggestions[: 1 if self.is_down_to_one else None]

    def charted_board(self) -> int:
        """The selected board, or if that is closed, the first that is open."""
        live = self._solve.live_boards()
        return self._solve.selected if self._solve.selected in live else live[0]

    def is_awaited(self) -> bool:
        """Whether the first suggestions are still on their way."""
        return not self.adviser.source

    def is_searching(self) -> bool:
        return self.adviser.state == PENDING and self._solve.strategy() != QUICK

    def status(self) -> str:
        """Where the ranking comes from, and whether a better one is on its way."""
        adviser, searches, solve = self.adviser, self._app.searches, self._solve
        if adviser.state == FAILED and adviser.source == STAND_IN:
            return adviser.trouble + " " + _("These are rougher suggestions.")
        if adviser.state == FAILED:
            return adviser.trouble + " " + _("This is the ranking so far.")
        if self.is_searching():
            loading = _("These will do while the full solver loads…")
            return searches.status(_("Looking for better guesses…"), loading)
        if not adviser.suggestions:
            return _("Nothing to suggest.")
        if self.is_down_to_one:
            return _("Only one word fits.")
        is_familiar = solve.strategy() == "fewest" and not solve.data.settings.is_on("any_word")
        return _FAMILIAR if is_familiar else _METHODS[solve.strategy()]

    def headline_label(self) -> str:
        """What to call the leading suggestion. It is "best" only once the search has finished."""
        if self.is_down_to_one:
            return _("The answer")
        is_first = not self._solve.sheet.rows
        if self.is_searching():
            # Translators: this and the next labels stand over a suggested word, on half a line.
            return _("Good, still looking…")
        if self.adviser.state != READY:
            return _("A good first guess") if is_first else _("A good next guess")
        if self.headline and self.headline.likeliest:
            return _("Best to narrow it down")
        return _("Best first guess") if is_first else _("Best next guess")

    def assessment_status(self) -> str:
        adviser = self.adviser
        if adviser.assessing:
            word = capitals(adviser.assessing)
            return adviser.assessment_trouble or _("Working out {word}…", word=word)
        return self.refusal

    def role(self, entry: Any) -> str:
        """Whether a suggestion could win."""
        is_many = self._solve.sheet.boards > 1
        if not entry["candidate"]:
            return _("can't be an answer") if is_many else _("can't be the answer")
        if is_many and entry.get("win") == 1:
            return _("solves a board")
        role = _("can be an answer") if is_many else _("can be the answer")
        return f"{role} · {percent(entry['win'])}" if "win" in entry else role

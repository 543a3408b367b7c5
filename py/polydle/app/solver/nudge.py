"""Help without spoilers: steps that each tell a little more, and a check of the player's word."""

from collections.abc import Iterator

from polydle.app.adviser import FAILED, PENDING, STAND_IN
from polydle.app.app import App
from polydle.app.screen import Screen
from polydle.app.solver.advice import Advice
from polydle.app.solver.nudge_steps import ALL_BUT_SURE, NudgeSteps
from polydle.app.solver.solve import Solve
from polydle.i18n import _
from polydle.words.hard_mode import why_not_possible

STEPS = (
    _("How many words are left?"),
    _("A letter worth testing"),
    _("Does a letter repeat?"),
    _("The first letter"),
    _("Show a good guess"),
    _("Show all the words"),
)
_WORDLESS_STEPS = 4
_GRADES = (  # By the guesses that a word is expected to cost over the solver's choice.
    (0.05, _("It is an excellent guess: the solver has none much better.")),
    (0.2, _("It is a good guess.")),
    (0.5, _("It is a fair guess, but there are better.")),
    (0.95, _("It is a weak guess.")),
)


class Nudge:
    """The nudges taken for one board and its rows. `follow` starts afresh if those change."""

    def __init__(self, app: App, screen: Screen, solve: Solve, advice: Advice) -> None:
        self._app, self._screen, self._solve, self._advice = app, screen, solve, advice
        self._task = screen.scope.task()
        self._made_for: object = None
        self._told: list[str] = []
        self._taken = 0
        self._checked = ""
        self._announced = ("", "")
        screen.scope.on("nudge", self._take)
        screen.scope.on("check", self._check)

    def follow(self) -> None:
        solve = self._solve
        position = (solve.sheet.rows, solve.selected, solve.nudging, solve.odds.past)
        if position != self._made_for:
            self._task.cancel()
            self._made_for, self._told, self._taken, self._checked = position, [], 0, ""

    def settle(self) -> None:
        """Speak the latest step or check, and bring it into view, whenever it changes."""
        latest = (([""] + self.lines())[-1], self.check_text())
        for text, old, part in zip(latest, self._announced, ("told", "check-text")):
            if text and text != old:
                self._app.notice.say("", text)
                self._app.cue("reveal", part, "next")
        self._announced = latest

    @property
    def hides_words(self) -> bool:
        return self._solve.nudging and self._taken < len(STEPS)

    def next_step(self) -> str:
        """What the next step offers, or "" if there is none."""
        solve = self._solve
        is_live = solve.words(solve.selected) and not solve.sheet.is_solved(solve.selected)
        return STEPS[self._taken] if is_live and self._taken < len(STEPS) else ""

    def lines(self) -> list[str]:
        """What the steps taken have told."""
        has_reached_guess = self._taken > _WORDLESS_STEPS and len(self._told) == _WORDLESS_STEPS
        return self._told + ([self._guess_text()] if has_reached_guess else [])

    def _take(self) -> None:
        if self.next_step():
            self._taken += 1
            self._task.run(self._telling())
        if not self.hides_words:
            self._app.cue("scroll-to", "words-left")
            self._app.cue("focus-in-place", "words-left")

    def _telling(self) -> Iterator[None]:
        steps = NudgeSteps(self._solve)
        tellers = (steps.count, steps.letter, steps.repeat, steps.first_letter)
        for teller in tellers[len(self._told) : self._taken]:
            for text in teller():
                if text:
                    self._told.append(text)
                yield None

    def _guess_text(self) -> str:
        adviser = self._advice.adviser
        if adviser.source and not adviser.suggestions:
            return _("There is no word to suggest.")
        if not adviser.suggestions or (adviser.state == PENDING and adviser.source != STAND_IN):
            return _("Looking for a good guess…")
        top = adviser.suggestions[0]
        word = self._solve.dictionary.in_sentence(top["word"])
        if self._advice.is_down_to_one:
            return _("{word} is the only word that fits.", word=word)
        if top.get("win", 0) > ALL_BUT_SURE:
            return _("{word} is almost certainly the answer.", word=word)
        if top["candidate"]:
            return _("{word} could be the answer.", word=word)
        return _("{word} cannot win, but tells you a lot.", word=word)

    # The player's own word

    def _check(self) -> None:
        """Check the word in the field, or if that is empty, the draft."""
        text = self._screen.fields.get("checked", "").strip() or self._solve.sheet.draft[0]
        self._checked = ""  # If this one is mistyped, the last verdict must not stay.
        self._checked = self._advice.assess(text)
        self._app.put_keyboard_away("check")

    def check_text(self) -> str:
        """Whether the word last checked fits, and how good it is. It names no other word."""
        adviser = self._advice.adviser
        if self._checked and self._advice.refusal:
            return self._advice.refusal
        asked = adviser.assessment["word"] if adviser.assessment else adviser.assessing
        is_current = self._checked and self._checked == asked
        return f"{self._fit_text()} {self._quality_text()}" if is_current else ""

    def _fit_text(self) -> str:
        history = self._solve.sheet.history(self._advice.charted_board())
        word = self._solve.dictionary.in_sentence(self._checked)
        fault = why_not_possible(self._checked, history)
        if fault:
            return _("{word} does not fit.", word=word) + " " + fault
        return _("{word} fits your clues.", word=word)

    def _quality_text(self) -> str:
        adviser = self._advice.adviser
        if adviser.assessment_trouble or adviser.state == FAILED:
            return _("The solver is not available to say how good it is.")
        if not (adviser.assessment and adviser.suggestions) or adviser.state == PENDING:
            return _("Working out how good it is…")
        cost = adviser.assessment["expected"] - adviser.suggestions[0]["expected"]
        return next((text for most, text in _GRADES if cost <= most), _("It would waste a turn."))

"""The solver screen: keeps its parts, its message and its address in step with the sheet."""

import json
from typing import Any

from polydle.app.adviser import QUICK
from polydle.app.app import App
from polydle.app.key_marks import KeyMarks
from polydle.app.router import call_late
from polydle.app.routes import Route, parse_route
from polydle.app.screen import Screen
from polydle.app.solver.advice import Advice
from polydle.app.solver.corrections import Corrections
from polydle.app.solver.editing import Editing
from polydle.app.solver.nudge import Nudge
from polydle.app.solver.solve import Solve
from polydle.app.solver.sources import Sources, doubts
from polydle.i18n import _, ngettext
from polydle.solver.deduce import letter_colours
from polydle.solver.sheet import rows_of
from polydle.words.clues import GREEN, YELLOW

_WARM_UP_MS = 200
_LINKED_SETTINGS = ("strategy", "hard")


class SolverScreen(Screen):
    """The sheet is in `solve`. The parts beside it each handle one panel's actions."""

    name = "solve"
    title = _("Wordle solver")

    def __init__(self, app: App, route: Route) -> None:
        super().__init__(app.new_scope())
        self.app, self._was_shared = app, route.is_shared
        self.solve = solve = Solve(route, app.data)
        self._link = solve.route().link()
        self.sources = Sources(app, self.scope, solve)
        self._restore()
        self.editing = Editing(app, self.scope, solve)
        self.advice = Advice(app, self, solve)
        self.nudge = Nudge(app, self, solve, self.advice)
        self.corrections: Corrections | None = None
        self.deductions = 0
        """Counts the changes to what follows from the rows, which is drawn again only then."""
        self._deduced: object = None
        on = self.scope.on
        on("nudging", lambda value: solve.set_nudging(value == "on"))
        on("add-past", self._add_to_past)
        on("open-paste", lambda: call_late(app, self.scope, "paste.open_paste", self))
        on("read-file", self.on_paste)

    def on_open(self) -> None:
        app, solve = self.app, self.solve
        self.settle()
        self.sources.point_at_doubt()
        if solve.link_problem:
            app.notice.complain(solve.link_problem)
        if solve.strategy() != QUICK:
            self.scope.task().later(_WARM_UP_MS, app.warm_up)
        if self._was_shared:
            app.replace_route(solve.route())
            call_late(app, self.scope, "paste.take_shared", self)

    # Following the sheet

    def settle(self) -> None:
        solve = self.solve
        if solve.needs_refresh:
            solve.needs_refresh = False
            self.nudge.follow()
            self.advice.follow()
            self._tell(self._deduce())
            if solve.route().link() != self._link:  # A damaged link stays until the first edit.
                self._link = solve.route().link()
                self.app.replace_route(solve.route())
        self.advice.settle()
        self.nudge.settle()
        self.sources.while_reading()

    def _deduce(self) -> bool:
        """Look for a dead end if the rows have changed, and say whether they have."""
        solve = self.solve
        about = (solve.sheet.lines, solve.sheet.numbers, solve.selected, solve.odds)
        if about == self._deduced:
            return False
        self._deduced, self.deductions = about, self.deductions + 1
        self.corrections = Corrections(self.scope, solve) if solve.stuck_boards() else None
        return True

    def _tell(self, has_new_words: bool) -> None:
        """Say what the edit did, and then what is wrong with the sheet or how it stands."""
        solve, sheet, notice = self.solve, self.solve.sheet, self.app.notice
        spoken, solve.spoken = solve.spoken, ""
        problem = solve.hard_mode_fault(sheet.draft[0])
        problem = problem or (self.corrections.dead_end.describe() if self.corrections else "")
        if problem and not self.sources.offered():  # In the wrong dictionary, no word would fit.
            notice.complain(f"{solve.remark} {problem}".strip())
            return
        news = _("Type the word for row {row}.", row=sheet.turn + 1) if sheet.waiting else ""
        if self.sources.rows_in_doubt() and not solve.remark:
            news = doubts(self.sources.rows_in_doubt())
        elif sheet.is_finished():
            guesses = max([sheet.span(board) for board in range(sheet.boards)])
            news = ngettext("Solved in {count} guess.", "Solved in {count} guesses.", guesses)
        if has_new_words and not self.nudge.hides_words:
            spoken += f" {self.summary()}."
        notice.say(f"{solve.remark} {news}".strip(), spoken.strip())

    # What the player sees

    def summary(self) -> str:
        """How many words fit the selected board."""
        solve = self.solve
        count = solve.dictionary.count(solve.words(solve.selected))
        if solve.sheet.boards == 1:
            return ngettext("{count} word fits", "{count} words fit", count)
        return ngettext(
            "Board {board}: {count} word fits",
            "Board {board}: {count} words fit",
            count,
            board=solve.sheet.numbers[solve.selected],
        )

    def has_next_guess(self) -> bool:
        return not (self.solve.sheet.is_finished() or self.solve.sheet.waiting)

    def wordle_answer(self) -> str:
        """The word of a solved sheet of one board, which is the only kind that Wordle has."""
        sheet = self.solve.sheet
        return self.solve.answer(0) if sheet.boards == 1 and sheet.is_finished() else ""

    def key_marks(self) -> KeyMarks:
        """The boards here are tabs, with no places for marks to follow, so the marks are wedges."""
        sheet, alphabet = self.solve.sheet, self.solve.dictionary.alphabet
        boards = sheet.open_boards() or [self.solve.selected]
        colours = [letter_colours(sheet.history(board), alphabet) for board in boards]
        marks = KeyMarks([bool(colours[0][letter]) for letter in alphabet], len(boards), 0)
        for place, known in enumerate(colours):
            lit = {at: known[c] for at, c in enumerate(alphabet) if known[c] in (YELLOW, GREEN)}
            marks.add(place, sheet.numbers[boards[place]], lit)
        return marks

    def _add_to_past(self) -> None:
        solve, answer = self.solve, self.wordle_answer()
        solve.data.past.add([answer])
        solve.read_past()
        self.deductions += 1
        news = _("{word} is among your past answers.", word=solve.dictionary.in_sentence(answer))
        self.settle()  # It would say again that the sheet is solved.
        self.app.notice.say(solve.data.past.record.confirmation(news))

    # Leaving and coming back

    def draft(self) -> str:
        """What the link does not hold, and the settings as they were when the player left."""
        solve = self.solve
        settings = {name: solve.data.settings.get(name) for name in _LINKED_SETTINGS}
        kept = {"draft": solve.sheet.draft, "dismissed": solve.dismissed, "settings": settings}
        return json.dumps(dict(kept, doubtful=self.sources.doubtful()))

    def on_hide(self) -> None:
        self.app.last_sheet(self.solve.dictionary.id).set(self.solve.route().link(), self.draft())

    def on_return(self) -> None:
        if not (self.app.notice.is_complaint or self.app.dialog):
            self.solve.needs_refresh = True  # Say again what a dialog has taken away.

    def _restore(self) -> None:
        """Put back the draft, if this is the sheet that the player left."""
        app, solve = self.app, self.solve
        last = app.last_sheet(solve.dictionary.id)
        links = [route.but(nudge=None).link() for route in (parse_route(last.link), solve.route())]
        text = app.bookmark.take(app.link) or (last.draft if links[0] == links[1] else "")
        kept = json.loads(text) if text.startswith("{") else {}
        if kept:
            (word, clues), solve.dismissed = kept["draft"], kept["dismissed"]
        else:  # There is none, or a tab of an older release wrote it as a row, before updating.
            word, *clues = text.split(":")
        sheet = solve.sheet.with_word(word)
        for board, clue in enumerate(clues[: sheet.boards]):
            sheet = sheet.with_clue(sheet.turn, board, clue)
        solve.history.change(sheet)
        self.sources.restore(list(rows_of(kept.get("doubtful", []))))
        for name, value in kept.get("settings", {}).items():
            if value != solve.data.settings.get(name):
                solve.follow_setting(name)

    # Input, and news from outside

    def on_key(self, key: str, focused: str) -> bool:
        return self.editing.on_key(key, focused)

    def on_paste(self, item: Any) -> None:
        if item is not None:
            call_late(self.app, self.scope, "paste.take", self, item)

    def setting(self, name: str) -> str | None:
        if name == "hard":
            return "on" if self.solve.difficulty() else "off"
        return self.solve.options.strategy if name == "strategy" else None

    def on_setting(self, name: str) -> None:
        self.solve.follow_setting(name)

    def on_stored(self) -> None:
        self.solve.read_past()

"""The solver screen: keeps the sheet and its panels in step."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from polydle.app.adviser import QUICK, Adviser
from polydle.app.links import Link, link_to
from polydle.app.nudge import Nudge
from polydle.app.solve import PATIENCE_MS, Solve
from polydle.browser import dom, location, transfer
from polydle.browser.clock import Task
from polydle.solver.deduce import letter_colours
from polydle.solver.sheet import MAX_BOARDS
from polydle.ui.kit.key_marks import Marks
from polydle.ui.kit.keyboard import Keyboard
from polydle.ui.kit.screen import Context, Screen
from polydle.ui.kit.view import ROOT
from polydle.ui.solver.corrections import Corrections
from polydle.ui.solver.editing import Editing
from polydle.ui.solver.ending import Ending
from polydle.ui.solver.nudge import NudgePanel
from polydle.ui.solver.sheet import SheetView
from polydle.ui.solver.suggestions import Suggestions
from polydle.ui.solver.words_left import WordsLeft
from polydle.words.clues import GREEN, YELLOW
from polydle.words.phrases import counted

if TYPE_CHECKING:
    from collections.abc import Callable

    from polydle.browser.dom import Element
    from polydle.ui.kit.view import Actions
    from polydle.ui.solver.pasting import Pasting

_WARM_UP_MS = 200


class SolverScreen(Screen):
    name = "solve"
    title = "Wordle solver"

    def __init__(self, context: Context, link: Link) -> None:
        super().__init__(context, "solver")
        data, notice, dictionary = context.data, context.notice, context.data.dictionary
        adviser = Adviser(dictionary, context.searches, Task(), PATIENCE_MS, self.on_worker)
        self._solve = solve = Solve(link, data, adviser)
        self._nudge = Nudge(solve, Task(), self._draw_advice)
        self._sheet = SheetView(self.part("sheet"), dictionary.length)
        self._editing = Editing(solve, self._sheet, self.slot, self._edited)
        self._corrections = Corrections(self.part("corrections"), solve, self._edited)
        self._ending = Ending(self.part("ending"), solve, data.past, notice)
        self._nudge_panel = NudgePanel(self.part("nudge"), self._nudge, notice, self._nudged)
        panel, glance = self.part("suggestions"), self.part("glance-word")
        self._suggestions = Suggestions(panel, glance, solve, context.searches, notice)
        self._words = WordsLeft(self.root, solve)
        self._keyboard = Keyboard(data.settings, dictionary)
        self._pasting: Pasting | None = None
        self.actions = self._actions()
        for part in (self._corrections, self._ending, self._nudge_panel, self._suggestions):
            self.actions.update(part.actions)
        self.actions.update(self._words.actions)
        self.actions.update(self._editing.actions)
        self._warm_up = Task()
        self._deduced: object = None
        self._was_shared = "shared" in link.options
        self._link = solve.link()
        self.fill("keyboard", [self._keyboard.root])
        self.fill("guide", [dom.clone("solver-guide")])
        counts = range(1, MAX_BOARDS + 1)
        options = [dom.make("option", counted(n, "board"), {"value": str(n)}) for n in counts]
        self.fill("boards", options)
        self.attribute("past", "href", link_to("past", dictionary.id))

    def _actions(self) -> Actions:
        return {
            "start-over": self._start_over,
            "nudging": self._set_nudging,
            "boards": self._set_boards,
            "open-paste": lambda _: self._paste(lambda pasting: pasting.open_dialog()),
            "choose-file": lambda _: self.part("file").click(),
            "read-file": lambda chooser: self.on_incoming(transfer.chosen_file(chooser)),
            "show-words": lambda _: self._words.part("candidates").scrollIntoView(),
        }

    def opened(self) -> None:
        context, fragment = self.context, location.fragment()
        draft = context.bookmark.take(fragment) or context.last_sheet.take(self._link)
        if draft:
            self._solve.restore_draft(draft)
        self._edited()
        if self._solve.link_problem:
            context.notice.complain(self._solve.link_problem)
        if self._solve.strategy() != QUICK and not dom.saving_data():
            self._warm_up.later(_WARM_UP_MS, context.searches.warm_up)
        incoming, context.incoming = context.incoming, None
        self.on_incoming(incoming)
        if self._was_shared:
            location.replace(self._link)
            self._paste(lambda pasting: pasting.take_shared())

    def closed(self) -> None:
        self.context.last_sheet.set(self._link, self.draft())
        self._warm_up.cancel()
        self._solve.adviser.forget()
        for part in (self._words, self._suggestions, self._nudge, self._pasting):
            if part:
                part.stop()

    def draft(self) -> str:
        return self._solve.draft_text()

    def _edited(self, spoken: str = "") -> None:
        self._nudge.follow()
        self._solve.advise()
        self.draw(spoken)

    # Drawing

    def draw(self, spoken: str = "") -> None:
        solve, sheet = self._solve, self._solve.sheet
        doubtful = self._pasting.draw() if self._pasting else []
        self._sheet.draw(sheet, solve.selected, doubtful)
        if self._draw_advice() and not self._nudge.hides_words:
            spoken += f" {self._words.summary()}."
        self.text("prompt", solve.prompt())
        self.flag(ROOT, "data-finished", sheet.is_finished())
        self.show("start", not sheet.lines)
        self.boolean("nudge-on", "aria-pressed", solve.nudging)
        self.boolean("nudge-off", "aria-pressed", not solve.nudging)
        self.boolean("undo", "aria-disabled", not solve.history.past)
        self.boolean("redo", "aria-disabled", not solve.history.future)
        self._draw_notice(spoken)
        self._draw_link()

    def _draw_link(self) -> None:
        """A damaged link stays in the address bar, to be mended, until the sheet is edited."""
        link = self._solve.link()
        self.attribute("review", "href", "#/review" + link[1:])
        if link != self._link:
            self._link = link
            location.replace(link)

    def _draw_advice(self) -> bool:
        """True if the rows have changed. While a word is typed, most of it stays as it is."""
        solve, sheet, hidden = self._solve, self._solve.sheet, self._nudge.hides_words
        finished = sheet.is_finished() or sheet.waiting  # Either way, there is no next guess.
        self._nudge_panel.draw(solve.nudging and not finished, hidden and bool(solve.live_boards()))
        self._suggestions.draw(not (hidden or finished))
        state = (sheet.lines, sheet.numbers, solve.selected, hidden, solve.odds)
        if state == self._deduced:
            return False
        self._deduced = state
        self._words.draw(hidden)
        self._corrections.draw(hidden)
        self._ending.draw()
        self.part("boards").value = str(sheet.boards)
        self.show("review", bool(sheet.rows) and not (hidden or finished))
        self.show("glance", not (hidden or sheet.waiting))
        self.text("glance-count", "" if hidden else self._words.summary())
        self.text("past", "Past answers" + (f" ({len(solve.past):,})" if solve.past else ""))
        self._draw_keys()
        return True

    def _draw_keys(self) -> None:
        """The boards here are tabs, with no places for marks to follow, so they are wedges."""
        sheet, alphabet = self._solve.sheet, self._solve.dictionary.alphabet
        boards = sheet.open_boards() or [self._solve.selected]
        colours = [letter_colours(sheet.history(board), alphabet) for board in boards]
        marks = Marks([bool(colours[0][letter]) for letter in alphabet], len(boards), 0)
        for place, known in enumerate(colours):
            found = {at: known[c] for at, c in enumerate(alphabet) if known[c] in (YELLOW, GREEN)}
            marks.add(place, sheet.numbers[boards[place]], found)
        self._keyboard.paint(marks)

    def _draw_notice(self, spoken: str) -> None:
        solve, notice, dead_end = self._solve, self.context.notice, self._corrections.dead_end
        pasted = self._pasting.news() if self._pasting else ""
        problem = solve.draft_fault() or (dead_end and dead_end.describe())
        self.show("undo-paste", bool(self._pasting and self._pasting.can_undo()))
        offer = self._pasting.offer() if self._pasting else ""
        self.text("reread", offer)
        self.show("reread", bool(offer))
        if problem and not offer:  # In the wrong dictionary, it is no news that no word fits.
            notice.complain(f"{pasted} {problem}".strip())
        else:
            notice.say(f"{pasted} {solve.news()}".strip(), spoken.strip())

    # Input

    def on_key(self, key: str, target: Element) -> bool:
        return self._editing.on_key(key, target)

    def _start_over(self, _button: Element) -> None:
        self._solve.start_over()
        self._edited()
        dom.bring_into_view(self.part("boards"))

    def _set_nudging(self, button: Element) -> None:
        self._solve.set_nudging(dom.number(button) == 1)
        self._edited()

    def _nudged(self) -> None:
        self._draw_advice()
        if not self._nudge.hides_words:
            self._words.part("count").scrollIntoView()
            dom.focus_in_place(self._words.part("count"))

    def _set_boards(self, menu: Element) -> None:
        before = self._solve.sheet
        self._solve.history.change(before.with_boards(int(menu.value)))
        self._edited()
        if before.rows and int(menu.value) > before.boards:
            self.context.notice.say(
                "Earlier rows start gray on the new boards. Pick each to colour it."
            )

    # Pasting

    def on_incoming(self, item: Any) -> None:
        if item is not None:
            self._paste(lambda pasting: pasting.take(item))

    def _paste(self, action: Callable[[Pasting], None]) -> None:
        def act() -> None:
            from polydle.ui.solver.pasting import Pasting

            if self._pasting is None:
                frame = self.part("picture")
                self._pasting = Pasting(self._solve, self.context, frame, self._pasted)
                self.actions.update(self._pasting.actions)
            action(self._pasting)

        self.with_later_code(act)

    def _pasted(self) -> None:
        self._edited()
        dom.bring_into_view(self.part("boards"))
        if self.part("picture").hidden:  # With a picture, the message stays in view by itself.
            dom.bring_into_view(self.part("undo-paste").parentNode)

    # News from outside

    def setting(self, name: str) -> str:
        return self._solve.option(name)

    def on_setting(self, name: str) -> None:
        if name in ("strategy", "hard"):
            self._solve.overrides[name] = self.context.data.settings.get(name)
        self._keyboard.arrange()
        self._edited()

    def on_stored(self) -> None:
        if self._solve.read_past():
            self._edited()

    def on_worker(self) -> None:
        self._draw_advice()
        if self._pasting:
            self._pasting.draw()

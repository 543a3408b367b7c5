"""The solver screen: turns keys and taps into edits of the sheet, and keeps its panels in step."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.adviser import QUICK, Adviser
from polydle.app.links import Link
from polydle.app.solve import PATIENCE_MS, Solve
from polydle.browser import dom, location
from polydle.browser.clock import Task
from polydle.solver.deduce import DeadEnd, letter_colours
from polydle.solver.sheet import MAX_BOARDS, Sheet
from polydle.ui.kit.key_marks import Marks
from polydle.ui.kit.keyboard import Keyboard
from polydle.ui.kit.keys import is_letter
from polydle.ui.kit.screen import Context, Screen
from polydle.ui.solver.sheet import DRAFT, SheetView, tile_address
from polydle.ui.solver.suggestions import Suggestions
from polydle.ui.solver.words_left import WordsLeft
from polydle.words.clues import COLOUR_NAMES, COLOURS, GREEN, YELLOW
from polydle.words.phrases import counted

if TYPE_CHECKING:
    from collections.abc import Callable

    from polydle.browser.dom import Element, Event
    from polydle.ui.kit.view import Actions

_DIGITS = dict(zip("123", COLOURS))
_WARM_UP_MS = 200


class SolverScreen(Screen):
    name = "solve"
    title = "Wordle solver"

    def __init__(self, context: Context, link: Link) -> None:
        super().__init__(context, "solver")
        dictionary, settings = context.data.dictionary, context.data.settings
        adviser = Adviser(dictionary, context.searches, Task(), PATIENCE_MS, self.on_worker)
        self._solve = solve = Solve(link, dictionary, settings, adviser)
        self._sheet = SheetView(self.part("sheet"), dictionary.length)
        panel, glance = self.part("suggestions"), self.part("glance-word")
        self._suggestions = Suggestions(panel, glance, solve, context.searches, context.notice)
        self._words = WordsLeft(self.root, solve)
        self._keyboard = Keyboard(settings, dictionary)
        for actions in (self._actions(), self._suggestions.actions, self._words.actions):
            self.actions.update(actions)
        self._warm_up = Task()
        self._deduced: object = None
        self._dead_end: DeadEnd | None = None
        self._link = solve.link()
        self.fill("keyboard", [self._keyboard.root])
        self.fill("guide", [dom.clone("solver-guide")])
        self.fill("boards", [dom.make("option", str(n)) for n in range(1, MAX_BOARDS + 1)])

    def _actions(self) -> Actions:
        solve, history = self._solve, self._solve.history

        def edit(change: Callable[[Element], None]) -> Callable[[Element], None]:
            def act(element: Element) -> None:
                change(element)
                self._edited()

            return act

        return {
            "key": lambda key: self._press(key.getAttribute("data-key")),
            "add": lambda _: self._press("enter"),
            "tile": self._tap_tile,
            "fill": self._fill,
            "mend": edit(self._mend),
            "undo": edit(lambda _: history.undo()),
            "redo": edit(lambda _: history.redo()),
            "start-over": edit(lambda _: solve.start_over()),
            "remove-row": edit(lambda button: solve.remove_row(dom.number(button))),
            "toggle-solved": edit(lambda button: solve.toggle_solved(dom.number(button))),
            "select": edit(lambda tab: solve.select(dom.number(tab))),
            "boards": self._set_boards,
            "open-paste": self._open_paste,
            "show-words": lambda _: self._words.part("candidates").scrollIntoView(),
        }

    def opened(self) -> None:
        draft = self.context.bookmark.take(location.fragment())
        if draft:
            self._solve.restore_draft(draft)
        self._edited()
        if self._solve.link_problem:
            self.context.notice.complain(self._solve.link_problem)
        if self._solve.option("strategy") != QUICK and not dom.saving_data():
            self._warm_up.later(_WARM_UP_MS, self.context.searches.warm_up)

    def closed(self) -> None:
        self._warm_up.cancel()
        self._solve.adviser.forget()
        self._words.stop()

    def draft(self) -> str:
        return self._solve.draft_text()

    def _edited(self, spoken: str = "") -> None:
        self._solve.advise()
        self.draw(spoken)

    # Drawing

    def draw(self, spoken: str = "") -> None:
        solve, sheet = self._solve, self._solve.sheet
        self._sheet.draw(sheet, solve.selected)
        if self._deduced != (sheet.rows, sheet.numbers, solve.selected):
            self._deduced = (sheet.rows, sheet.numbers, solve.selected)
            self._draw_deductions()
            spoken += f" {self._words.summary()}."
        self.text("prompt", solve.prompt())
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

    def _draw_deductions(self) -> None:
        """What depends on the rows, and so stays as it is while a word is typed."""
        solve, sheet = self._solve, self._solve.sheet
        self._words.draw()
        self._dead_end = solve.dead_end()
        self._draw_corrections()
        self.part("boards").value = str(sheet.boards)
        self.show("review", bool(sheet.rows))
        self.text("glance-count", self._words.summary())
        self._draw_keys()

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

    def _draw_corrections(self) -> None:
        dead_end, solve = self._dead_end, self._solve
        buttons = []
        for fix in dead_end.corrections() if dead_end else []:
            address = f"{fix.row} {fix.board} {fix.at}"
            attributes = {"data-action": "mend", "data-fix": address, "data-colour": fix.colour}
            button = dom.make("button", fix.describe(solve.sheet), attributes)
            button.append(dom.make("small", counted(solve.dictionary.count(fix.words), "word")))
            buttons.append(button)
        self.fill("fixes", buttons)
        self.show("corrections", bool(buttons))

    def _draw_notice(self, spoken: str) -> None:
        solve, notice = self._solve, self.context.notice
        problem = solve.draft_fault() or (self._dead_end and self._dead_end.describe())
        if problem:
            notice.complain(problem)
        else:
            notice.say(solve.news(), spoken.strip())

    # Typing and tapping

    def on_key(self, key: str, target: Element) -> bool:
        solve, address = self._solve, tile_address(target)
        if is_letter(key, solve.dictionary.alphabet) or key in ("enter", "backspace"):
            if key != "enter" and target.matches("a, summary, select, input, button:not(.tile)"):
                target.blur()  # Enter and Space will be meant for the guess.
            self._press(key)
        elif key in ("undo", "redo"):
            self.actions[key](target)
        elif key == "space" or key in _DIGITS:
            return self._colour(address, _DIGITS.get(key))
        elif key == "delete" and address and address[0] != DRAFT:
            solve.remove_row(address[0])
            self._edited()
        elif key == "escape":
            self._sheet.release_focus()
        else:
            return self._sheet.move(key, target)
        return True

    def _press(self, key: str) -> None:
        solve, word = self._solve, self._solve.sheet.draft[0]
        if key == "enter":
            solve.add_guess()
            self._sheet.release_focus()
        else:
            solve.type_word(word[:-1] if key == "backspace" else word + key)
        self._edited()
        if key == "enter" or len(word) in (0, solve.sheet.length - 1):
            dom.bring_into_view(self._sheet.part("drafts"), self.slot)

    def _colour(self, address: tuple[int, int, int] | None, colour: str | None) -> bool:
        """With no tile in focus, digits run along the draft and Space takes its last letter."""
        solve, sheet = self._solve, self._solve.sheet
        if address is None and not sheet.draft[0]:
            return False
        if address is None and colour:
            solve.colour_next(colour)
            self._edited(COLOUR_NAMES[colour])
            return True
        row, board, at = address or (DRAFT, solve.selected, len(sheet.draft[0]) - 1)
        row = len(sheet.rows) if row == DRAFT else row
        solve.colour(row, board, at, colour)
        self._edited()
        return True

    def _tap_tile(self, tile: Element) -> None:
        address = tile_address(tile)
        if address:
            self._sheet.focus(address)
            self._colour(address, None)

    def _fill(self, element: Element) -> None:
        word = element.getAttribute("data-word")
        self._solve.fill_word(word)
        self._edited(f"{word} is in the row.")
        if element.matches(":focus") and self._solve.sheet.open_boards():
            self._sheet.move("arrowright", element)
        dom.bring_into_view(self._sheet.part("drafts"), self.slot)

    def _set_boards(self, menu: Element) -> None:
        before = self._solve.sheet
        self._solve.set_boards(int(menu.value))
        self._edited()
        if before.rows and int(menu.value) > before.boards:
            self.context.notice.say(
                "Earlier rows start gray on the new boards. Pick each to colour it."
            )

    def _mend(self, button: Element) -> None:
        row, board, at = [int(number) for number in button.getAttribute("data-fix").split()]
        self._solve.colour(row, board, at, button.getAttribute("data-colour"))

    # Pasting

    def on_paste(self, event: Event) -> None:
        from polydle.ui.solver.paste_dialog import parse_game

        event.preventDefault()
        self._take(parse_game(event.clipboardData.getData("text/plain"), self._solve.dictionary))

    def _open_paste(self, _button: Element) -> None:
        from polydle.ui.solver.paste_dialog import PasteDialog

        self.context.dialogs.open(PasteDialog(self._solve.dictionary, self._take))

    def _take(self, pasted: Sheet) -> None:
        self._solve.paste(pasted)
        self.context.dialogs.close()
        self._edited("Pasted.")
        if dom.document.activeElement.matches("button"):
            dom.document.activeElement.blur()

    # Settings

    def setting(self, name: str) -> str:
        return self._solve.option(name)

    def on_setting(self, name: str) -> None:
        if name in ("strategy", "hard"):
            self._solve.overrides[name] = self.context.data.settings.get(name)
        self._keyboard.arrange()
        self._edited()

    def on_worker(self) -> None:
        self._suggestions.draw()

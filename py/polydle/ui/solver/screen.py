"""The solver screen: turns keys and taps into edits of the sheet, and keeps its panels in step."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.links import Link
from polydle.app.solve import Solve
from polydle.browser import dom, location
from polydle.browser.clock import Task
from polydle.solver.deduce import DeadEnd, letter_colours
from polydle.solver.sheet import MAX_BOARDS, Sheet
from polydle.ui.keyboard import Keyboard
from polydle.ui.keys import is_letter
from polydle.ui.screen import Screen
from polydle.ui.solver.sheet import DRAFT, SheetView, tile_address
from polydle.ui.solver.suggestions import Suggestions
from polydle.ui.solver.words_left import WordsLeft
from polydle.words.clues import COLOUR_NAMES, COLOURS
from polydle.words.phrases import counted

if TYPE_CHECKING:
    from collections.abc import Callable

    from polydle.browser.dom import Element, Event
    from polydle.ui.screen import Actions
    from polydle.ui.shell import Shell

_DIGITS = dict(zip("123", COLOURS))
_WARM_UP_MS = 200


class SolverScreen(Screen):
    name = "solve"
    title = "Wordle solver"

    def __init__(self, shell: Shell, link: Link) -> None:
        super().__init__(shell, "solver")
        self._solve = solve = Solve(link, shell.dictionary, shell.settings)
        self.actions = self._actions()
        self._sheet = SheetView(self.part("sheet"), shell.dictionary.length)
        self._suggestions = Suggestions(self, solve)
        self._words = WordsLeft(self.root, solve, self.actions)
        self._keyboard = Keyboard(shell.settings, shell.dictionary)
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
                self.draw()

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
        self.draw()
        if self._solve.link_problem:
            self.shell.notice.complain(self._solve.link_problem)
        if self._solve.option("strategy") != "quick" and not dom.saving_data():
            self._warm_up.later(_WARM_UP_MS, lambda: self.shell.worker.start())

    def closed(self) -> None:
        self._warm_up.cancel()
        self._suggestions.advice.stop()
        self._words.stop()

    # Drawing

    def draw(self, spoken: str = "") -> None:
        solve, sheet = self._solve, self._solve.sheet
        self._sheet.draw(sheet, solve.selected)
        if self._deduced != (sheet.rows, sheet.boards, solve.selected):
            self._deduced = (sheet.rows, sheet.boards, solve.selected)
            self._draw_deductions()
            spoken += f" {self._words.summary()}."
        self._suggestions.advice.refresh()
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
        boards, alphabet = list(range(sheet.boards)), solve.dictionary.alphabet
        colours = [letter_colours(sheet.history(board), alphabet) for board in boards]
        self._keyboard.paint(boards, [[known[letter] for letter in alphabet] for known in colours])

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
        solve, notice = self._solve, self.shell.notice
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
            self.draw()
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
        self.draw()
        if key == "enter" or len(word) in (0, solve.sheet.length - 1):
            dom.bring_into_view(self._sheet.part("drafts"), self.slot)

    def _colour(self, address: tuple[int, int, int] | None, colour: str | None) -> bool:
        """With no tile in focus, digits run along the draft and Space takes its last letter."""
        solve, sheet = self._solve, self._solve.sheet
        if address is None and not sheet.draft[0]:
            return False
        if address is None and colour:
            solve.colour_next(colour)
            self.draw(COLOUR_NAMES[colour])
            return True
        row, board, at = address or (DRAFT, solve.selected, len(sheet.draft[0]) - 1)
        row = len(sheet.rows) if row == DRAFT else row
        solve.colour(row, board, at, colour)
        self.draw()
        return True

    def _tap_tile(self, tile: Element) -> None:
        address = tile_address(tile)
        if address:
            self._sheet.focus(address)
            self._colour(address, None)

    def _fill(self, element: Element) -> None:
        word = element.getAttribute("data-word")
        self._solve.fill_word(word)
        self.draw(f"{word} is in the row.")
        if element.matches(":focus") and self._solve.sheet.open_boards():
            self._sheet.move("arrowright", element)
        dom.bring_into_view(self._sheet.part("drafts"), self.slot)

    def _set_boards(self, menu: Element) -> None:
        before = self._solve.sheet
        self._solve.set_boards(int(menu.value))
        self.draw()
        if before.rows and int(menu.value) > before.boards:
            self.shell.notice.say(
                "Earlier rows start gray on the new boards. Pick each to colour it."
            )

    def _mend(self, button: Element) -> None:
        row, board, at = [int(number) for number in button.getAttribute("data-fix").split()]
        self._solve.colour(row, board, at, button.getAttribute("data-colour"))

    # Pasting

    def on_paste(self, event: Event) -> None:
        from polydle.solver.paste import parse_game

        event.preventDefault()
        self._take(parse_game(event.clipboardData.getData("text/plain"), self._solve.dictionary))

    def _open_paste(self, _button: Element) -> None:
        from polydle.ui.solver.paste_dialog import PasteDialog

        PasteDialog(self.shell, self._take).open()

    def _take(self, pasted: Sheet) -> None:
        self._solve.paste(pasted)
        self.draw("Pasted.")
        if dom.document.activeElement.matches("button"):
            dom.document.activeElement.blur()

    # Settings

    def setting(self, name: str) -> str:
        return self._solve.option(name)

    def on_setting(self, name: str) -> None:
        if name in ("strategy", "hard"):
            self._solve.overrides[name] = self.shell.settings.get(name)
        self._keyboard.arrange()
        self.draw()

    def on_worker(self) -> None:
        self._suggestions.draw()

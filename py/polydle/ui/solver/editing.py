"""Turns keys and taps into edits of the sheet."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.solve import Solve
from polydle.browser import dom
from polydle.ui.kit.keys import is_letter
from polydle.ui.solver.sheet import DRAFT, SheetView, tile_address
from polydle.words.clues import COLOUR_NAMES, COLOURS

if TYPE_CHECKING:
    from collections.abc import Callable

    from polydle.browser.dom import Element
    from polydle.ui.kit.view import Actions

_DIGITS = dict(zip("123", COLOURS))


class Editing:
    """`on_edit` is given anything to say aloud. The draft is kept in view with the `message`."""

    def __init__(
        self, solve: Solve, sheet: SheetView, message: Element, on_edit: Callable[[str], None]
    ) -> None:
        self._solve = solve
        self._sheet = sheet
        self._message = message
        self._edited = on_edit

        def edit(change: Callable[[Element], None]) -> Callable[[Element], None]:
            def act(element: Element) -> None:
                change(element)
                on_edit("")

            return act

        self.actions: Actions = {
            "key": lambda key: self._press(key.getAttribute("data-key")),
            "add": lambda _: self._press("enter"),
            "tile": self._tap_tile,
            "fill": self._fill,
            "undo": edit(lambda _: solve.history.undo()),
            "redo": edit(lambda _: solve.history.redo()),
            "remove-row": edit(lambda button: solve.remove_row(self._line_of(button)[0])),
            "toggle-solved": edit(lambda button: solve.toggle_solved(*self._line_of(button))),
            "select": edit(lambda tab: solve.select(dom.number(tab))),
        }

    def on_key(self, key: str, target: Element) -> bool:
        solve, address = self._solve, tile_address(target)
        letters = solve.dictionary.alphabet + solve.dictionary.guest_letters
        if is_letter(key, letters) or key in ("enter", "backspace"):
            if key != "enter" and target.matches("a, summary, select, input, button:not(.tile)"):
                target.blur()  # Enter and Space will be meant for the guess.
            self._press(key)
        elif key in ("undo", "redo"):
            self.actions[key](target)
        elif key == "space" or key in _DIGITS:
            return self._colour(address, _DIGITS.get(key))
        elif key == "delete" and address and (address[0] != DRAFT or solve.sheet.waiting):
            solve.change(lambda sheet: sheet.without_row(self._row(address[0])))
            self._edited("")
        elif key == "escape":
            self._sheet.release_focus()
        else:
            return self._sheet.move(key, target)
        return True

    def _press(self, key: str) -> None:
        solve, word = self._solve, self._solve.sheet.draft[0]
        if key == "enter":
            solve.add_guess()
        else:
            solve.type_word(
                word[:-1] if key == "backspace" else solve.dictionary.letters_in(word + key)
            )
        self._sheet.release_focus()  # Digits will be meant for the new word, from its first tile.
        self._edited("")
        if key == "enter" or len(word) in (0, solve.sheet.length - 1):
            dom.bring_into_view(self._sheet.part("drafts"), self._message)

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
        solve.colour(self._row(row), board, at, colour)
        self._edited("")
        return True

    def _row(self, row: int) -> int:
        return self._solve.sheet.turn if row == DRAFT else row

    def _line_of(self, button: Element) -> tuple[int, int]:
        row, board = [int(part) for part in button.parentNode.getAttribute("data-line").split()]
        return self._row(row), board

    def _tap_tile(self, tile: Element) -> None:
        address = tile_address(tile)
        if address:
            self._sheet.focus(address)
            self._colour(address, None)

    def _fill(self, element: Element) -> None:
        word = element.getAttribute("data-word")
        self._solve.fill_word(word)
        self._edited(f"{word} is in the row.")
        dom.focus_in_place(self._sheet.root)  # Enter adds it, and digits run along it.
        dom.bring_into_view(self._sheet.part("drafts"), self._message)

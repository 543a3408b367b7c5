"""The listeners for the player's input and the page's life. Each becomes a call on the shell, its
dialog or its screen. (`polydle.browser` listens for itself to the network and to workers.)

Screens add none of their own: neither garbage collector can free an element whose listener
refers back to it from Python.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from polydle.browser import clock, dom, location
from polydle.browser.storage import PREFIX
from polydle.browser.taps import DoubleTaps
from polydle.saves import results, settings
from polydle.ui.kit.keys import TEXT_FIELDS, Keys
from polydle.words.errors import BadInput

if TYPE_CHECKING:
    from collections.abc import Callable

    from polydle.browser.dom import Element, Event
    from polydle.ui.shell.shell import Shell

_TICK_MS = 250
_MOST_BYTES_IN_A_FIELD = 30_000
"""The browser stalls as it lays out more text, so that goes to the field's file chooser."""


class Events:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._keys = Keys()
        self._taps = DoubleTaps(lambda x, y: dom.document.elementFromPoint(x, y))

    def listen(self) -> None:
        shell, on = self._shell, dom.document.addEventListener
        for name, handler in (
            ("keydown", self._keydown),
            ("pointerdown", self._taps.note_pointer),
            ("mousedown", self._mousedown),
            ("click", self._click),
            ("change", self._change),
            ("submit", self._submit),
            ("paste", self._paste),
            ("dragover", self._drag_over),
            ("drop", self._drop),
            ("visibilitychange", lambda _event: shell.sight_changed(not dom.document.hidden)),
        ):
            on(name, handler)
        on("scroll", lambda _event: shell.screen.on_view_change(), True)
        for name in ("cancel", "close"):
            on(name, self._dialog_closing, True)
        dom.window.addEventListener("hashchange", self._link_changed)
        dom.window.addEventListener("pageshow", lambda _event: shell.sight_changed(True))
        dom.window.addEventListener("pagehide", lambda _event: shell.sight_changed(False))
        dom.window.addEventListener("storage", self._stored)
        clock.every(_TICK_MS, shell.tick)

    def _keydown(self, event: Event) -> None:
        shell, target = self._shell, dom.document.activeElement
        names = (
            [] if shell.dialogs.current else self._keys.names(event, target, shell.data.dictionary)
        )
        if not names:
            return
        shell.notice.acknowledge()
        try:
            used = all(shell.screen.on_key(name, target) for name in names)
        except BadInput as problem:
            shell.notice.complain(str(problem))
            used = True
        if used:
            event.preventDefault()

    def _mousedown(self, event: Event) -> None:
        """A clicked key must not take the focus, or Enter would press it again."""
        if self._taps.is_stray(event):
            event.preventDefault()  # It would open a menu, or focus a field.
        elif event.target.closest(".key"):
            event.preventDefault()
            self._release_focus("a, summary, button:not(.tile), " + TEXT_FIELDS)

    def _click(self, event: Event) -> None:
        if self._taps.is_stray(event):
            event.preventDefault()
            return
        self._taps.note_click(event)
        element = event.target.closest("[data-action], a[href]")
        if element is None:
            return
        if element.matches(".masthead [aria-current][data-screen=solve]"):
            event.preventDefault()  # It would wipe the sheet.
        elif element.getAttribute("href") == location.fragment():
            self._shell.follow_link()  # Today's link may mean a new day by now.
        if event.detail and not self._shell.dialogs.current:
            self._release_focus("button:not(.tile)")
        self._act(element.getAttribute("data-action"), element)

    def _change(self, event: Event) -> None:
        control = event.target
        is_setting = control.hasAttribute("data-setting")
        self._act("setting" if is_setting else control.getAttribute("data-change"), control)

    def _submit(self, event: Event) -> None:
        name = event.target.getAttribute("data-submit")
        if name:
            event.preventDefault()
            self._act(name, event.target)

    def _paste(self, event: Event) -> None:
        typing = self._shell.dialogs.current or dom.document.activeElement.matches(TEXT_FIELDS)
        self._pass_on(event, event.clipboardData, bool(typing))

    def _drag_over(self, event: Event) -> None:
        """Left to itself, the browser would leave the page to show a dropped file."""
        if not dom.within(event.target, TEXT_FIELDS) or event.dataTransfer.types.includes("Files"):
            event.preventDefault()

    def _drop(self, event: Event) -> None:
        self._pass_on(event, event.dataTransfer, dom.within(event.target, TEXT_FIELDS))

    def _pass_on(self, event: Event, carried: Any, is_for_a_field: bool) -> None:
        """Give what was pasted or dropped to the screen, unless it is text for a text field."""
        if is_for_a_field and self._overflowed(event, carried):
            return
        item = dom.carried_by(carried)
        if not (is_for_a_field and isinstance(item, str)):
            event.preventDefault()
            self._act_with(self._shell.screen.on_incoming, item)

    def _overflowed(self, event: Event, carried: Any) -> bool:
        """Give a long text to the field's file chooser, if it names one in `data-overflow`."""
        field = dom.within(event.target, "[data-overflow]")
        name = event.target.getAttribute("data-overflow") if field else ""
        file = dom.text_as_file(carried) if name else None
        if file is None or file.size <= _MOST_BYTES_IN_A_FIELD:
            return False
        event.preventDefault()
        chooser = self._shell.screen.part(name)
        dom.choose_file(chooser, file)
        self._act(chooser.getAttribute("data-change"), chooser)
        return True

    def _dialog_closing(self, event: Event) -> None:
        dialog = self._shell.dialogs.current
        if dialog and event.target.isSameNode(dialog.root):
            self._shell.dialogs.close()

    def _link_changed(self, event: Event) -> None:
        if location.fragment() == "#/help":
            self._shell.set_bookmark("#" + event.oldURL.partition("#")[2])
        self._shell.follow_link()

    def _stored(self, event: Event) -> None:
        if event.key == PREFIX + settings.KEY:
            self._shell.settings_stored()
        else:
            self._shell.screen.on_stored()
        if (event.key or "").startswith(PREFIX + results.PREFIX):
            self._shell.check_results()

    def _act(self, name: str | None, element: Element) -> None:
        shell = self._shell
        for owner in (shell.dialogs.current, shell.screen, shell):
            if owner and name in owner.actions:
                self._act_with(owner.actions[name], element)
                return

    def _act_with(self, handler: Callable[[Element], None], argument: Element) -> None:
        self._shell.notice.acknowledge()
        self._shell.notice.attempt(handler, argument)

    def _release_focus(self, selector: str) -> None:
        focused = dom.document.activeElement
        if focused and focused.matches(selector):
            focused.blur()

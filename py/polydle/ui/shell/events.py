"""The listeners for the player's input and the page's life. Each becomes an action or an event.

Markup names an action in `data-action` for a click, `data-change` for a choice, and `data-submit`
for a form or one of its buttons. `data-args` holds the action's arguments, as a JSON array.

Screens add no listeners of their own: neither garbage collector can free an element whose listener
refers back to it from Python.
"""

import json
from typing import Any

from polydle.app.app import App
from polydle.app.router import follow_link
from polydle.app.screen import BLANK_KEYS, is_typing
from polydle.browser import clock, dom, transfer
from polydle.browser.dom import Element, Event
from polydle.browser.storage import PREFIX
from polydle.browser.taps import DoubleTaps
from polydle.saves import results, settings
from polydle.ui.shell.keys import TEXT_FIELDS, Keys
from polydle.ui.shell.shell import Shell

_TICK_MS = 250
_SAVE_AGAIN_MS = 2000
_MOST_BYTES_IN_A_FIELD = 30_000
"""The browser stalls as it lays out more text, so that goes to the field's file chooser."""
_CONTROLS = "a, summary, select, input, .scroller, button:not(.tile)"


class Events:
    def __init__(self, app: App, shell: Shell) -> None:
        self._app, self._shell = app, shell
        self._keys = Keys()
        self._taps = DoubleTaps(lambda x, y: dom.document.elementFromPoint(x, y))

    def listen(self) -> None:
        app, on, on_window = self._app, dom.document.addEventListener, dom.window.addEventListener
        on("keydown", self._keydown)
        on("pointerdown", self._taps.note_pointer)
        on("mousedown", self._mousedown)
        on("click", self._click)
        on("input", self._input)
        on("change", self._change)
        on("submit", self._submit)
        on("paste", self._paste)
        on("dragover", self._drag_over)
        on("drop", self._drop)
        on("scroll", lambda _: self._shell.measure(), True)
        on("cancel", self._dialog_closing, True)
        on("close", self._dialog_closing, True)
        on("visibilitychange", lambda _: app.run(app.on_sight, not dom.document.hidden))
        on_window("pageshow", lambda _: app.run(app.on_sight, True))
        on_window("pagehide", lambda _: app.run(app.on_sight, False))
        on_window("hashchange", lambda _: app.run(follow_link, app))
        on_window("storage", self._stored)
        clock.every(_TICK_MS, lambda: None if dom.document.hidden else app.tick())
        clock.every(_SAVE_AGAIN_MS, app.save_again)

    def _keydown(self, event: Event) -> None:
        app, target = self._app, dom.document.activeElement
        names = [] if app.dialog else self._keys.names(event, target, app.data.dictionary)
        for name in names:
            if app.press(name, target.getAttribute("data-part") or ""):
                event.preventDefault()
                is_blank = name in BLANK_KEYS and app.screen.name == "play"
                if is_blank or (name != "enter" and is_typing(name, app.data.dictionary.alphabet)):
                    _release_focus(_CONTROLS)  # Enter and Space will be meant for the guess.

    def _mousedown(self, event: Event) -> None:
        """Keep a clicked key from taking the focus, or Enter would press it again."""
        if self._taps.is_stray(event):
            event.preventDefault()  # It would open a menu, or focus a field.
        elif event.target.closest(".key"):
            event.preventDefault()
            _release_focus("a, summary, button:not(.tile), " + TEXT_FIELDS)

    def _click(self, event: Event) -> None:
        if self._taps.is_stray(event):
            event.preventDefault()
            return
        self._taps.note_click(event)
        app, control = self._app, event.target.closest("[data-action], a[href]")
        if control is None:
            return
        name, link = control.getAttribute("data-action"), control.getAttribute("href")
        if event.detail and not app.dialog:
            _release_focus("button:not(.tile)")
        if link and (name or control.matches('[data-part="to-solve"][aria-current]')):
            event.preventDefault()  # An action decides where it leads, and Solve stays put.
        elif link == app.platform.link():
            app.run(follow_link, app)  # Today's link may mean a new day by now.
        if name:
            app.act(name, *_args(control))

    def _input(self, event: Event) -> None:
        name = event.target.name
        if name:
            value = event.target.value
            self._shell.front.note_typed(name, value)
            self._app.run(self._app.front.fields.update, {name: value})

    def _change(self, event: Event) -> None:
        control = event.target
        setting, name = control.getAttribute("data-setting"), control.getAttribute("data-change")
        if setting:
            self._app.act("setting", setting, _value(control))
        elif name:
            self._app.act(name, *(_args(control) + [_value(control)]))

    def _submit(self, event: Event) -> None:
        event.preventDefault()
        control = (event.submitter or event.target).closest("[data-submit]")
        if control:
            self._app.act(control.getAttribute("data-submit"), *_args(control))

    def _paste(self, event: Event) -> None:
        is_typing = self._app.dialog or dom.document.activeElement.matches(TEXT_FIELDS)
        self._pass_on(event, event.clipboardData, bool(is_typing))

    def _drag_over(self, event: Event) -> None:
        """Accept a drop. Left to itself, the browser would leave the page to show the file."""
        if not dom.within(event.target, TEXT_FIELDS) or event.dataTransfer.types.includes("Files"):
            event.preventDefault()

    def _drop(self, event: Event) -> None:
        self._pass_on(event, event.dataTransfer, dom.within(event.target, TEXT_FIELDS))

    def _pass_on(self, event: Event, carried: Any, is_for_a_field: bool) -> None:
        """Give what was pasted or dropped to the screen, unless it is text for a text field."""
        if self._overflows(event, carried):
            return
        item = dom.carried_by(carried)
        if not (is_for_a_field and isinstance(item, str)):
            event.preventDefault()
            self._app.paste(item)

    def _overflows(self, event: Event, carried: Any) -> bool:
        """Give a long text to the field's file chooser, if it names one in `data-overflow`."""
        has_chooser = dom.within(event.target, "[data-overflow]")
        file = dom.text_as_file(carried) if has_chooser else None
        if file is None or file.size <= _MOST_BYTES_IN_A_FIELD:
            return False
        event.preventDefault()
        dom.choose_file(self._shell.front.part(event.target.getAttribute("data-overflow")), file)
        return True

    def _dialog_closing(self, event: Event) -> None:
        if self._shell.dialog and event.target.isSameNode(self._shell.dialog.root):
            self._app.act("close")

    def _stored(self, event: Event) -> None:
        is_settings = event.key == PREFIX + settings.KEY
        self._app.run(self._app.on_setting if is_settings else self._app.on_stored)
        if (event.key or "").startswith(PREFIX + results.PREFIX):
            self._app.check_results()


def _args(control: Element) -> list[Any]:
    return list(json.loads(control.getAttribute("data-args") or "[]"))


def _value(control: Element) -> Any:
    """What a control holds: its text, its file, or for a checkbox, "on" or "off"."""
    if control.type == "checkbox":
        return "on" if control.checked else "off"
    return transfer.chosen_file(control) if control.type == "file" else control.value


def _release_focus(selector: str) -> None:
    focused = dom.document.activeElement
    if focused and focused.matches(selector):
        focused.blur()

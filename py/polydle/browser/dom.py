"""Helpers for the DOM. Text is only ever inserted as text, never as HTML."""

from collections.abc import Callable
from typing import Any

import js
import pyscript
from pyscript.ffi import to_js

from polydle.browser.guard import optional
from polydle.i18n import _

Element = Any
Event = Any

document = pyscript.document
window = js.window  # pyscript.window is the js module, whose addEventListener throws
html = document.documentElement
home = document.getElementById("home")
"""The one screen that is in the HTML. It is kept here while another has its place."""
_templates: dict[str, Element] = {}


def by_id(name: str) -> Element:
    return document.getElementById(name)


def clone(template: str) -> Element:
    if template not in _templates:
        source = document.querySelector("template#" + template).content.firstElementChild
        _templates[template] = document.importNode(source, True)
    return _templates[template].cloneNode(True)


def make(tag: str, text: str = "", attributes: dict[str, str] | None = None) -> Element:
    return _filled(document.createElement(tag), text, attributes or {})


def make_svg(tag: str, text: str, attributes: dict[str, str]) -> Element:
    return _filled(document.createElementNS("http://www.w3.org/2000/svg", tag), text, attributes)


def _filled(element: Element, text: str, attributes: dict[str, str]) -> Element:
    if text:
        element.textContent = text
    for name, value in attributes.items():
        element.setAttribute(name, value)
    return element


def set_attribute(element: Element, name: str, value: str | None) -> None:
    if value is None:
        element.removeAttribute(name)
    else:
        element.setAttribute(name, value)


def select_all(parent: Element, selector: str) -> list[Element]:
    matches = parent.querySelectorAll(selector)
    return [matches.item(at) for at in range(matches.length)]


def within(node: Any, selector: str) -> bool:
    """Whether an event's target, which may be the document, is inside a matching element."""
    return bool(optional(node, "closest") and node.closest(selector))


def bring_into_view(*elements: Element) -> None:
    """Scrolls as little as it takes to show the elements. If not all fit, the first wins."""
    for element in reversed(elements):
        element.scrollIntoView(to_js({"block": "nearest"}))


def focus_in_place(element: Element) -> None:
    element.focus(to_js({"preventScroll": True}))


def is_touch_screen() -> bool:
    return bool(js.matchMedia("(pointer: coarse)").matches)


def is_wide() -> bool:
    """Whether the window is a laptop's or a large tablet's, as the stylesheets judge it."""
    return bool(js.matchMedia("(min-width: 860px)").matches)


def saving_data() -> bool:
    return bool(optional(optional(js.navigator, "connection"), "saveData"))


def text_scale() -> float:
    """How much larger than usual the player has made text."""
    return float(window.getComputedStyle(html).fontSize[:-2]) / 16


def size_observer(handler: Callable[[], None]) -> Any:
    return js.ResizeObserver.new(lambda _entries, _observer: handler())


def text_as_file(transfer: Any) -> Any:
    """The text of a paste or a drop as a file. It stays in JavaScript, as it may be 10 MB long."""
    worked_and_text = js.polydleGuard.invoke(transfer, "getData", "text/plain")
    return js.File.new(worked_and_text.slice(1), _("Pasted text"))


def choose_file(chooser: Element, file: Any) -> None:
    """Put a file in a file chooser, as though the player had chosen it."""
    carrier = js.DataTransfer.new()
    carrier.items.add(file)
    chooser.files = carrier.files
    chooser.dispatchEvent(js.Event.new("change", to_js({"bubbles": True})))


def carried_by(transfer: Any) -> Any:
    """The text or the file in a paste's or a drop's `DataTransfer`."""
    text, file = transfer.getData("text/plain"), transfer.files.item(0)
    if file is None:
        return text or transfer.getData("URL")  # iOS gives a copied link as text/uri-list alone.
    is_table = "\n" in text or "\t" in text  # Copied cells come with a picture of themselves.
    return text if is_table else file

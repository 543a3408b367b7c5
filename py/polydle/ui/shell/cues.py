"""What a controller can ask to have done once, after a drawing: see `App.cue`.

Each is given the elements of the parts that the cue names.
"""

from collections.abc import Callable

from polydle.browser import dom
from polydle.browser.dom import Element


def _blur(part: Element) -> None:
    """Take the focus from whatever has it inside a part."""
    if part.contains(dom.document.activeElement):
        dom.document.activeElement.blur()


def _select(field: Element) -> None:
    field.hidden = False
    field.focus()
    field.select()


CUES: dict[str, Callable[..., object]] = {
    "focus": lambda part: part.focus(),
    "focus-in-place": dom.focus_in_place,
    "blur": _blur,
    "reveal": dom.bring_into_view,
    "scroll-to": lambda part: part.scrollIntoView(),
    "select": _select,
    "click": lambda part: part.click(),
}

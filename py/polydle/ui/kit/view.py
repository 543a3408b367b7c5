"""The two ways that we patch the DOM: by named part, and by keyed list."""

import json
from collections.abc import Callable
from typing import Any

from polydle.app.routes import Route
from polydle.browser import dom
from polydle.browser.dom import Element

ROOT = ""


class View:
    """An element, usually from a template, whose `data-part`s are set by name.

    It remembers what it set, so a screen can describe all of itself after every action
    and only what changed crosses into JavaScript.
    """

    def __init__(self, source: str | Element) -> None:
        self.root = dom.clone(source) if isinstance(source, str) else source
        self._parts = {ROOT: self.root}
        self._drawn: dict[object, object] = {}

    def changed(self, key: object, state: object) -> bool:
        """Whether `state` differs from what was last drawn under `key`. It now counts as drawn."""
        if key in self._drawn and self._drawn[key] == state:
            return False
        self._drawn[key] = state
        return True

    def part(self, name: str) -> Element:
        if name not in self._parts:
            self._parts[name] = self.root.querySelector(f'[data-part="{name}"]')
        return self._parts[name]

    def text(self, name: str, text: str) -> None:
        if self.changed((name, ""), text):
            self.part(name).textContent = text

    def attribute(self, name: str, attribute: str, value: str | None) -> None:
        if self.changed((name, attribute), value):
            dom.set_attribute(self.part(name), attribute, value)

    def link(self, name: str, route: Route) -> None:
        self.attribute(name, "href", route.link())

    def args(self, name: str, *args: object) -> None:
        """Set the arguments that a control passes to its action."""
        self.attribute(name, "data-args", json.dumps(args))

    def field(self, name: str, value: str) -> None:
        """Set the form field of this `name`."""
        if self.changed(("name", name), value):
            self.root.querySelector(f'[name="{name}"]').value = value

    def note_typed(self, name: str, value: str) -> None:
        """Note what the player has typed in a field, so that it is not written back."""
        self._drawn["name", name] = value

    def flag(self, name: str, attribute: str, on: bool) -> None:
        self.attribute(name, attribute, "" if on else None)

    def boolean(self, name: str, attribute: str, on: bool) -> None:
        self.attribute(name, attribute, "true" if on else "false")

    def show(self, name: str, visible: bool) -> None:
        self.flag(name, "hidden", not visible)

    def style(self, name: str, rule: str, value: str) -> None:
        """Set a CSS property. The page's security policy forbids `style` attributes."""
        if self.changed((name, ":" + rule), value):
            self.part(name).style.setProperty(rule, value)

    def fill(self, name: str, children: list[Element]) -> None:
        self.part(name).replaceChildren(*children)


class ScreenView(View):
    """The drawing of a whole screen or dialog. Its part `notice` is where the message goes."""

    def draw(self) -> None:
        """Bring all of it up to date with its controller."""

    def observed(self) -> list[Element]:
        """The elements whose size and scroll position its controller needs to know."""
        return []

    def measurements(self) -> tuple[object, ...]:
        """Those sizes and positions, as the arguments of the controller's action `measure`."""
        return ()


def button(label: str, action: str, *args: object) -> Element:
    return dom.make("button", label, {"data-action": action, "data-args": json.dumps(args)})


class Keyed:
    """The children of an element, one for each key. Those that stay are left alone."""

    def __init__(self, parent: Element, build: Callable[[Any], Any]) -> None:
        self._parent = parent
        self._build = build
        self.keys: list[Any] = []
        self.items: dict[Any, Any] = {}
        """What `build` made for each key: a view or an element."""

    def show(self, keys: list[Any]) -> None:
        if keys == self.keys:
            return
        if keys[:-1] == self.keys:  # By far the most common change, and worth a short cut.
            item = self.items[keys[-1]] = self._build(keys[-1])
            self._parent.append(_element(item))
        else:
            self._rearrange(keys)
        self.keys = keys

    def _rearrange(self, keys: list[Any]) -> None:
        staying = []
        for key in self.keys:
            if key in keys:
                staying.append(key)
            else:
                _element(self.items.pop(key)).remove()
        following = None
        for key in reversed(keys):
            if staying and staying[-1] == key:
                staying.pop()
            else:
                if key in self.items:
                    staying.remove(key)
                else:
                    self.items[key] = self._build(key)
                self._parent.insertBefore(_element(self.items[key]), _element(following))
            following = self.items[key]


def _element(item: Any) -> Element:
    return item.root if isinstance(item, View) else item

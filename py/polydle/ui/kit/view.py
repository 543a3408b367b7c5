"""The two ways that we patch the DOM: by named part, and by keyed list."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from polydle.browser import dom

if TYPE_CHECKING:
    from collections.abc import Callable

    from polydle.browser.dom import Element

    Actions = dict[str, Callable[[Element], None]]
    """Handlers by `data-action`, `data-change` or `data-submit`. Each gets its element."""

ROOT = ""


class View:
    """An element, usually from a template, whose `data-part`s are set by name.

    It remembers what it set, so a screen can describe all of itself after every action
    and only what changed crosses into JavaScript.
    """

    def __init__(self, source: str | Element) -> None:
        self.root = dom.clone(source) if isinstance(source, str) else source
        self._parts = {ROOT: self.root}
        self._shown: dict[tuple[str, str], str | None] = {}

    def part(self, name: str) -> Element:
        if name not in self._parts:
            self._parts[name] = self.root.querySelector(f'[data-part="{name}"]')
        return self._parts[name]

    def text(self, name: str, text: str) -> None:
        if self._changes((name, ""), text):
            self.part(name).textContent = text

    def attribute(self, name: str, attribute: str, value: str | None) -> None:
        if self._changes((name, attribute), value):
            dom.set_attribute(self.part(name), attribute, value)

    def flag(self, name: str, attribute: str, on: bool) -> None:
        self.attribute(name, attribute, "" if on else None)

    def boolean(self, name: str, attribute: str, on: bool) -> None:
        self.attribute(name, attribute, "true" if on else "false")

    def show(self, name: str, visible: bool) -> None:
        self.flag(name, "hidden", not visible)

    def style(self, name: str, rule: str, value: str) -> None:
        """The CSP forbids `style` attributes, but allows this."""
        if self._changes((name, ":" + rule), value):
            self.part(name).style.setProperty(rule, value)

    def fill(self, name: str, children: list[Element]) -> None:
        self.part(name).replaceChildren(*children)

    def _changes(self, key: tuple[str, str], value: str | None) -> bool:
        if key in self._shown and self._shown[key] == value:
            return False
        self._shown[key] = value
        return True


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

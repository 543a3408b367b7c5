"""Finds the messages in markup, and writes the markup again with their translations.

An element with text of its own is one message. The elements inside it stand in the message as
bare tags, such as `<b>` and `<span2/>`, so a translator can move them but cannot change them.
"""

import html
import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from html.parser import HTMLParser

from builder.languages.python_text import NOTE, Found

LABELS = ("aria-label", "aria-description", "placeholder", "title", "alt", "label")
TAG = re.compile(r"<(/?)([a-z]+\d*)(/?)>")
"""A tag in a message: its closing slash, its name, and the slash of one that stands alone."""

_VOID = {"area", "br", "col", "hr", "img", "input", "link", "meta", "source", "wbr"}
_NOT_TEXT = {"head", "script", "style", "py-config"}
_CONTROLS = {"input", "select", "svg", "textarea"}
"""At either end of an element's text, these are no part of its sentence."""
_SPACES = " \t\r\n"
"""Those that HTML collapses, which a no-break space is not among."""

Translate = Callable[[Found], str]


@dataclass
class _Element:
    tag: str
    attributes: dict[str, str | None] = field(default_factory=dict)
    line: int = 0
    notes: tuple[str, ...] = ()
    is_kept: bool = False
    """Whether its text stays as it is, because of `translate="no"` on it or around it."""
    children: list["_Element | str"] = field(default_factory=list)

    def text(self) -> str:
        return "".join(one if isinstance(one, str) else one.text() for one in self.children)


class _Parser(HTMLParser):
    """Builds a tree from markup that closes all its elements, as Prettier's does."""

    def __init__(self, markup: str) -> None:
        super().__init__()
        self.root = _Element("")
        self._open = [self.root]
        self._notes: tuple[str, ...] = ()
        self.feed(markup)
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        parent, attributes = self._open[-1], dict(attrs)
        is_kept = parent.is_kept or tag in _NOT_TEXT or attributes.get("translate") == "no"
        element = _Element(tag, attributes, self.getpos()[0], self._notes, is_kept)
        parent.children.append(element)
        self._notes = ()
        if tag not in _VOID:
            self._open.append(element)

    def handle_endtag(self, tag: str) -> None:
        if tag == self._open[-1].tag:
            self._open.pop()
        elif tag not in _VOID:
            raise ValueError(f"line {self.getpos()[0]}: </{tag}> closes nothing")

    def handle_data(self, data: str) -> None:
        self._open[-1].children.append(data)

    def handle_comment(self, data: str) -> None:
        comment = _collapsed(data)
        if comment.startswith(NOTE):
            self._notes = (comment.removeprefix(NOTE).strip(),)


def markup_messages(markup: str) -> list[Found]:
    found: list[Found] = []

    def note(message: Found) -> str:
        found.append(message)
        return message.one

    translated_markup(markup, note)
    return found


def translated_markup(markup: str, translate: Translate) -> str:
    """The markup with each message replaced, and without its comments."""
    return _Writer(translate).nodes(_Parser(markup).root.children)


class _Writer:
    def __init__(self, translate: Translate) -> None:
        self._translate = translate

    def nodes(self, nodes: list[_Element | str]) -> str:
        return "".join(_escaped(one) if isinstance(one, str) else self._whole(one) for one in nodes)

    def _whole(self, element: _Element) -> str:
        if element.tag in _VOID:
            return self._start(element)
        return f"{self._start(element)}{self._content(element)}</{element.tag}>"

    def _start(self, element: _Element) -> str:
        written = [element.tag]
        for name, value in element.attributes.items():
            if value and name in LABELS and _has_words(value):
                value = self._message(element, value)
            written.append(name if value is None else f'{name}="{html.escape(value)}"')
        return f"<{' '.join(written)}>"

    def _content(self, element: _Element) -> str:
        nodes = element.children
        if element.is_kept or not any(isinstance(one, str) and _has_words(one) for one in nodes):
            return self.nodes(nodes)
        inside = [at for at, node in enumerate(nodes) if not _is_outside_a_sentence(node)]
        first, end = inside[0], inside[-1] + 1
        sentence = self._sentence(element, nodes[first:end])
        return self.nodes(nodes[:first]) + sentence + self.nodes(nodes[end:])

    def _sentence(self, element: _Element, nodes: list[_Element | str]) -> str:
        tags: dict[str, _Element] = {}
        english = _with_bare_tags(nodes, tags, Counter())
        notes = [
            f"<{name}/> shows: {_collapsed(inner.text())}"
            for name, inner in tags.items()
            if inner.is_kept and inner.text().strip()
        ]
        notes += [note for inner in tags.values() for note in inner.notes]
        before, *pieces = TAG.split(self._message(element, _collapsed(english), notes))
        written = [" " if english[0] in _SPACES else "", _escaped(before)]
        for at in range(0, len(pieces), 4):
            closes, name, stands_alone, text = pieces[at : at + 4]
            if closes:
                written.append(f"</{tags[name].tag}>")
            else:
                written.append((self._whole if stands_alone else self._start)(tags[name]))
            written.append(_escaped(text))
        return "".join(written) + (" " if english[-1] in _SPACES else "")

    def _message(self, element: _Element, english: str, notes: list[str] | None = None) -> str:
        context = element.attributes.get("data-context")
        all_notes = (*element.notes, *(notes or ()))
        return self._translate(Found(element.line, english, None, context, all_notes))


def _with_bare_tags(
    nodes: list[_Element | str], tags: dict[str, _Element], seen: Counter[str]
) -> str:
    """The nodes as a message. `tags` gains the element that each of its tags stands for."""
    pieces = []
    for node in nodes:
        if isinstance(node, str):
            pieces.append(node)
            continue
        seen[node.tag] += 1
        name = node.tag + (str(seen[node.tag]) if seen[node.tag] > 1 else "")
        tags[name] = node
        if node.is_kept or node.tag in _CONTROLS or not node.text().strip():
            pieces.append(f"<{name}/>")
        else:
            pieces.append(f"<{name}>{_with_bare_tags(node.children, tags, seen)}</{name}>")
    return "".join(pieces)


def _is_outside_a_sentence(node: _Element | str) -> bool:
    return not node.strip(_SPACES) if isinstance(node, str) else node.tag in _CONTROLS


def _has_words(text: str) -> bool:
    return any(char.isalpha() for char in text)


def _collapsed(text: str) -> str:
    return re.sub(f"[{_SPACES}]+", " ", text).strip(" ")


def _escaped(text: str) -> str:
    return html.escape(text, quote=False)

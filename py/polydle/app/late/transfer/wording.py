"""What the player is told that a link holds, or leaves out."""

from __future__ import annotations

from polydle.app.late.transfer.choice import GAMES, PAST, RESULTS, SETTINGS, Choice, by_kind
from polydle.game.calendar import spelled
from polydle.saves import past, settings
from polydle.saves.formats import JsonFormat, Unreadable

_LABELS = {
    SETTINGS: "Settings",
    GAMES: "Games in progress",
    RESULTS: "Results",
    PAST: "Past answers",
}
_OTHER = "Other entries"

_LEFT_OUT = {
    SETTINGS: "It leaves out your settings.",
    GAMES: "It leaves out your games in progress.",
    RESULTS: "It leaves out your results.",
    PAST: "It leaves out your past answers.",
}
_OTHER_LEFT_OUT = "It leaves out entries that this version of Polydle does not know."


def holdings(entries: dict[str, str]) -> list[tuple[str, int]]:
    """A label and a count for each kind of thing that the entries hold."""
    counts = [(kind, _count(kind, list(group.values()))) for kind, group in by_kind(entries)]
    others = sum([count for kind, count in counts if kind not in _LABELS])
    known = [(_LABELS[kind], count) for kind, count in counts if kind in _LABELS]
    return [(label, count) for label, count in known + [(_OTHER, others)] if count]


def omissions(choice: Choice) -> list[str]:
    """A sentence for each thing that did not fit."""
    said = []
    if choice.results_since:
        date = spelled(choice.results_since)
        said.append(f"It leaves out practice results, and dailies before {date}.")
    for kind in choice.left_out:
        sentence = _LEFT_OUT.get(kind, _OTHER_LEFT_OUT)
        if sentence not in said:
            said.append(sentence)
    return said


def _count(kind: str, texts: list[str]) -> int:
    if kind == RESULTS:
        return sum([text.rstrip("\n").count("\n") for text in texts])  # The first is a header.
    if kind == SETTINGS:
        return len(_values(settings.FORMAT, texts[0]))
    if kind == PAST:
        return sum([words.count(" ") + 1 for words in _values(past.FORMAT, texts[0]) if words])
    return len(texts)


def _values(stored_as: JsonFormat, text: str) -> list[str]:
    """The texts in a record. One that cannot be read has none: the merge will say why."""
    try:
        return [value for value in stored_as.read(text).values() if isinstance(value, str)]
    except Unreadable:
        return []

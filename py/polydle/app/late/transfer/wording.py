"""What the player is told that a link holds, or leaves out."""

from __future__ import annotations

from polydle.app.late.transfer.choice import (
    FRIENDS,
    GAMES,
    PAST,
    RESULTS,
    SETTINGS,
    TABLES,
    Choice,
    by_kind,
)
from polydle.game.calendar import is_date, spelled
from polydle.i18n import N_, _
from polydle.saves.formats import Damaged, json_object

_LABELS = {
    SETTINGS: _("Settings"),
    FRIENDS: _("Settings for friends"),
    GAMES: _("Games in progress"),
    RESULTS: _("Results"),
    TABLES: _("Friends' games"),
    PAST: _("Past answers"),
}
_OTHER = _("Other entries")

_ALL_LEFT_OUT = {
    # Translators: "It", here and below, is a link or a QR code.
    SETTINGS: _("It leaves out your settings."),
    FRIENDS: _("It leaves out your name and your settings for friends."),
    GAMES: _("It leaves out your games in progress."),
    RESULTS: _("It leaves out your results."),
    TABLES: _("It leaves out your friends' games."),
    PAST: _("It leaves out your past answers."),
}
_OLDER_LEFT_OUT = {
    GAMES: N_("It leaves out unfinished dailies from before {date}."),
    RESULTS: N_("It leaves out practice results, and dailies before {date}."),
    TABLES: N_("Of your friends' games, it holds only the dailies from {date} on."),
}
_OTHER_LEFT_OUT = _("It leaves out entries that this version of Polydle does not know.")


def holdings(entries: dict[str, str]) -> list[tuple[str, int]]:
    """A label and a count for each kind of thing that the entries hold."""
    counts = [(kind, _count(kind, list(group.values()))) for kind, group in by_kind(entries)]
    others = sum([count for kind, count in counts if kind not in _LABELS])
    known = [(_LABELS[kind], count) for kind, count in counts if kind in _LABELS]
    return [(label, count) for label, count in known + [(_OTHER, others)] if count]


def omissions(choice: Choice) -> list[str]:
    """A sentence for each thing that did not fit."""
    said = []
    for kind, date in choice.left_out:
        if kind in _OLDER_LEFT_OUT and is_date(date):
            said.append(_(_OLDER_LEFT_OUT[kind], date=spelled(date)))
        elif kind in _ALL_LEFT_OUT:
            said.append(_ALL_LEFT_OUT[kind])
        elif _OTHER_LEFT_OUT not in said:
            said.append(_OTHER_LEFT_OUT)
    return said


def _count(kind: str, texts: list[str]) -> int:
    if kind in (RESULTS, TABLES):
        return sum([text.rstrip("\n").count("\n") for text in texts])  # The first is a header.
    if kind in (SETTINGS, FRIENDS):
        return len(_values(texts[0]))
    if kind == PAST:
        return sum([words.count(" ") + 1 for words in _values(texts[0]) if words])
    return len(texts)


def _values(record: str) -> list[str]:
    """The texts in a record of any version. A damaged one has none, and the merge will say so."""
    try:
        return [value for value in json_object(record).values() if isinstance(value, str)]
    except Damaged:
        return []

"""Chooses what goes in a link or a QR code, when not everything fits.

An entry's *kind* is its key up to any colon. Only compressing tells whether entries fit, and the
browser does that in its own time. So the generators here yield entries, and are sent the answer.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.game.calendar import is_date
from polydle.game.puzzle import SEED_PREFIX

if TYPE_CHECKING:
    from collections.abc import Generator

SETTINGS, FRIENDS, GAMES, RESULTS = "settings", "friends", "game", "results"
TABLES, PAST = "table", "past"
_TURNS = [[SETTINGS], [FRIENDS], [GAMES, RESULTS], [TABLES], [PAST]]
"""The order in which kinds are given room, before any other. Those that share a turn are cut off at
the same date, so that games abandoned long ago do not crowd out the latest results."""
_KNOWN = [kind for turn in _TURNS for kind in turn]


class Choice:
    """The entries that fit, and what was left out."""

    def __init__(self, entries: dict[str, str]) -> None:
        self.entries = entries
        self.left_out: list[tuple[str, str]] = []
        """Each kind that is not whole, and the date from which it is kept, or "" if none is."""


def by_kind(entries: dict[str, str]) -> list[tuple[str, dict[str, str]]]:
    """Each kind with its entries, the most wanted first."""
    groups: dict[str, dict[str, str]] = {}
    for key, text in entries.items():
        groups.setdefault(_kind_of(key), {})[key] = text
    others = sorted([kind for kind in groups if kind not in _KNOWN])
    return [(kind, groups[kind]) for kind in _KNOWN + others if kind in groups]


def choosing(entries: dict[str, str]) -> Generator[dict[str, str], bool, Choice]:
    """Returns as much of the entries as fits. They are the last that were said to fit."""
    if (yield entries):
        return Choice(entries)
    chosen: dict[str, str] = {}
    yield chosen  # Perhaps nothing will fit.
    groups, dates = by_kind(entries), {}
    turns = _TURNS + [[kind] for kind, _ in groups if kind not in _KNOWN]
    while turns:
        kinds = turns.pop(0)
        wanted = {key: text for key, text in entries.items() if _kind_of(key) in kinds}
        if not wanted or (yield _joined(chosen, wanted)):
            chosen = _joined(chosen, wanted)
            continue
        date = yield from _earliest_that_fits(chosen, wanted)
        if date:
            chosen = _joined(chosen, _since(wanted, date))
            dates.update(dict.fromkeys(kinds, date))
        elif len(kinds) > 1:
            turns.insert(0, kinds[1:])
    choice, kept = Choice(chosen), dict(by_kind(chosen))
    for kind, group in groups:
        if kept.get(kind) != group:
            choice.left_out.append((kind, dates[kind] if kind in kept else ""))
    return choice


def _earliest_that_fits(
    chosen: dict[str, str], wanted: dict[str, str]
) -> Generator[dict[str, str], bool, str]:
    """Finds by halving the earliest date from which the entries fit. It is "" if none does."""
    whens = set()
    for key, text in wanted.items():
        is_results = _kind_of(key) == RESULTS
        whens.update([line[:10] for line in text.split("\n")] if is_results else [_date_of(key)])
    dates = sorted([when for when in whens if when[:1].isdigit()])
    low, high = 0, len(dates)
    while low < high:
        middle = (low + high) // 2
        if (yield _joined(chosen, _since(wanted, dates[middle]))):
            high = middle
        else:
            low = middle + 1
    return dates[low] if low < len(dates) else ""


def _since(entries: dict[str, str], date: str) -> dict[str, str]:
    """Only what is about dailies from a date on, and any other game that is in progress."""
    recent = {}
    for key, text in entries.items():
        if _kind_of(key) == RESULTS:
            header, *lines = text.split("\n")
            kept = [line for line in lines if line >= date and not line.startswith(SEED_PREFIX)]
            if kept:
                recent[key] = "\n".join([header] + kept + [""])
        elif _date_of(key) >= date or (_kind_of(key) == GAMES and not _date_of(key)):
            recent[key] = text
    return recent


def _kind_of(key: str) -> str:
    return key.partition(":")[0]


def _date_of(key: str) -> str:
    """The date of the daily that a key names, or "" if it names none."""
    when = key.rpartition("/")[2]
    return when if is_date(when) else ""


def _joined(first: dict[str, str], second: dict[str, str]) -> dict[str, str]:
    return dict(list(first.items()) + list(second.items()))

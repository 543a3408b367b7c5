"""Chooses what goes in a link or a QR code, when not everything fits."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.game.calendar import is_date
from polydle.game.puzzle import SEED_PREFIX

if TYPE_CHECKING:
    from collections.abc import Generator

SETTINGS, GAMES, RESULTS, PAST = "settings", "game", "results", "past"
_FIRST, _LAST = [SETTINGS, GAMES, RESULTS], [PAST]
"""The order in which kinds of entry are given room. Any other kind comes between the two."""


class Choice:
    """The entries that fit, and what was left out."""

    def __init__(self) -> None:
        self.entries: dict[str, str] = {}
        self.left_out: list[str] = []
        """The kinds of entry of which there is none in `entries`."""
        self.results_since = ""
        """If only some results fit, they are those of the dailies from this date on."""


def kind_of(key: str) -> str:
    return key.partition(":")[0]


def by_kind(entries: dict[str, str]) -> list[tuple[str, dict[str, str]]]:
    """Each kind of entry with its entries, the most wanted first."""
    groups: dict[str, dict[str, str]] = {}
    for key, text in entries.items():
        groups.setdefault(kind_of(key), {})[key] = text
    others = sorted([kind for kind in groups if kind not in _FIRST + _LAST])
    return [(kind, groups[kind]) for kind in _FIRST + others + _LAST if kind in groups]


def choosing(entries: dict[str, str]) -> Generator[dict[str, str], bool, Choice]:
    """Yields entries to try, is sent whether they fit, and returns the `Choice`.

    It asks in this way because only compressing tells, and the browser does that in its own time.
    The entries chosen are the last that were said to fit.
    """
    choice = Choice()
    if (yield entries):
        choice.entries = entries
        return choice
    yield choice.entries  # Perhaps no kind will fit.
    for kind, group in by_kind(entries):
        if (yield _joined(choice.entries, group)):
            choice.entries = _joined(choice.entries, group)
            continue
        since = (yield from _earliest_that_fits(choice.entries, group)) if kind == RESULTS else ""
        if since:
            choice.entries = _joined(choice.entries, _results_since(group, since))
            choice.results_since = since
        else:
            choice.left_out.append(kind)
    return choice


def _earliest_that_fits(
    chosen: dict[str, str], results: dict[str, str]
) -> Generator[dict[str, str], bool, str]:
    """Finds by halving the earliest date from which the results fit. It is "" if none does."""
    whens = {line.partition("/")[0] for text in results.values() for line in text.split("\n")}
    dates = sorted([when for when in whens if when[:1].isdigit()])
    low, high = 0, len(dates)
    while low < high:
        middle = (low + high) // 2
        if (yield _joined(chosen, _results_since(results, dates[middle]))):
            high = middle
        else:
            low = middle + 1
    return dates[low] if low < len(dates) and is_date(dates[low]) else ""


def _results_since(results: dict[str, str], date: str) -> dict[str, str]:
    """The same entries with only the dailies from a date on."""
    recent = {}
    for key, text in results.items():
        header, *lines = text.split("\n")
        kept = [line for line in lines if line >= date and not line.startswith(SEED_PREFIX)]
        if kept:
            recent[key] = "\n".join([header] + kept + [""])
    return recent


def _joined(first: dict[str, str], second: dict[str, str]) -> dict[str, str]:
    return dict(list(first.items()) + list(second.items()))

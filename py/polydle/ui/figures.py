"""The statistics of one mode and size, and the bars that charts are made of."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.ui.view import ROOT, View
from polydle.words.phrases import counted

if TYPE_CHECKING:
    from polydle.browser.dom import Element
    from polydle.game.stats import Stats


def bar(label: str | Element, share: float, value: str, current: bool = False) -> Element:
    view = View("bar")
    view.fill("label", [label])
    view.style("length", "width", f"{100 * share:.1f}%")
    view.text("value", value)
    view.flag(ROOT, "data-current", current)
    return view.root


def figures(stats: Stats, latest: int | None = None) -> Element:
    """`latest` is a score whose bar should stand out."""
    view, short = View("figures"), stats.mode.short_score
    view.text("played", f"{stats.played:,}")
    view.text("won", f"{stats.won:,}")
    view.text("best", "–" if stats.best is None else short(stats.best))
    view.text("average", "–" if stats.average is None else short(stats.average))
    view.text("streak", f"{stats.streak:,}")
    view.text("longest", f"{stats.longest_streak:,}")
    groups = stats.distribution()
    most = max([1] + [count for _, _, count in groups])
    bars = []
    for low, high, count in groups:
        label = short(low) if low == high else f"{short(low)}–{short(high)}"
        bars.append(
            bar(label, count / most, f"{count:,}", latest is not None and low <= latest <= high)
        )
    view.fill("bars", bars)
    view.show("bars", bool(bars))
    note = f"Scores are {stats.mode.unit}. A streak is dailies won on days in a row."
    if stats.hinted:
        note += f" Best leaves out {counted(stats.hinted, 'hinted game')}."
    view.text("note", note)
    return view.root

"""The statistics of one mode and size, and the bars that charts are made of."""

from polydle.browser.dom import Element
from polydle.game.stats import Stats
from polydle.ui.kit.view import ROOT, View
from polydle.words.phrases import counted

_STREAK_NOTE = "A streak is how many days in a row you have won the daily puzzle."


def bar(label: str | Element, share: float, value: str, current: bool = False) -> Element:
    view = View("bar")
    view.fill("label", [label])
    view.style("length", "width", f"{100 * share:.1f}%")
    view.text("value", value)
    view.flag(ROOT, "data-current", current)
    return view.root


def figures(stats: Stats, latest: int | None = None) -> Element:
    """`latest` is a score whose bar should stand out."""
    view, short = View("figures"), stats.puzzle.wording.short_score
    view.text("played", f"{stats.played:,}")
    view.text("won", f"{stats.wins.count:,}")
    view.text("best", "–" if stats.best is None else short(stats.best))
    view.text("average", "–" if stats.average is None else short(stats.average))
    view.text("streak", f"{stats.wins.streak:,}")
    view.text("longest", f"{stats.wins.longest_streak:,}")
    view.show("target-figures", stats.on_target is not None)
    if stats.on_target:
        view.text("target", f"Within {stats.puzzle.rules.target(stats.puzzle.boards):,} guesses")
        view.text("on-target", f"{stats.on_target.count:,}")
        view.text("target-streak", f"{stats.on_target.streak:,}")
        view.text("target-longest", f"{stats.on_target.longest_streak:,}")
    groups = stats.distribution()
    most = max([1] + [count for _, _, count in groups])
    bars = []
    for low, high, count in groups:
        label = stats.puzzle.wording.range_text(low, high)
        bars.append(
            bar(label, count / most, f"{count:,}", latest is not None and low <= latest <= high)
        )
    view.fill("bars", bars)
    view.show("bars", bool(bars))
    note = f"{stats.puzzle.wording.scores_note} {_STREAK_NOTE}"
    if stats.hinted:
        note += f" Best leaves out {counted(stats.hinted, 'hinted game')}."
    view.text("note", note)
    return view.root

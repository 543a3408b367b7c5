"""The statistics of one mode and size, and the bars that charts are made of."""

from polydle.browser.dom import Element
from polydle.game.stats import Stats
from polydle.i18n import _, ngettext, number_text
from polydle.ui.kit.view import ROOT, View

_STREAK_NOTE = _("A streak is how many days in a row you have won the daily puzzle.")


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
    view.text("played", number_text(stats.played))
    view.text("won", number_text(stats.wins.count))
    view.text("best", "–" if stats.best is None else short(stats.best))
    view.text("average", "–" if stats.average is None else short(stats.average))
    view.text("streak", number_text(stats.wins.streak))
    view.text("longest", number_text(stats.wins.longest_streak))
    view.show("target-figures", stats.on_target is not None)
    if stats.on_target:
        target = stats.puzzle.rules.target(stats.puzzle.boards)
        # Translators: the label of how many games were won with no more guesses than this.
        view.text("target", ngettext("Within {count} guess", "Within {count} guesses", target))
        view.text("on-target", number_text(stats.on_target.count))
        view.text("target-streak", number_text(stats.on_target.streak))
        view.text("target-longest", number_text(stats.on_target.longest_streak))
    groups = stats.distribution()
    most = max([1] + [count for _low, _high, count in groups])
    bars = []
    for low, high, count in groups:
        label = stats.puzzle.wording.range_text(low, high)
        bars.append(
            bar(
                label,
                count / most,
                number_text(count),
                latest is not None and low <= latest <= high,
            )
        )
    view.fill("bars", bars)
    view.show("bars", bool(bars))
    note = f"{stats.puzzle.wording.scores_note} {_STREAK_NOTE}"
    if stats.hinted:
        note += " " + ngettext(
            "Best leaves out {count} hinted game.",
            "Best leaves out {count} hinted games.",
            stats.hinted,
        )
    view.text("note", note)
    return view.root

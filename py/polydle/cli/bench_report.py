"""What a benchmark shows: progress while it runs, then its figures and a histogram."""

import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil
from statistics import stdev
from typing import NamedTuple, NotRequired, TypedDict, TypeVar

from polydle.words.dictionary import Dictionary
from polydle.words.nouns import Word

_BAR = 40
_Item = TypeVar("_Item")


class Played(NamedTuple):
    """One game of a benchmark."""

    answers: list[Word]
    guesses: list[Word]

    @property
    def unsolved(self) -> list[Word]:
        return [answer for answer in self.answers if answer not in self.guesses]


class Figures(TypedDict):
    """What a benchmark reports. All but `unsolved` count only the games that were won."""

    games: int
    total: int
    mean: float
    error: float
    """The standard error of the mean."""
    worst: int
    histogram: dict[int, int]
    uncommon: float
    """The share of games in which an uncommon word was guessed."""
    unsolved: list[str]
    """Answers that the solver's lists lack."""
    listed: NotRequired[int]
    """With `--dictionary`, how many answers the file has."""
    valid: NotRequired[int]
    """How many of those are in the dictionary, and so could be played."""


def figures(games: Sequence[Played], dictionary: Dictionary) -> Figures:
    won = [game.guesses for game in games if not game.unsolved]
    lengths = [len(guesses) for guesses in won]
    uncommon = sum(not all(map(dictionary.is_common, guesses)) for guesses in won)
    return {
        "games": len(lengths),
        "total": sum(lengths),
        "mean": round(sum(lengths) / max(len(lengths), 1), 4),
        "error": round(stdev(lengths) / len(lengths) ** 0.5, 4) if len(lengths) > 1 else 0.0,
        "worst": max(lengths, default=0),
        "histogram": dict(sorted(Counter(lengths).items())),
        "uncommon": round(uncommon / max(len(won), 1), 4),
        "unsolved": sorted({answer for game in games for answer in game.unsolved}),
    }


def summary(report: Figures) -> str:
    """The figures as text, with a histogram."""
    histogram = report["histogram"]
    lines = [
        f"{report['games']:,} games, {report['total']:,} guesses:"
        f" mean {report['mean']:.4f} ± {report['error']:.4f}, worst {report['worst']}"
    ]
    for length in range(min(histogram, default=1), report["worst"] + 1):
        count = histogram.get(length, 0)
        bar = "#" * ceil(count * _BAR / max(histogram.values()))
        lines.append(f"{length:>5} {bar:<{_BAR}} {count:>6,}")
    lines.append(f"{report['uncommon']:.1%} of games have an uncommon guess")
    if "valid" in report:
        valid, listed = report["valid"], report["listed"]
        lines.append(f"{valid:,} of {listed:,} answers are valid ({valid / listed:.1%})")
    return "\n".join(lines)


def with_progress(items: Sequence[_Item]) -> Iterator[_Item]:
    """The items, with a bar on standard error that redraws itself if that is a terminal."""
    if not sys.stderr.isatty():
        yield from items
        return
    try:
        for done, item in enumerate(items):
            bar = "#" * (done * _BAR // len(items))
            print(
                f"\r[{bar:.<{_BAR}}] {done:,}/{len(items):,}", end="", file=sys.stderr, flush=True
            )
            yield item
    finally:
        print("\r" + " " * (_BAR + 20) + "\r", end="", file=sys.stderr, flush=True)

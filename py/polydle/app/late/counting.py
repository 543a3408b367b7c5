"""Counts a series' stored results in short steps, so that years of them never block the page."""

from collections.abc import Iterator

from polydle.app.app import App
from polydle.game.puzzle import Puzzle
from polydle.game.stats import Stats
from polydle.saves.formats import Damaged
from polydle.saves.results import decode_result

_BYTES_A_STEP = 1200
"""About fifty results."""


def counting_stats(app: App, puzzle: Puzzle) -> Iterator[Stats | None]:
    """Yield None after each step, and last the statistics of the puzzle's series.

    They are remembered, and counted again only once the results or the date have changed.
    """
    results, series = app.data.results, puzzle.series
    today, text = app.today, results.lines(series)
    known = app.counted_stats.get(series)
    if known and known[:2] == (today, text):
        yield known[2]
        return
    stats = Stats(puzzle, [], today)
    try:
        for lines in _batches(text):
            stats.add([decode_result(line) for line in lines])
            yield None
    except Damaged:  # `all` warns the player, and keeps the results that can still be read.
        stats = Stats(puzzle, results.all(series), today)
    app.counted_stats[series] = (today, text, stats)
    yield stats


def _batches(text: str) -> Iterator[list[str]]:
    """The lines of a text, a few at a time. It cuts bytes, as MicroPython is slow to cut text."""
    data, start = text.encode(), 0
    while start < len(data):
        end = data.find(b"\n", start + _BYTES_A_STEP) + 1 or len(data)
        yield data[start:end].decode().split("\n")[:-1]
        start = end

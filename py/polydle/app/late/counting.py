"""Counts a series' stored results in short steps, so that years of them never block the page."""

from collections.abc import Iterator

from polydle.app.app import App
from polydle.game.puzzle import Puzzle
from polydle.game.stats import Stats
from polydle.saves.bulk import batches
from polydle.saves.formats import Damaged
from polydle.saves.results import decode_result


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
        for lines in batches(text, "\n"):
            stats.add([decode_result(line) for line in lines])
            yield None
    except Damaged:  # `all` warns the player, and keeps the results that can still be read.
        stats = Stats(puzzle, results.all(series), today)
    app.counted_stats[series] = (today, text, stats)
    yield stats

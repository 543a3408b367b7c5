"""Stored results: a text for each mode and size, with a line for each puzzle finished."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.game.calendar import is_date
from polydle.game.puzzle import SEED_PREFIX, Puzzle, known_puzzles
from polydle.game.result import Result
from polydle.i18n import _
from polydle.saves.bulk import batches
from polydle.saves.formats import Damaged, LinesFormat
from polydle.saves.store import Store

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

PREFIX = "results:"


def _to_version_2(lines: str) -> str:
    """Version 2 lets a line end with a race's hundredths. A line without them stays as it is."""
    return lines


FORMAT = LinesFormat(_to_version_2)
HEADER = FORMAT.header


def encode_result(result: Result) -> str:
    numbers = [int(result.won), result.guesses, result.seconds, result.strikes, result.hints]
    if result.hundredths is not None:
        numbers.append(result.hundredths)
    return "/".join([result.when] + [str(number) for number in numbers])


def decode_result(line: str) -> Result:
    when, *fields = line.split("/")
    if len(fields) not in (5, 6) or "" in fields or not _is_number("".join(fields)):
        raise Damaged
    won, guesses, seconds, strikes, hints = [int(field) for field in fields[:5]]
    hundredths = int(fields[5]) if len(fields) == 6 else None
    if won > 1 or (hundredths or 0) > 99 or not (when.startswith(SEED_PREFIX) or is_date(when)):
        raise Damaged
    return Result(when, won == 1, guesses, seconds, strikes, hints, hundredths)


def lines_starting(lines: str, start: str) -> list[str]:
    """Finds the lines that start with `start`, without splitting all the others."""
    pieces = ("\n" + lines).split("\n" + start)[1:]
    return [start + piece.partition("\n")[0] for piece in pieces]


class Results:
    """Finds and adds results by searching the text, so that years of others are not decoded."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def puzzles(self, date: str) -> list[Puzzle]:
        """That day's puzzle of each series that has results."""
        return known_puzzles([f"{series}/{date}" for series in self._store.names(PREFIX)])

    def has_any(self, series: str, dates: list[str]) -> bool:
        """Whether a series has a result on any of these dates."""
        text = self._store.get(PREFIX + series) or ""
        months = [month for month in {date[:8] for date in dates} if "\n" + month in text]
        return any(date[:8] in months and f"\n{date}/" in text for date in dates)

    def all(self, series: str) -> list[Result]:
        return self._read(series, lambda lines: lines.split("\n")[:-1])

    def each(self, series: str) -> Iterator[Result]:
        """The results of a series one at a time, for work in short steps. It skips damaged ones."""
        for lines in batches(self.lines(series), "\n"):
            for line in lines:
                try:
                    yield decode_result(line)
                except Damaged:
                    continue

    def matching(self, series: str, start: str) -> list[Result]:
        """The results whose line starts a certain way, such as with a month."""
        return self._read(series, lambda lines: lines_starting(lines, start))

    def lines(self, series: str) -> str:
        """All the results of a series, undecoded, each with its line break."""
        self._read(series, lambda _lines: [])  # This mends a text that was cut short.
        return FORMAT.body(self._store.get(PREFIX + series) or HEADER)

    def find(self, puzzle: Puzzle) -> Result | None:
        if f"\n{puzzle.when}/" not in (self._store.get(PREFIX + puzzle.series) or ""):
            return None
        found = self.matching(puzzle.series, puzzle.when + "/")
        return found[0] if found else None

    def record(self, puzzle: Puzzle, result: Result) -> bool:
        """Stores a result unless its puzzle has one, from any tab. Returns whether it did."""
        if puzzle.is_made:  # It does not count, because whoever made it knows its words.
            return False
        line = encode_result(result) + "\n"

        def change(text: str | None) -> str:
            lines = "" if text is None else FORMAT.body(text)
            return HEADER + lines + ("" if f"\n{puzzle.when}/" in "\n" + lines else line)

        first = not self.matching(puzzle.series, puzzle.when + "/")  # This mends damage too.
        if first:
            self._store.update(PREFIX + puzzle.series, puzzle.when, change)
        return first

    def append(self, series: str, lines: str) -> None:
        """Adds encoded results that are known to be new. Only an import's draft can know that."""
        text = HEADER + self.lines(series) + lines
        self._store.update(PREFIX + series, "append", lambda _stored: text)

    def _salvage(self, series: str, damaged: str) -> None:
        """Stores again the lines of a damaged text that can still be read."""
        lines = [line for line in damaged.split("\n")[1:-1] if _is_whole(line)]

        def change(text: str | None) -> str:
            known = "" if text is None else FORMAT.body(text)
            return HEADER + known + "".join([line + "\n" for line in _new(known, lines)])

        if lines:
            self._store.update(PREFIX + series, "salvage", change)

    def _read(self, series: str, choose: Callable[[str], list[str]]) -> list[Result]:
        """Decodes the lines that `choose` picks. A damaged text is set aside and salvaged."""

        seen: list[str] = []

        def decode(text: str) -> list[Result]:
            seen.append(text)
            return [decode_result(line) for line in choose(FORMAT.body(text))]

        key = PREFIX + series
        results = self._store.read(key, decode, _("Some of your results could not be read."))
        if results is None and seen and not self._store.is_newer(key):
            self._salvage(series, seen[0])
            return decode(self._store.get(key) or HEADER)
        return results or []


def _new(known: str, lines: list[str]) -> list[str]:
    """The lines for puzzles that have no result yet."""
    seen = {line.partition("/")[0] for line in known.split("\n")}
    new = []
    for line in lines:
        when = line.partition("/")[0]
        if when not in seen:
            seen.add(when)
            new.append(line)
    return new


def _is_whole(line: str) -> bool:
    try:
        decode_result(line)
    except Damaged:
        return False
    return True


def _is_number(text: str) -> bool:
    return len(text) < 50 and text.encode().isdigit()

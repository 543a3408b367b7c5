"""Stored results: a text for each mode and size, with a line for each puzzle finished."""

from __future__ import annotations

from polydle.app.vault import VERSION, Unreadable, Vault, check_version
from polydle.game.calendar import is_date
from polydle.game.puzzle import SEED_PREFIX, Puzzle
from polydle.game.stats import Result

PREFIX = "results:"
HEADER = f"version {VERSION}\n"


def encode_result(result: Result) -> str:
    numbers = (int(result.won), result.guesses, result.seconds, result.strikes, result.hints)
    return "/".join([result.when] + [str(number) for number in numbers]) + "\n"


def decode_results(text: str) -> list[Result]:
    _check_ends(text)
    return [_decode_line(line) for line in text.split("\n")[1:-1]]


def _check_ends(text: str) -> None:
    version = text[:20].partition("\n")[0].replace("version ", "")
    check_version(int(version) if _is_number(version) else None)
    if not (text.startswith(HEADER) and text.endswith("\n")):
        raise Unreadable


def _decode_line(line: str) -> Result:
    when, *fields = line.split("/")
    if len(fields) != 5 or "" in fields or not _is_number("".join(fields)):
        raise Unreadable
    if not (when.startswith(SEED_PREFIX) or is_date(when)):
        raise Unreadable
    won, guesses, seconds, strikes, hints = [int(field) for field in fields]
    return Result(when, won == 1, guesses, seconds, strikes, hints)


def _is_number(text: str) -> bool:
    return len(text) < 50 and text.encode().isdigit()


class Results:
    """One result can be found or added without decoding the years of them around it."""

    def __init__(self, vault: Vault) -> None:
        self._vault = vault

    def series(self) -> list[str]:
        """Each `MODE/N` that has results."""
        return self._vault.names(PREFIX)

    def all(self, series: str) -> list[Result]:
        try:
            return decode_results(self._text(series))
        except Unreadable as problem:
            return decode_results(self._salvage(series, problem))

    def matching(self, series: str, start: str) -> list[Result]:
        """The results whose line starts a certain way, such as with a month."""
        pieces = self._text(series).split("\n" + start)[1:]
        try:
            return [_decode_line(start + piece.partition("\n")[0]) for piece in pieces]
        except Unreadable as problem:
            self._salvage(series, problem)
            return self.matching(series, start)

    def find(self, puzzle: Puzzle) -> Result | None:
        found = self.matching(puzzle.series, puzzle.when + "/")
        return found[0] if found else None

    def record(self, puzzle: Puzzle, result: Result) -> None:
        """Only a puzzle's first result counts, whichever tab reports it."""
        if self.find(puzzle) is None:
            text = self._text(puzzle.series) + encode_result(result)
            self._vault.set(PREFIX + puzzle.series, text)

    def _text(self, series: str) -> str:
        text = self._vault.get(PREFIX + series) or HEADER
        try:
            _check_ends(text)
        except Unreadable as problem:
            return self._salvage(series, problem)
        return text

    def _salvage(self, series: str, problem: Unreadable) -> str:
        """Sets a damaged text aside and carries on with its whole lines."""
        key = PREFIX + series
        damaged = self._vault.get(key) or ""
        kept = [HEADER]
        for line in damaged.split("\n")[1:-1]:
            try:
                kept.append(encode_result(_decode_line(line)))
            except Unreadable:
                continue
        text = "".join(kept)
        self._vault.set_aside(key, "A record of your results", problem)
        self._vault.set(key, text)
        return text

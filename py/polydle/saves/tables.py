"""Stored tables of friends: for each puzzle, a line for each player's standing."""

from __future__ import annotations

from polydle.game.codes import leading_code
from polydle.game.puzzle import Puzzle
from polydle.game.result import Result
from polydle.game.standing import ID_LENGTH, Standing
from polydle.i18n import _
from polydle.saves.data import TABLE
from polydle.saves.formats import Damaged, LinesFormat
from polydle.saves.store import Store

PREFIX = TABLE
FORMAT = LinesFormat()
MOST_PLAYERS = 40
"""In one table. Past that, the games that arrived first are dropped."""
KEPT_TABLES = 200
KEPT_CHARACTERS = 400_000
"""Past either limit, the tables that have gone longest without a new game are dropped."""
_LONGEST_LINE = 800
_NUMBERS = 10


class Tables:
    def __init__(self, store: Store) -> None:
        self._store = store

    def of(self, puzzle: Puzzle) -> list[Standing]:
        """Every stored standing, even those of the player and of friends who were removed."""
        failure = _("Your friends' table for {title} could not be read.", title=puzzle.title())
        return (
            self._store.read(PREFIX + puzzle.key, lambda text: decode(text, puzzle), failure) or []
        )

    def add(self, puzzle: Puzzle, standings: list[Standing]) -> list[Standing]:
        """Joins standings to a table, and returns those of the players who were not in it."""

        def change(stored: str | None) -> str:
            return encode(joined(([] if stored is None else decode(stored, puzzle)) + standings))

        before = self.of(puzzle)
        after = joined(before + standings)
        if encode(after) != encode(before):
            self._store.update(PREFIX + puzzle.key, encode(standings), change)
        known = [standing.player for standing in before]
        return [standing for standing in after if standing.player not in known]

    def remove(self, puzzle: Puzzle, player: str) -> None:
        before = self.of(puzzle)
        kept = [standing for standing in before if standing.player != player]
        if before and not kept:
            self._store.remove(PREFIX + puzzle.key)
        elif len(kept) < len(before):
            self._store.update(PREFIX + puzzle.key, "less " + player, lambda _stored: encode(kept))

    def latest_first(self) -> list[tuple[int, str, int]]:
        """For each table: when its last game arrived, its puzzle's key, and its length."""
        found = []
        for key in self._store.names(PREFIX):
            text = self._store.get(PREFIX + key) or ""
            arrived = text[len(FORMAT.header) :].partition("/")[0]
            if text.startswith(FORMAT.header) and _is_number(arrived):
                found.append((int(arrived), key, len(text)))
        return sorted(found, reverse=True)

    def trim(self) -> None:
        size = 0
        for place, (_arrived, key, length) in enumerate(self.latest_first()):
            size += length
            if place >= KEPT_TABLES or size > KEPT_CHARACTERS:
                self._store.remove(PREFIX + key)


def joined(standings: list[Standing]) -> list[Standing]:
    """One standing for each player, the latest first. The order given makes no difference.

    A player's own word beats another's, then a game with its moves, and then the later arrival.
    """
    best: dict[str, Standing] = {}
    for standing in standings:
        best[standing.player] = max(standing, best.get(standing.player, standing), key=_worth)
    return sorted(best.values(), key=lambda one: (-one.arrived, one.player))[:MOST_PLAYERS]


def _worth(standing: Standing) -> tuple[bool, bool, int, str]:
    return standing.is_first_hand, bool(standing.moves), standing.arrived, line_of(standing)


def encode(standings: list[Standing]) -> str:
    return FORMAT.header + "".join([line_of(standing) + "\n" for standing in standings])


def line_of(standing: Standing) -> str:
    result = standing.result
    numbers = [standing.arrived, int(standing.is_first_hand), standing.difficulty, standing.solved]
    numbers += [int(result.won), result.guesses, result.seconds, result.strikes, result.hints]
    numbers.append(0 if result.hundredths is None else result.hundredths + 1)
    return "/".join(list(map(str, numbers)) + [standing.player, standing.moves, standing.name])


def decode(text: str, puzzle: Puzzle) -> list[Standing]:
    lines = FORMAT.body(text).split("\n", MOST_PLAYERS)
    if lines.pop():
        raise Damaged
    return [_standing(line, puzzle) for line in lines]


def _standing(line: str, puzzle: Puzzle) -> Standing:
    fields = line.split("/", _NUMBERS + 2)
    is_whole = len(fields) == _NUMBERS + 3 and len(line) <= _LONGEST_LINE
    if not (is_whole and all(map(_is_number, fields[:_NUMBERS]))):
        raise Damaged
    arrived, first_hand, difficulty, solved, won, guesses, seconds, strikes, hints, fraction = map(
        int, fields[:_NUMBERS]
    )
    player, moves, name = fields[_NUMBERS:]
    hundredths = fraction - 1 if fraction else None
    result = Result(puzzle.when, won == 1, guesses, seconds, strikes, hints, hundredths)
    standing = Standing(player, name, result, solved, difficulty, moves)
    standing.arrived, standing.is_first_hand = arrived, first_hand == 1
    are_codes = len(player) == ID_LENGTH and leading_code(player + moves) == player + moves
    if not (are_codes and fraction <= 100 and standing.is_possible(puzzle)):
        raise Damaged
    return standing


def _is_number(text: str) -> bool:
    return len(text) < 13 and text.encode().isdigit()

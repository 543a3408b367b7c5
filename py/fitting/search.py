"""Refit the numbers in `polydle.search.fewest.tuning`, from games that the solver plays.

PYTHONPATH=py python -m fitting.search [--games 200] [--seed TEXT]

The hidden answers are drawn from the solver's own prior, so no outside list is needed.
"""

import argparse
import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np

from polydle.protocol import Suggestion
from polydle.search.core.arrays import finish
from polydle.search.core.pool import Pool, wordle_pool
from polydle.search.core.position import Position
from polydle.search.fewest.effort import USUAL
from polydle.search.fewest.one_board.lookahead import likelier_in_group
from polydle.search.fewest.tuning import Tuning
from polydle.search.ranking import rank
from polydle.words.builtin import load_dictionary
from polydle.words.clues import score

_BOARDS = (2, 4, 8, 16)
_CROWDS = (0, 1, 2, 4, 8, 15, 30, 60, 120, 250, 500)
_CLUMSINESS = [hundredths / 100 for hundredths in range(51)]
_WORTHS = {"worth_of_a_bit": (0, 0.1, 0.25, 0.5, 1), "worth_of_a_letter": (0, 0.05, 0.1, 0.2, 0.4)}


class Turn(NamedTuple):
    """One move of a game that the solver played."""

    position: Position
    move: Suggestion
    taken: int
    """The guesses that the game really took from here, this one included."""


class SelfPlay:
    """Plays games with the current solver. Openers and answers are drawn by word weight."""

    def __init__(self, pool: Pool, seed: str) -> None:
        self._pool = pool
        self._random = random.Random(seed)

    def many_boards(self, boards: int) -> list[Turn]:
        """Play one game, and return the turns whose move was chosen by rollouts.

        Those are the turns with several boards open and no certain win.
        """
        hidden = self._hidden(boards)
        turns = _play(self._opened(hidden), hidden)
        return [turn for turn in turns if turn.position.open_boards > 1 and turn.move["win"] < 0.99]

    def unlikely_word(self) -> tuple[int, int] | None:
        """Play one game whose answer is too unlikely for the search to consider exactly.

        Return how many likelier words share its first clue, and how many guesses it took. Return
        None if there is no such word, or if the first move found it.
        """
        position = self._opened(self._hidden(1))
        unlikely = range(USUAL.likely(position.weights), len(position.words))
        if not unlikely:
            return None
        (at,) = self._random.choices(unlikely, position.weights[unlikely.start :].tolist())
        first, *later = _play(position, [self._pool.words[position.words[at]]])
        ahead = likelier_in_group(position.patterns(first.move["word"]))
        return (int(ahead[at]), first.taken) if later else None

    def _hidden(self, count: int) -> list[str]:
        words: dict[str, None] = {}
        weights = self._pool.weights.tolist()
        while len(words) < count:
            words[self._random.choices(self._pool.words, weights)[0]] = None
        return list(words)

    def _opened(self, hidden: list[str]) -> Position:
        (opener,) = self._hidden(1)
        return _after(Position.start(self._pool, len(hidden)), opener, hidden)


def fit_crowds(words: Sequence[tuple[int, int]]) -> Mapping[tuple[int, ...], float]:
    """Return the mean squared error of `Tuning.rough_guesses` for each choice of `crowds`.

    `words` holds results of `SelfPlay.unlikely_word`.
    """
    ahead, taken = np.array(words).T
    return {
        crowds: float(((Tuning(crowds=crowds).rough_guesses(ahead) - taken) ** 2).mean())
        for crowds in combinations(_CROWDS, len(Tuning().crowds))
    }


def fit_clumsiness(misses: Sequence[tuple[float, float]]) -> Mapping[float, float]:
    """Return the mean squared error of `Tuning.real_misses` for each value of `clumsiness`.

    Each pair in `misses` is the number that rollouts predicted, and the number really played.
    """
    simulated, real = np.array(misses).T
    return {
        value: float(((Tuning(clumsiness=value).real_misses(simulated) - real) ** 2).mean())
        for value in _CLUMSINESS
    }


def fit_worth(name: str, positions: Sequence[Position]) -> Mapping[float, float]:
    """Return, for each value of the named setting, the mean expected misses of the move chosen."""
    costs = {}
    for value in _WORTHS[name]:
        tuning = replace(Tuning(), **{name: value})  # type: ignore[arg-type]
        moves = [_move(position, tuning) for position in positions]
        costs[value] = fmean(
            move["expected"] - position.open_boards
            for move, position in zip(moves, positions, strict=True)
        )
    return costs


def _later_misses(turn: Turn) -> tuple[float, float]:
    """Return the misses after a turn's move: as its rollouts predicted, and as really played.

    A miss is a guess that solves no board. The current correction for clumsiness is undone.
    """
    before = turn.position.open_boards + 1 - turn.move["win"]
    scaled = turn.move["expected"] - before
    return scaled / (1 - Tuning().clumsiness * scaled), turn.taken - before


def _play(position: Position, hidden: list[str]) -> list[Turn]:
    """Play a position out with the solver's first choices, and return every turn."""
    played = []
    while position.open_boards:
        played.append((position, move := _move(position, Tuning())))
        position = _after(position, move["word"], hidden)
    return [Turn(*turn, taken=len(played) - at) for at, turn in enumerate(played)]


def _move(position: Position, tuning: Tuning) -> Suggestion:
    return finish(rank(position, limit=1, effort=replace(USUAL, tuning=tuning)))[0]


def _after(position: Position, guess: str, hidden: list[str]) -> Position:
    return position.after(guess, [score(guess, word) for word in hidden])


def report(pool: Pool, games: int, seed: str) -> Iterator[str]:
    """Yield the table for docs/benchmarks.md: each number's current and refitted value."""

    def row(name: str, losses: Mapping[Any, float], samples: str) -> str:
        now, best = getattr(Tuning(), name), min(losses, key=losses.__getitem__)
        figures = [
            f"{value} ({losses[value]:.4f})" if value in losses else str(value)
            for value in (now, best)
        ]
        return " | ".join([f"| `{name}`", *figures, f"{samples} |"])

    yield "| Number | In use (loss) | Refitted (loss) | Sample |\n|---|---|---|---|"
    self_play = SelfPlay(pool, seed)
    if words := [word for _ in range(4 * games) if (word := self_play.unlikely_word())]:
        yield row("crowds", fit_crowds(words), f"{len(words):,} unlikely words")
    played = [self_play.many_boards(_BOARDS[game % len(_BOARDS)]) for game in range(games)]
    if misses := [_later_misses(turn) for turns in played for turn in turns]:
        yield row("clumsiness", fit_clumsiness(misses), f"{len(misses):,} turns")
        positions = [turns[0].position for turns in played if turns]
        for name in _WORTHS:
            yield row(name, fit_worth(name, positions), f"{len(positions):,} positions")


def main() -> None:
    parser = argparse.ArgumentParser(prog="fitting.search", description="Refit Fewest's numbers.")
    parser.add_argument("--games", type=int, default=200, metavar="K", help="default: 200")
    parser.add_argument("--seed", default="0", metavar="TEXT", help="chooses the games")
    options = parser.parse_args()
    if options.games < 1:
        parser.error("--games must be at least 1")
    for line in report(wordle_pool(load_dictionary()), options.games, options.seed):
        print(line, flush=True)


if __name__ == "__main__":
    main()

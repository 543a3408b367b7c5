"""The game tree of one board, searched by branch and bound.

The cost of a group of words is the weighted sum of the guesses that each will take. The floor of
a guess is its cost if the guess after it told all the rest apart. Floors say which guesses to
try, in what order, and when to stop. Weights are whole numbers, so all of this is exact.
"""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias, TypeVar

import numpy as np

from polydle.search.arrays import Floats, Indices, Mask, Work
from polydle.search.outlook import OVERRUN
from polydle.search.patterns import CLUES, WON
from polydle.search.position import Position
from polydle.search.splits import leading_weight

_FEW = 12
_WORK_TO_START_A_SCAN = 20_000
_Weight = TypeVar("_Weight", float, Floats)

Group: TypeAlias = tuple[int, ...]
"""Words that the clues leave together, each by its rank in likelihood, the likeliest first."""


class Cost(NamedTuple):
    total: float
    """Weight times guesses, with OVERRUN more for each word that runs past the limit."""
    overrun: float
    """The weight of the words that do."""


class Node(NamedTuple):
    group: Group
    probes: Indices
    """The columns of the tree's probes that hard mode still allows."""
    left: int
    """Guesses to go before the limit."""


class Move(NamedTuple):
    floor: float
    guess: int
    patterns: bytes
    """What the guess gets from each of the tree's words."""


class Tree:
    """What it finds for a guess never depends on what it was asked before."""

    def __init__(self, position: Position, words: Indices, probes: Indices, width: int) -> None:
        self.work = 0
        self._pool = position.pool
        self._hard = position.hard
        self._words = words
        self._probes = probes
        self._width = width
        self._weights = self._pool.weights[words]
        self._weight_of: list[float] = self._weights.tolist()
        self._by_probe = self._pool.scorer.block(words, probes)
        self._by_word = self._pool.scorer.block(words, words)
        self._patterns_of = [column.tobytes() for column in self._by_word.T.copy()]
        self._root = Node(tuple(range(len(words))), np.arange(len(probes)), position.guesses_left)
        self._known: dict[tuple[Group, int, bytes], Cost] = {}

    def first_moves(self, choices: Mask, count: int) -> dict[int, float]:
        """The `count` of `choices` with the lowest floors, and those floors."""
        guesses, floors = self._floors(self._root)
        moves: dict[int, float] = {}
        for at in np.argsort(floors, kind="stable").tolist():
            if choices[guesses[at]]:
                moves.setdefault(int(guesses[at]), float(floors[at]))
            if len(moves) == count:
                break
        return moves

    def cost_of(self, guess: str, patterns: bytes) -> Work[Cost]:
        """The cost of starting with `guess`, given its pattern for each of the tree's words."""
        return self._play(self._root, guess, _split(self._root.group, patterns), np.inf)

    def _play(self, node: Node, guess: str, groups: dict[int, Group], beat: float) -> Work[Cost]:
        """The cost of a guess that makes these groups. It gives up on reaching `beat`."""
        total = overrun = 0.0
        unsettled = []
        for pattern, group in groups.items():
            mass = sum([self._weight_of[word] for word in group])
            total += mass
            if pattern != WON:
                floor = self._perfect(group, mass, node.left - 1)
                late = mass if node.left == 1 else 0
                total += floor.total + OVERRUN * late
                overrun += floor.overrun + late
                if len(group) > 2:
                    unsettled.append((-len(group), pattern, floor))
        for _, pattern, floor in sorted(unsettled):
            if total >= beat:
                break
            child = Node(groups[pattern], self._allowed(node, guess, pattern), node.left - 1)
            cost = yield from self._solve(child)
            total += cost.total - floor.total
            overrun += cost.overrun - floor.overrun
        return Cost(total, overrun)

    def _perfect(self, group: Group, mass: float, left: int) -> Cost:
        """The cost if the likeliest word tells all the others apart, as it does in a pair."""
        others = mass - self._weight_of[group[0]]
        overrun = others if left == 1 else 0
        return Cost(mass + others + OVERRUN * overrun, overrun)

    def _allowed(self, node: Node, guess: str, pattern: int) -> Indices:
        if not self._hard:
            return node.probes
        obeying = self._pool.scorer.obeying(guess, CLUES[pattern], self._probes[node.probes])
        return node.probes[obeying]

    def _solve(self, node: Node) -> Work[Cost]:
        """The least cost found. A small group is often settled by one of its own words."""
        key = (node.group, node.left, node.probes.tobytes() if self._hard else b"")
        if key not in self._known:
            best = Cost(np.inf, 0)
            if len(node.group) <= _FEW:
                best = yield from self._best_of(node, self._own_moves(node), best)
            mass = sum([self._weight_of[word] for word in node.group])
            if best.total > _floor(node.left, mass, mass, 0):
                best = yield from self._best_of(node, self._scanned_moves(node), best)
                yield
            self._known[key] = best
        return self._known[key]

    def _best_of(self, node: Node, moves: Iterable[Move], best: Cost) -> Work[Cost]:
        for floor, guess, patterns in moves:
            if floor >= best.total:
                break
            groups = _split(node.group, patterns)
            if len(groups) > 1:
                cost = yield from self._play(node, self._pool.words[guess], groups, best.total)
                best = cost if cost.total < best.total else best
        return best

    def _own_moves(self, node: Node) -> list[Move]:
        """The best of a group's own words. For so few, plain Python is quicker than NumPy."""
        lightest_first = [(word, self._weight_of[word]) for word in reversed(node.group)]
        mass = sum([weight for _, weight in lightest_first])
        moves = []
        for guess in node.group:
            patterns = self._patterns_of[guess]
            leading = sum({patterns[word]: weight for word, weight in lightest_first}.values())
            floor = _floor(node.left, mass, leading, self._weight_of[guess])
            moves.append(Move(floor, self._words[guess], patterns))
        return sorted(moves)[: self._width]

    def _scanned_moves(self, node: Node) -> Iterable[Move]:
        guesses, floors = self._floors(node)
        for at in _lowest(floors, self._width):
            if at < len(node.group):
                patterns = self._patterns_of[node.group[at]]
            else:
                patterns = self._by_probe[:, node.probes[at - len(node.group)]].tobytes()
            yield Move(floors[at], guesses[at], patterns)

    def _floors(self, node: Node) -> tuple[Indices, Floats]:
        """The node's own words and then its probes, with the floor of each."""
        rows = np.array(node.group)
        by_probe, probes = self._by_probe[rows], self._probes
        if len(node.probes) < len(probes):
            by_probe, probes = by_probe[:, node.probes], probes[node.probes]
        block = np.concatenate((self._by_word[rows[:, None], rows], by_probe), axis=1)
        self.work += block.size + _WORK_TO_START_A_SCAN
        weights = self._weights[rows]
        winning = np.concatenate((weights, np.zeros(len(probes))))
        floors = _floor(node.left, weights.sum(), leading_weight(block, weights), winning)
        return np.concatenate((self._words[rows], probes)), floors


def _floor(left: int, mass: float, leading: _Weight, winning: _Weight) -> _Weight:
    """The cost if `winning` falls to this guess, the rest of `leading` to the next, then all."""
    second = 2 + OVERRUN * (left == 1)
    third = 3 + OVERRUN * (1 <= left <= 2)
    return third * mass - (third - second) * leading - (second - 1) * winning


def _lowest(floors: Floats, count: int) -> list[int]:
    """Where the `count` lowest floors are, the earlier of equals first."""
    bar = np.partition(floors, count - 1)[count - 1] if count < len(floors) else np.inf
    low = np.flatnonzero(floors <= bar)
    places: list[int] = low[np.argsort(floors[low], kind="stable")[:count]].tolist()
    return places


def _split(group: Group, patterns: bytes) -> dict[int, Group]:
    groups: dict[int, Group] = {}
    for word in group:
        groups[patterns[word]] = (*groups.get(patterns[word], ()), word)
    return groups

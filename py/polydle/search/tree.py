"""The game tree of one board, searched by branch and bound.

The cost of a group of words is the weighted sum of the guesses that each will take. The floor of
a guess is its cost if the guess after it told all the rest apart. Floors say which guesses to
try, in what order, and when to stop. Weights are whole numbers, so all of this is exact.
"""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias, TypeVar

import numpy as np

from polydle.search.arrays import Floats, Indices, Mask, Work
from polydle.search.demands import Referee, demands
from polydle.search.effort import Effort
from polydle.search.outlook import OVERRUN
from polydle.search.patterns import WON
from polydle.search.position import Position
from polydle.search.splits import leading_weight

_FEW = 12
_COLUMNS = 256
_WORK_TO_START_A_SCAN = 20_000
_WORK_TO_PLAY_A_WORD = 1000
_Weight = TypeVar("_Weight", float, Floats)

Group: TypeAlias = tuple[int, ...]
"""Words that the clues leave together, each by its rank in likelihood, the likeliest first."""
Groups: TypeAlias = dict[int, list[int]]
"""The group that gives each pattern."""


class Cost(NamedTuple):
    total: float
    """Weight times guesses, with OVERRUN more for each word that runs past the limit."""
    overrun: float
    """The weight of the words that do."""


class Node(NamedTuple):
    group: Group
    demanded: frozenset[int]
    """What hard mode has come to demand since the root."""
    left: int
    """Guesses to go before the limit."""


class Move(NamedTuple):
    floor: float
    guess: str
    patterns: memoryview
    """What the guess gets from each of the tree's words."""


class Tree:
    """What it finds for a guess never depends on what it was asked before."""

    def __init__(self, position: Position, words: Indices, probes: Indices, effort: Effort) -> None:
        self.work = 0
        self._pool = position.pool
        self._hard = position.hard
        self._words = words
        self._probes = probes
        self._all = np.arange(len(probes))
        self._referee = Referee(self._pool.scorer, probes)
        self._effort = effort
        self._spellings = [self._pool.words[word] for word in words.tolist()]
        self._weights = self._pool.weights[words]
        self._weight_of: list[float] = self._weights.tolist()
        addends = self._pool.scorer.against(words)
        self._by_probe = addends.patterns(probes).T.copy()
        self._by_word = addends.patterns(words)
        self._root = Node(tuple(range(len(words))), frozenset(), position.guesses_left)
        self._known: dict[Node, Cost] = {}

    def first_moves(self, choices: Mask, count: int) -> Work[dict[int, float]]:
        """The `count` of `choices` with the lowest floors, and those floors."""
        guesses = np.concatenate((self._words, self._probes))
        floors = yield from self._root_floors()
        moves: dict[int, float] = {}
        for at in np.argsort(floors, kind="stable").tolist():
            if choices[guesses[at]]:
                moves.setdefault(int(guesses[at]), float(floors[at]))
            if len(moves) == count:
                break
        return moves

    def cost_of(self, guess: str, patterns: memoryview) -> Work[Cost]:
        """The cost of starting with `guess`, given its pattern for each of the tree's words."""
        return self._play(self._root, guess, _split(self._root.group, patterns), np.inf)

    def _play(self, node: Node, guess: str, groups: Groups, beat: float) -> Work[Cost]:
        """The cost of a guess that makes these groups. It gives up on reaching `beat`."""
        self.work += _WORK_TO_PLAY_A_WORD * len(node.group)
        weight_of = self._weight_of
        mass = sum([weight_of[word] for word in node.group])
        leading = sum([weight_of[group[0]] for group in groups.values()])
        winning = weight_of[groups[WON][0]] if WON in groups else 0
        total = _floor(node.left, mass, leading, winning)
        overrun = _least_overrun(node.left, mass, leading, winning)
        # The floor is exact for a word alone and for a pair, so only larger groups need a search.
        for group in sorted([group for group in groups.values() if len(group) > 2], key=len)[::-1]:
            if total >= beat:
                break
            child = Node(tuple(group), self._demanded(node, guess, group[0]), node.left - 1)
            excess = self._known.get(child) or (yield from self._solve(child))
            total += excess.total
            overrun += excess.overrun
        return Cost(total, overrun)

    def _demanded(self, node: Node, guess: str, word: int) -> frozenset[int]:
        if not self._hard:
            return node.demanded
        return node.demanded | demands(guess, self._spellings[word])

    def _solve(self, node: Node) -> Work[Cost]:
        """The least cost found, beyond what it would be if the likeliest word told all apart."""
        mass = sum([self._weight_of[word] for word in node.group])
        likeliest = self._weight_of[node.group[0]]
        ideal = _floor(node.left, mass, mass, likeliest)
        patterns = self._by_word[node.group[0]].data
        excess = Cost(0, 0)
        if len({patterns[word] for word in node.group}) < len(node.group):
            best = Cost(np.inf, 0)
            if len(node.group) <= _FEW:
                best = yield from self._best_of(node, self._own_moves(node, mass), best)
            if best.total > _floor(node.left, mass, mass, 0):  # so a probe might do better
                best = yield from self._best_of(node, self._scanned_moves(node), best)
                yield
            overrun = _least_overrun(node.left, mass, mass, likeliest)
            excess = Cost(best.total - ideal, best.overrun - overrun)
        self._known[node] = excess
        return excess

    def _best_of(self, node: Node, moves: Iterable[Move], best: Cost) -> Work[Cost]:
        for tried, (floor, guess, patterns) in enumerate(moves):
            if floor >= best.total or (tried >= self._effort.later and not best.overrun):
                break
            groups = _split(node.group, patterns)
            if len(groups) > 1:
                cost = yield from self._play(node, guess, groups, best.total)
                best = cost if cost.total < best.total else best
        return best

    def _own_moves(self, node: Node, mass: float) -> list[Move]:
        """The best of a group's own words. For so few, plain Python is quicker than NumPy."""
        lightest_first = [(word, self._weight_of[word]) for word in reversed(node.group)]
        moves = []
        for guess in node.group:
            patterns = self._by_word[guess].data
            leading = sum({patterns[word]: weight for word, weight in lightest_first}.values())
            floor = _floor(node.left, mass, leading, self._weight_of[guess])
            moves.append(Move(floor, self._spellings[guess], patterns))
        return sorted(moves, key=lambda move: move.floor)[: self._effort.later]

    def _scanned_moves(self, node: Node) -> Iterable[Move]:
        columns = self._columns(node)
        floors = self._floors(node, columns)
        for at in _lowest(floors, self._effort.in_danger):
            if at < len(node.group):
                word = node.group[at]
                yield Move(floors[at], self._spellings[word], self._by_word[word].data)
            else:
                column = columns[at - len(node.group)]
                probe = self._pool.words[self._probes[column]]
                yield Move(floors[at], probe, self._by_probe[:, column].data)

    def _columns(self, node: Node) -> Indices:
        """Those of the tree's probes that may be played."""
        return np.flatnonzero(self._referee.allowed(node.demanded)) if node.demanded else self._all

    def _root_floors(self) -> Work[Floats]:
        """`_floors` at the root, with pauses, as there it may cover thousands of words."""
        leading = []
        for block in (self._by_word.T, self._by_probe):
            for start in range(0, block.shape[1], _COLUMNS):
                leading.append(leading_weight(block[:, start : start + _COLUMNS], self._weights))
                yield
        winning = np.concatenate((self._weights, np.zeros(len(self._probes))))
        self.work += len(self._words) * len(winning) + _WORK_TO_START_A_SCAN
        return _floor(self._root.left, self._weights.sum(), np.concatenate(leading), winning)

    def _floors(self, node: Node, columns: Indices) -> Floats:
        """The floor of each of the node's own words, and then of each of these probes."""
        rows = np.array(node.group)
        by_probe = self._by_probe[rows]
        if len(columns) < len(self._probes):
            by_probe = by_probe[:, columns]
        block = np.concatenate((self._by_word[rows, rows[:, None]], by_probe), axis=1)
        self.work += block.size + _WORK_TO_START_A_SCAN
        weights = self._weights[rows]
        winning = np.concatenate((weights, np.zeros(len(columns))))
        return _floor(node.left, weights.sum(), leading_weight(block, weights), winning)


def _floor(left: int, mass: float, leading: _Weight, winning: _Weight) -> _Weight:
    """The cost if `winning` falls to this guess, the rest of `leading` to the next, then all."""
    second = 2 + OVERRUN * (left == 1)
    third = 3 + OVERRUN * (1 <= left <= 2)
    return third * mass - (third - second) * leading - (second - 1) * winning


def _least_overrun(left: int, mass: float, leading: float, winning: float) -> float:
    """The weight that runs past the limit even so."""
    return mass - winning if left == 1 else mass - leading if left == 2 else 0


def _lowest(floors: Floats, count: int) -> list[int]:
    """Where the `count` lowest floors are, the earlier of equals first."""
    bar = np.partition(floors, count - 1)[count - 1] if count < len(floors) else np.inf
    low = np.flatnonzero(floors <= bar)
    places: list[int] = low[np.argsort(floors[low], kind="stable")[:count]].tolist()
    return places


def _split(group: Group, patterns: memoryview) -> Groups:
    groups: Groups = {}
    for word in group:
        groups.setdefault(patterns[word], []).append(word)
    return groups

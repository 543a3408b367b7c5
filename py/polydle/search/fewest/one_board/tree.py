"""The game tree of one board, searched by branch and bound.

The cost of a group of words is the weighted sum of the guesses that each will take. A guess has a
*lower bound*: its cost if the guess after it won on the likeliest word of each group and told all
the rest apart. Guesses are played out in order of their bounds, and once a bound is no lower than
the best cost found, no later guess can win. Weights are whole numbers, so all of this is exact.

Three sums of weight give a bound: `mass` is that of all the words, `leading` that of the likeliest
word of each group, and `winning` that of the guess itself, if it is a candidate.
"""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias, TypeVar

import numpy as np

from polydle.search.core.arrays import Floats, Indices, Mask, Work
from polydle.search.core.hard_mode import Demands, HardModeFilter
from polydle.search.core.position import Position
from polydle.search.fewest.effort import Effort
from polydle.search.fewest.forecast import OVERRUN
from polydle.search.fewest.one_board.splits import leading_weight
from polydle.words.hard_mode import NORMAL
from polydle.words.nouns import Word

_FEW = 12
"""In a group this small, its own words are tried before any probe is looked for."""
_COLUMNS = 256
_WORK_TO_START_A_SCAN = 20_000
_WORK_TO_PLAY_A_WORD = 1000
_Weight = TypeVar("_Weight", float, Floats)

Group: TypeAlias = tuple[int, ...]
"""Words that the clues leave together, each by its rank in likelihood, the likeliest first."""
Groups: TypeAlias = dict[int, list[int]]
"""A group's words, split by the pattern that each gives a guess."""


class Cost(NamedTuple):
    """What it takes to finish from some point, summed over the words by their weight."""

    total: float
    """Weight times guesses, with OVERRUN more for each word that runs past the limit."""
    overrun: float
    """The weight of the words that run past the limit."""


class Node(NamedTuple):
    """A point in the game: the words left, and what limits the guesses from there."""

    group: Group
    demanded: Demands
    """The traits that hard mode requires of a guess, because of the guesses since the root."""
    left: int
    """Guesses to go before the limit."""


class Move(NamedTuple):
    """A guess to try at a node, with the lower bound on its cost."""

    bound: float
    guess: Word
    patterns: memoryview
    """The pattern that the guess gets from each of the tree's words."""


class Tree:
    """The search of one board. A guess's cost never depends on what was searched before it."""

    def __init__(self, position: Position, words: Indices, probes: Indices, effort: Effort) -> None:
        self.work = 0
        """Roughly how many patterns it has examined."""
        self._pool = position.pool
        self._difficulty = position.difficulty
        self._span, self._won = self._pool.scorer.span, self._pool.scorer.won
        self._words = words
        self._probes = probes
        self._all = np.arange(len(probes))
        self._filter = HardModeFilter(self._pool.scorer, probes)
        self._effort = effort
        self._text_of = [self._pool.words[word] for word in words.tolist()]
        self._weights = self._pool.weights[words]
        self._weight_of: list[float] = self._weights.tolist()
        table = self._pool.scorer.against(words)
        self._by_probe = table.patterns(probes).T.copy()
        self._by_word = table.patterns(words)
        self._root = Node(tuple(range(len(words))), frozenset(), position.guesses_left)
        self._known: dict[Node, Cost] = {}
        """A transposition table, as different guesses often leave the same group."""

    def first_moves(self, choices: Mask, count: int, handicaps: Floats) -> Work[dict[int, float]]:
        """The `count` best of `choices` by lower bound plus handicap, each with its lower bound."""
        guesses = np.concatenate((self._words, self._probes))
        bounds = yield from self._root_bounds()
        moves: dict[int, float] = {}
        for at in np.argsort(bounds + handicaps[guesses], kind="stable").tolist():
            if choices[guesses[at]]:
                moves.setdefault(int(guesses[at]), float(bounds[at]))
            if len(moves) == count:
                break
        return moves

    def cost_of(self, guess: Word, patterns: memoryview) -> Work[Cost]:
        """The cost of starting with `guess`, given its pattern for each of the tree's words."""
        return self._play(self._root, guess, _split(self._root.group, patterns), np.inf)

    def _play(self, node: Node, guess: Word, groups: Groups, beat: float) -> Work[Cost]:
        """The cost of a guess that makes these groups. It stops early once that reaches `beat`."""
        self.work += _WORK_TO_PLAY_A_WORD * len(node.group)
        weight_of = self._weight_of
        mass = sum([weight_of[word] for word in node.group])
        leading = sum([weight_of[group[0]] for group in groups.values()])
        winning = weight_of[groups[self._won][0]] if self._won in groups else 0
        total = _lower_bound(node.left, mass, leading, winning)
        overrun = _least_overrun(node.left, mass, leading, winning)
        # The bound is exact for a word alone and for a pair, so only larger groups need a search.
        for group in sorted([group for group in groups.values() if len(group) > 2], key=len)[::-1]:
            if total >= beat:
                break
            child = Node(tuple(group), self._demanded(node, guess, group[0]), node.left - 1)
            excess = self._known.get(child) or (yield from self._solve(child))
            total += excess.total
            overrun += excess.overrun
        return Cost(total, overrun)

    def _demanded(self, node: Node, guess: Word, word: int) -> Demands:
        """What hard mode requires after `guess`, in the group that holds `word`."""
        if self._difficulty == NORMAL:
            return node.demanded
        return node.demanded | self._filter.demands(guess, self._text_of[word])

    def _solve(self, node: Node) -> Work[Cost]:
        """How much more a node's best move costs than the ideal.

        Ideally its likeliest word would tell all the others apart, which is what the parent's lower
        bound has already counted.
        """
        mass = sum([self._weight_of[word] for word in node.group])
        likeliest = self._weight_of[node.group[0]]
        ideal = _lower_bound(node.left, mass, mass, likeliest)
        patterns = self._by_word[node.group[0]].data
        excess = Cost(0, 0)
        if len({patterns[word] for word in node.group}) < len(node.group):
            best = Cost(np.inf, 0)
            if len(node.group) <= _FEW:
                best = yield from self._best_of(node, self._own_moves(node, mass), best)
            if best.total > _lower_bound(node.left, mass, mass, 0):  # so a probe might do better
                best = yield from self._best_of(node, self._scanned_moves(node), best)
                yield
            overrun = _least_overrun(node.left, mass, mass, likeliest)
            excess = Cost(best.total - ideal, best.overrun - overrun)
        self._known[node] = excess
        return excess

    def _best_of(self, node: Node, moves: Iterable[Move], best: Cost) -> Work[Cost]:
        """The least of `best` and the costs of `moves`, which come in order of their bounds."""
        for tried, (bound, guess, patterns) in enumerate(moves):
            has_tried_enough = tried >= self._effort.later and not best.overrun
            if bound >= best.total or has_tried_enough:
                break
            groups = _split(node.group, patterns)
            if len(groups) > 1:
                cost = yield from self._play(node, guess, groups, best.total)
                best = cost if cost.total < best.total else best
        return best

    def _own_moves(self, node: Node, mass: float) -> list[Move]:
        """The moves with the lowest bounds among a small group's own words.

        For so few, plain Python is quicker than NumPy.
        """
        lightest_first = [(word, self._weight_of[word]) for word in reversed(node.group)]
        moves = []
        for guess in node.group:
            patterns = self._by_word[guess].data
            leading = sum({patterns[word]: weight for word, weight in lightest_first}.values())
            bound = _lower_bound(node.left, mass, leading, self._weight_of[guess])
            moves.append(Move(bound, self._text_of[guess], patterns))
        return sorted(moves, key=lambda move: move.bound)[: self._effort.later]

    def _scanned_moves(self, node: Node) -> Iterable[Move]:
        """The moves with the lowest bounds, among the group's words and every allowed probe."""
        columns = self._columns(node)
        bounds = self._bounds(node, columns)
        for at in _lowest(bounds, self._effort.in_danger):
            if at < len(node.group):
                word = node.group[at]
                yield Move(bounds[at], self._text_of[word], self._by_word[word].data)
            else:
                column = columns[at - len(node.group)]
                probe = self._pool.words[self._probes[column]]
                yield Move(bounds[at], probe, self._by_probe[:, column].data)

    def _columns(self, node: Node) -> Indices:
        """Which of the tree's probes may be played at a node, as columns of `_by_probe`."""
        return np.flatnonzero(self._filter.allowed(node.demanded)) if node.demanded else self._all

    def _root_bounds(self) -> Work[Floats]:
        """`_bounds` at the root, with pauses, as there it may cover thousands of words."""
        leading = []
        for block in (self._by_word.T, self._by_probe):
            for start in range(0, block.shape[1], _COLUMNS):
                columns = block[:, start : start + _COLUMNS]
                leading.append(leading_weight(columns, self._weights, self._span))
                yield
        winning = np.concatenate((self._weights, np.zeros(len(self._probes))))
        self.work += len(self._words) * len(winning) + _WORK_TO_START_A_SCAN
        return _lower_bound(self._root.left, self._weights.sum(), np.concatenate(leading), winning)

    def _bounds(self, node: Node, columns: Indices) -> Floats:
        """The lower bound of each of the node's own words, and then of each of these probes."""
        rows = np.array(node.group)
        by_probe = self._by_probe[rows]
        if len(columns) < len(self._probes):
            by_probe = by_probe[:, columns]
        block = np.concatenate((self._by_word[rows, rows[:, None]], by_probe), axis=1)
        self.work += block.size + _WORK_TO_START_A_SCAN
        weights = self._weights[rows]
        winning = np.concatenate((weights, np.zeros(len(columns))))
        leading = leading_weight(block, weights, self._span)
        return _lower_bound(node.left, weights.sum(), leading, winning)


def _lower_bound(left: int, mass: float, leading: _Weight, winning: _Weight) -> _Weight:
    """The least that a guess can cost, with `left` guesses to go before the limit.

    At best, `winning` takes one guess, the rest of `leading` two, and the rest of `mass` three.
    """
    second_overruns, third_overruns = left == 1, 1 <= left <= 2
    second = 2 + OVERRUN if second_overruns else 2
    third = 3 + OVERRUN if third_overruns else 3
    return third * mass - (third - second) * leading - (second - 1) * winning


def _least_overrun(left: int, mass: float, leading: float, winning: float) -> float:
    """The weight that runs past the limit even in the best case of `_lower_bound`."""
    if left == 1:
        return mass - winning
    return mass - leading if left == 2 else 0


def _lowest(bounds: Floats, count: int) -> list[int]:
    """The indices of the `count` lowest bounds, the lowest first. A tie goes to the earlier."""
    bar = np.partition(bounds, count - 1)[count - 1] if count < len(bounds) else np.inf
    low = np.flatnonzero(bounds <= bar)
    places: list[int] = low[np.argsort(bounds[low], kind="stable")[:count]].tolist()
    return places


def _split(group: Group, patterns: memoryview) -> Groups:
    groups: Groups = {}
    for word in group:
        groups.setdefault(patterns[word], []).append(word)
    return groups

"""Chooses the word of each turn, and fills in any colours that could not be seen.

Among the words that the tiles could spell, it prefers those that are listed and that leave every
board an answer. It never overrules clear tiles: such a row is given as it stands, and put in doubt
if it is not a word or if no answer fits.
"""

from collections.abc import Iterable
from itertools import product
from math import log
from typing import NamedTuple

import numpy as np

from polydle.reading.outcome import Reading
from polydle.reading.pictures.boards import UNKNOWN
from polydle.reading.pictures.letters import Letters
from polydle.reading.pictures.turns import Turn
from polydle.words.clues import COLOURS, GRAY, GREEN, SKIPPED, score
from polydle.words.dictionary import Dictionary

_MOST_COST = 6
"""The highest cost of a word that may be chosen: 400 times less likely than the best letters."""
_CLEAR_LEAD = 3
"""A word is certain if it costs at most this, and the next best costs at least this much more."""
_MOST_ILLEGIBLE = 2
"""No word is guessed for a row with more unreadable tiles than this."""
_MOST_UNKNOWN = 3
"""A clue with more unseen colours than this is not used to rule out answers."""


class _Option(NamedTuple):
    cost: float
    word: str


def settle(turns: list[Turn], played: set[str], dictionary: Dictionary) -> Reading:
    """Return the rows, with a word chosen for each.

    `played` holds the letters that the keyboard shows as played. It is empty if there is none.
    """
    options = [_options(turn.letters, dictionary) for turn in turns]
    words = [""] * len(turns)
    doubtful = {at for at, turn in enumerate(turns) if turn.doubtful}
    answers = [dictionary.everything] * len(turns[0].clues)
    # Settle the clearest rows first. The answers that they leave help to choose the other words.
    for at in sorted(range(len(turns)), key=lambda at: -_lead(options[at])):
        turn = turns[at]
        fitting = [
            option
            for option in options[at]
            if all(_narrowed(answers, option.word, turn.clues, dictionary))
        ]
        left = fitting or options[at]
        sure = _lead(left) >= _CLEAR_LEAD and left[0].cost <= _CLEAR_LEAD
        if not sure or not turn.letters.legible.all():
            doubtful.add(at)
            left = _by_the_keys(left, played, set("".join(words)))
        words[at] = left[0].word if left else _as_shown(turn.letters, dictionary)
        if fitting:
            answers = _narrowed(answers, words[at], turn.clues, dictionary)

    boards = [list(clues) for clues in zip(*(turn.clues for turn in turns))]
    for board, clues in enumerate(boards):
        doubtful.update(_misfits(words, clues, dictionary))
        answer = _answer(words, clues, answers[board], dictionary)
        boards[board] = [_completed(word, clue, answer) for word, clue in zip(words, clues)]
    rows = [(word, list(clues)) for word, clues in zip(words, zip(*boards))]
    return Reading(rows, sorted(doubtful))


def colours_alone(turns: list[Turn]) -> Reading:
    """Return the rows with no words. An unseen colour becomes gray, and puts its row in doubt."""
    rows = [("", [clue.replace(UNKNOWN, GRAY) for clue in turn.clues]) for turn in turns]
    unknown = [turn.doubtful or UNKNOWN in "".join(turn.clues) for turn in turns]
    return Reading(rows, [at for at, doubtful in enumerate(unknown) if doubtful])


def _options(letters: Letters, dictionary: Dictionary) -> list[_Option]:
    """Return the listed words that the tiles could spell, the likeliest first."""
    if np.count_nonzero(~letters.legible) > _MOST_ILLEGIBLE:
        return []
    costs, allowed = letters.costs.tolist(), dictionary.everything
    for at, row in enumerate(costs):
        places = [at * len(row) + letter for letter, cost in enumerate(row) if cost <= _MOST_COST]
        allowed &= sum(map(dictionary.having, places))
    options = []
    for index in dictionary.indexes(allowed):
        cost = sum(row[letter] for row, letter in zip(costs, dictionary.spelling(index)))
        if cost <= _MOST_COST:
            # The penalty for a rare word is capped, because players do guess them.
            rarity = min(-log(dictionary.weight(index)) / 4, 2)
            options.append(_Option(cost + rarity, dictionary.word(index)))
    return sorted(options)


def _lead(options: list[_Option]) -> float:
    """Return how much less the best option costs than the second best."""
    if len(options) < 2:
        return _MOST_COST if options else 0
    return options[1].cost - options[0].cost


def _by_the_keys(options: list[_Option], played: set[str], explained: set[str]) -> list[_Option]:
    """Sort the options again, by how well they match the keyboard.

    A word is penalised for each letter whose key is unplayed, and for each played key that neither
    it nor the words chosen so far (`explained`) account for.
    """

    def cost(option: _Option) -> float:
        letters = set(option.word)
        return option.cost + _CLEAR_LEAD * (
            len(letters - played) + len(played - explained - letters)
        )

    return sorted(options, key=cost) if played else options


def _as_shown(letters: Letters, dictionary: Dictionary) -> str:
    """Return the letters on the tiles, word or not, or "" if any is unreadable."""
    return letters.likeliest(dictionary.alphabet) if letters.legible.all() else ""


def _fitting(word: str, clue: str, dictionary: Dictionary) -> int:
    """Return the set of answers that could give a clue, whose unknown colours may be anything."""
    if not word or clue == SKIPPED or clue.count(UNKNOWN) > _MOST_UNKNOWN:
        return dictionary.everything
    clues = product(*(COLOURS if colour == UNKNOWN else colour for colour in clue))
    return sum(dictionary.fitting(word, "".join(colours)) for colours in clues)


def _narrowed(answers: list[int], word: str, clues: list[str], dictionary: Dictionary) -> list[int]:
    """Return each board's set of answers, less those that this guess and its clue rule out."""
    return [left & _fitting(word, clue, dictionary) for left, clue in zip(answers, clues)]


def _misfits(words: list[str], clues: list[str], dictionary: Dictionary) -> Iterable[int]:
    """Return the rows to put in doubt when no answer fits a board.

    They are the rows whose removal would let an answer fit, or all rows if no single one would.
    """
    sets = [_fitting(word, clue, dictionary) for word, clue in zip(words, clues)]

    def fits_without(left_out: int | None) -> bool:
        answers = dictionary.everything
        for at, fitting in enumerate(sets):
            if at != left_out:
                answers &= fitting
        return answers != 0

    if fits_without(None):
        return []
    return [at for at in range(len(sets)) if fits_without(at)] or range(len(sets))


def _answer(words: list[str], clues: list[str], answers: int, dictionary: Dictionary) -> str:
    """Return the word that solved a board, or else its likeliest answer."""
    solving = [word for word, clue in zip(words, clues) if set(clue) == {GREEN}]
    return (solving or dictionary.words(answers, 1))[0]


def _completed(word: str, clue: str, answer: str) -> str:
    """Return a clue with its unknown colours filled in from the answer."""
    if UNKNOWN not in clue:
        return clue
    implied = score(word, answer) if word and answer else GRAY * len(clue)
    return "".join(new if seen == UNKNOWN else seen for seen, new in zip(clue, implied))

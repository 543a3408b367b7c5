"""How likely each valid word is to be a Wordle answer, judged from open features alone."""

from functools import cache
from math import log2

from polydle.words.lists import read_lines

STEPS_PER_HALVING = 12
RAREST = 255

_BY_LEVEL = {20: 1.0, 35: 0.9, 40: 0.65, 50: 0.4, 60: 0.12, 70: 0.025, 99: 0.002}
_BY_FORM = {"-": 1.0, "plural": 0.002, "past": 0.02}


@cache
def rarities() -> dict[str, int]:
    """A byte for each valid word. Its weight as an answer is `2 ** (-rarity / 12)`."""
    found = {}
    for line in read_lines("features.tsv"):
        word, level, form, _ = line.split("\t")
        weight = next(share for top, share in _BY_LEVEL.items() if int(level) <= top)
        found[word] = min(RAREST, round(-STEPS_PER_HALVING * log2(weight * _BY_FORM[form])))
    return found

"""How likely each valid word is to be a Wordle answer, judged from open features alone.

Each trait of a word halves its weight some number of times. `python -m fitting.prior` finds those
numbers. They are all that is learnt from Wordle's answers: nothing here knows any one of them.
"""

from functools import cache
from typing import NamedTuple

from polydle.words.dictionary import RAREST, STEPS_PER_HALVING
from polydle.words.lists import read_lines, word_list

__all__ = ["HALVINGS", "RAREST", "STEPS_PER_HALVING", "features", "rarities"]

HALVINGS = {
    "level over 20": -0.03,
    "level over 35": 0.79,
    "level over 50": 0.8,
    "level over 60": 1.54,
    "level over 70": 2.59,
    "zipf under 2.5": 1.97,
    "zipf under 3.5": 0.07,
    "zipf under 5": 0.15,
    "plural": 9.67,
    "past": 4.25,
    "ends like a plural": 2.04,
    "not common": 1.73,
    "unsure": 1.81,
    "offensive": 0.41,
}


class Features(NamedTuple):
    level: int
    """SCOWL's size of dictionary that first has the word, from 10 to 80, or 99 for none."""
    form: str
    zipf: float
    """Frequency in print and speech: 3 is once in a million words, 4 ten times that."""
    common: bool
    unsure: bool
    offensive: bool
    ends_like_a_plural: bool

    def traits(self) -> dict[str, float]:
        """How much the word has of each trait in HALVINGS."""
        # SCOWL is slow to promote new words, such as ADMIN, that everyone now knows.
        level = min(self.level, 50) if self.common else self.level
        return {
            **{f"level over {step}": level > step for step in (20, 35, 50, 60, 70)},
            **{f"zipf under {zipf}": max(0, zipf - self.zipf) for zipf in (2.5, 3.5, 5)},
            "plural": self.form == "plural",
            "past": self.form == "past",
            "ends like a plural": self.ends_like_a_plural and self.form != "plural",
            "not common": not self.common,
            "unsure": self.unsure and not self.common,
            "offensive": self.offensive,
        }


def features() -> dict[str, Features]:
    """The features of each valid word."""
    common, unsure, offensive = (set(word_list(name)) for name in ("common", "unsure", "offensive"))
    found = {}
    for line in read_lines("features.tsv"):
        word, level, form, tenths = line.split("\t")
        listed = (word in common, word in unsure, word in offensive)
        plain_s = word[-1] == "s" and word[-2] not in "su"
        found[word] = Features(int(level), form, int(tenths) / 10, *listed, plain_s)
    return found


@cache
def rarities() -> dict[str, int]:
    """A byte for each valid word. Its weight as an answer is `2 ** (-rarity / 12)`, never zero."""
    words = features()
    halvings = {
        kind: sum(HALVINGS[name] * amount for name, amount in kind.traits().items())
        for kind in set(words.values())
    }
    least = min(halvings.values())
    rarity = {
        kind: min(RAREST, round(round((count - least) * STEPS_PER_HALVING, 6)))
        for kind, count in halvings.items()
    }
    return {word: rarity[kind] for word, kind in words.items()}

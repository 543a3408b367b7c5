"""How likely each valid word is to be a Wordle answer, judged from open features alone.

Each feature of a word halves its weight some number of times. `python -m fitting.prior` finds those
numbers. They are all that is learnt from Wordle's answers: nothing here knows any one of them.
"""

from collections.abc import Mapping
from typing import TypeAlias

from polydle.words.dictionary import RAREST, STEPS_PER_HALVING
from wordtools.forms import Form
from wordtools.lists import Lists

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

Features: TypeAlias = Mapping[str, Mapping[str, float]]
"""For each word, how much it has of each feature in HALVINGS."""


def features(lists: Lists) -> Features:
    return {word: _features_of(word, lists) for word in lists.valid}


def rarities(lists: Lists) -> dict[str, int]:
    """A byte for each valid word. Its weight as an answer is `2 ** (-rarity / 12)`, never zero."""
    halvings = {
        word: sum(HALVINGS[name] * amount for name, amount in amounts.items())
        for word, amounts in features(lists).items()
    }
    least = min(halvings.values())
    return {
        word: min(RAREST, round(round((count - least) * STEPS_PER_HALVING, 6)))
        for word, count in halvings.items()
    }


def _features_of(word: str, lists: Lists) -> dict[str, float]:
    entry, common = lists.valid[word], word in lists.common
    # SCOWL is slow to promote new words, such as ADMIN, that everyone now knows.
    level = min(entry.level, 50) if common else entry.level
    plain_s = word[-1] == "s" and word[-2] not in "su"
    return {
        **{f"level over {step}": level > step for step in (20, 35, 50, 60, 70)},
        **{f"zipf under {zipf}": max(0, zipf - entry.zipf_tenths / 10) for zipf in (2.5, 3.5, 5)},
        "plural": entry.form is Form.PLURAL,
        "past": entry.form is Form.PAST,
        "ends like a plural": plain_s and entry.form is not Form.PLURAL,
        "not common": not common,
        "unsure": word in lists.unsure and not common,
        "offensive": word in lists.offensive,
    }

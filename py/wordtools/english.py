"""The English dictionaries, from SCOWL and a word-game list."""

from collections.abc import Callable, Mapping, Set
from dataclasses import dataclass

from wordtools.forms import Form, form_of, longer_form_of
from wordtools.lists import Entry, Lists
from wordtools.prior import shortfalls
from wordtools.scowl import ABSENT

# For words up to each SCOWL level, the least frequency (in Zipf tenths) that makes one common.
COMMON_THRESHOLDS = {40: 15, 50: 27}
# For each length but five, the thresholds of that kind that make a word fit to be an answer.
EVERYDAY_THRESHOLDS = {
    4: {35: 27, 50: 36},
    6: {20: 30, 40: 34},
    7: {20: 29, 40: 33},
    8: {20: 28, 40: 32},
}


@dataclass(frozen=True)
class English:
    """The `Recipe` for English words of four letters, or of six and more."""

    length: int
    scowl_levels: Mapping[str, int]
    names: Set[str]
    game_words: Set[str]
    zipf_tenths: Callable[[str], int]

    def entries(self, added: Set[str]) -> dict[str, Entry]:
        levels = dict.fromkeys([*self.game_words, *added], ABSENT) | dict(self.scowl_levels)
        return {
            word: Entry(
                word,
                level,
                self.form(word, levels),
                self.zipf_tenths(word),
                unsure=word not in self.game_words,
                shared=word in self.names,
            )
            for word, level in levels.items()
            if len(word) == self.length
        }

    def form(self, word: str, levels: Mapping[str, int]) -> Form:
        return longer_form_of(word, levels)

    def is_common(self, entry: Entry) -> bool:
        return _reaches(entry, COMMON_THRESHOLDS)

    def is_everyday(self, entry: Entry) -> bool:
        return _reaches(entry, EVERYDAY_THRESHOLDS[self.length])

    def features(self, word: str, lists: Lists) -> dict[str, float]:
        entry = lists.valid[word]
        return {
            **_shared_features(word, lists, zipfs=(2, 2.5, 3, 3.5, 5)),
            "gerund": entry.form is Form.GERUND,
            "compared": entry.form is Form.COMPARED,
            "also a name": entry.shared,
            "not an answer": word not in lists.answers,
        }


class EnglishFive(English):
    """The `Recipe` for Wordle's own length, where every common base word is an answer."""

    def form(self, word: str, levels: Mapping[str, int]) -> Form:
        return form_of(word, levels)

    def is_everyday(self, entry: Entry) -> bool:
        return True

    def features(self, word: str, lists: Lists) -> dict[str, float]:
        return _shared_features(word, lists, zipfs=(2.5, 3.5, 5))


def _reaches(entry: Entry, thresholds: Mapping[int, int]) -> bool:
    """Whether a word is both well enough ranked and frequent enough for any of the thresholds."""
    return any(
        entry.level <= level and entry.zipf_tenths >= least for level, least in thresholds.items()
    )


def _shared_features(word: str, lists: Lists, zipfs: tuple[float, ...]) -> dict[str, float]:
    """The features that English words of every length have."""
    entry, common = lists.valid[word], word in lists.common
    # SCOWL is slow to promote new words, such as ADMIN, that everyone now knows.
    level = min(entry.level, 50) if common else entry.level
    plain_s = word[-1] == "s" and word[-2] not in "su"
    return {
        **{f"level over {step}": level > step for step in (20, 35, 50, 60, 70)},
        **shortfalls(entry, zipfs),
        "plural": entry.form is Form.PLURAL,
        "past": entry.form is Form.PAST,
        "ends like a plural": plain_s and entry.form is not Form.PLURAL,
        "not common": not common,
        "unsure": entry.unsure and not common,
        "offensive": word in lists.offensive,
    }

"""Tells plain inflections (CATS, BAKED) from words that only look like them (CHAOS, BREED)."""

import re
from collections.abc import Mapping
from enum import StrEnum

from wordtools.scowl import ABSENT


class Form(StrEnum):
    """How a word is inflected. BASE means that it is not."""

    PLURAL = "plural"  # A verb's third person too.
    PAST = "past"
    GERUND = "gerund"
    COMPARED = "compared"  # A comparative or a superlative.
    FEMININE = "feminine"
    CONJUGATED = "conjugated"
    BASE = "-"


# Each rule is the pattern of an inflected word and the stem that it would come from.
_RULES = (
    (Form.PLURAL, r"(.*[^s])s", r"\1"),  # cats
    (Form.PLURAL, r"(.*(?:[sxzio]|[cs]h))es", r"\1"),  # boxes
    (Form.PLURAL, r"(.*)ies", r"\1y"),  # flies
    (Form.PLURAL, r"(.*)ves", r"\1f"),  # elves
    (Form.PLURAL, r"(.*)ves", r"\1fe"),  # wives
    (Form.PAST, r"(.*[^e]e)d", r"\1"),  # baked
    (Form.PAST, r"(.*[^e])ed", r"\1"),  # asked
    (Form.PAST, r"(.*)ied", r"\1y"),  # tried
    (Form.PAST, r"(.*(.))\2ed", r"\1"),  # upped
    (Form.PAST, r"(.*[^e])ed", r"\1ing"),  # maxed, whose -ING form is better known than MAX
    (Form.PAST, r"(.*ee)d", r"\1ing"),  # freed has FREEING, while TWEE is no verb
)

# Many base words have these endings, and word games often allow a rare word that looks like their
# stem. So a familiar word counts as inflected only if its stem is familiar too: CHAOS does not come
# from CHAO.
_DECEPTIVE_ENDINGS = ("as", "is", "os", "us", "ed")
_FAMILIAR_LEVEL = 60


def form_of(word: str, levels: Mapping[str, int]) -> Form:
    """The form of a word, given the SCOWL level of every word in the dictionaries."""
    for form, pattern, template in _RULES:
        match = re.fullmatch(pattern, word)
        if match and _is_stem(match.expand(template), word, levels):
            return form
    return Form.BASE


def longer_form_of(word: str, levels: Mapping[str, int]) -> Form:
    """The form of a word, allowing also for -ING, -ER and -EST, which are rare in five letters."""
    if match := re.fullmatch("(.*[aeiouy].*)ing", word):
        return Form.GERUND if any(stem in levels for stem in _stems(match[1])) else Form.BASE
    if match := re.fullmatch("(.*)(?:er|est)", word):
        degrees = max(levels.get(match[1] + ending, ABSENT) for ending in ("er", "est"))
        has_stem = any(stem in levels for stem in _stems(match[1]))
        if has_stem and degrees <= _FAMILIAR_LEVEL:
            return Form.COMPARED
    return form_of(word, levels)


def _stems(start: str) -> list[str]:
    """The words that `start` may have been before an ending: MAK gives MAKE, and RUNN gives RUN."""
    undoubled = re.sub(r"(.)\1$", r"\1", start)
    return [start, start + "e", undoubled, re.sub("i$", "y", start), re.sub("y$", "ie", start)]


def _is_stem(stem: str, word: str, levels: Mapping[str, int]) -> bool:
    """Whether `stem` is a real word, and familiar enough for `word` to have come from it."""
    if stem not in levels:
        return False
    if word.endswith(_DECEPTIVE_ENDINGS) and levels[word] <= _FAMILIAR_LEVEL:
        return levels[stem] <= _FAMILIAR_LEVEL
    return True

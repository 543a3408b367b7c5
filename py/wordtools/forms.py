"""Tells plain inflections (CATS, BAKED) from words that only look like them (CHAOS, BREED)."""

import re
from collections.abc import Mapping
from enum import StrEnum

from wordtools.scowl import ABSENT


class Form(StrEnum):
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

# Plenty of base words have these endings, and word games allow some rarity that would pass for
# their stem. A familiar one therefore needs a familiar stem: CHAOS does not come from CHAO.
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
    """`form_of`, knowing also -ING, -ER and -EST, which few words of five letters have."""
    if match := re.fullmatch("(.*[aeiouy].*)ing", word):
        return Form.GERUND if any(stem in levels for stem in _stems(match[1])) else Form.BASE
    if match := re.fullmatch("(.*)(?:er|est)", word):
        degrees = max(levels.get(match[1] + ending, ABSENT) for ending in ("er", "est"))
        has_stem = any(stem in levels for stem in _stems(match[1]))
        if has_stem and degrees <= _FAMILIAR_LEVEL:
            return Form.COMPARED
    return form_of(word, levels)


def _stems(start: str) -> list[str]:
    """What a word may have been before it took an ending: WALK, MAK(E), RUN(N), HAPPI, DY."""
    undoubled = re.sub(r"(.)\1$", r"\1", start)
    return [start, start + "e", undoubled, re.sub("i$", "y", start), re.sub("y$", "ie", start)]


def _is_stem(stem: str, word: str, levels: Mapping[str, int]) -> bool:
    if stem not in levels:
        return False
    if word.endswith(_DECEPTIVE_ENDINGS) and levels[word] <= _FAMILIAR_LEVEL:
        return levels[stem] <= _FAMILIAR_LEVEL
    return True

"""Spells out the words of one length in a Hunspell dictionary, and how each was formed.

A `.dic` file lists stems, each with flags. A flag names a class of affixes in the `.aff` file,
and each affix says what to strip from the stem, what to add, and which stems it suits.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple


class SpeltWord(NamedTuple):
    """A word as the spelling dictionary writes it, accents and all."""

    written: str
    suffix_flag: str
    """The class of the suffix that formed it. A stem has none, with or without a prefix."""


class _Affix(NamedTuple):
    flag: str
    is_suffix: bool
    strip: str
    add: str
    condition: str

    def applied_to(self, stem: str) -> str | None:
        """The stem with this affix, or None if the affix does not suit it."""
        if self.is_suffix:
            suits = stem.endswith(self.strip) and re.search(f"{self.condition}$", stem)
            return stem.removesuffix(self.strip) + self.add if suits else None
        suits = stem.startswith(self.strip) and re.match(self.condition, stem)
        return self.add + stem.removeprefix(self.strip) if suits else None


def words_of(aff: str, dic: str, lengths: range) -> Iterator[SpeltWord]:
    """Every word of these lengths: the stems, and each with a prefix, a suffix or both.

    Only stems in lower case are used, which leaves out names.
    """
    options = dict(re.findall(r"^([A-Z]+) (\S+)$", aff, re.MULTILINE))
    flag_pattern = re.compile(".." if options.get("FLAG") == "long" else ".")
    # KEEPCASE marks the symbols of units, such as "mmol".
    unwanted = {options.get("FORBIDDENWORD"), options.get("KEEPCASE")}
    prefixes, suffixes = defaultdict(list), defaultdict(list)
    for affix in _affixes(aff):
        if (
            affix.is_suffix
        ):  # There are thousands, so they are also filed by the length that they add.
            suffixes[affix.flag, len(affix.add) - len(affix.strip)].append(affix)
        else:
            prefixes[affix.flag].append(affix)
    for stem, flag_text in re.findall(r"^([^\s/]+)/?(\S*)", dic, re.MULTILINE):
        flags = flag_pattern.findall(flag_text)
        if not (stem.isalpha() and stem.islower()) or unwanted.intersection(flags):
            continue
        prefixed = [affix.applied_to(stem) for flag in flags for affix in prefixes.get(flag, ())]
        for head in filter(None, [stem, *prefixed]):
            if len(head) in lengths and options.get("NEEDAFFIX") not in flags:
                yield SpeltWord(head, "")
            for flag, length in product(flags, lengths):
                for affix in suffixes.get((flag, length - len(head)), ()):
                    if written := affix.applied_to(head):
                        yield SpeltWord(written, "" if written == head else flag)


def _affixes(aff: str) -> Iterator[_Affix]:
    """The affixes of an `.aff` file, except those with an apostrophe, which join two words."""
    rule = re.compile(r"^([PS]FX) +(\S+) +(\S+) +(\w+)(?:/\S*)? +(\S+)", re.MULTILINE)
    for kind, flag, *texts, condition in rule.findall(aff):
        strip, add = ("" if text == "0" else text for text in texts)
        yield _Affix(flag, kind == "SFX", strip, add, condition)

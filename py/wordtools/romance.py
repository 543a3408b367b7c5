"""Spanish, Portuguese and French, each from a spelling dictionary and any word-game list."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass

from polydle.words.catalogue import Listing
from polydle.words.languages import LANGUAGES
from wordtools import hunspell
from wordtools.forms import Form
from wordtools.lists import Entry, Lists
from wordtools.prior import shortfalls
from wordtools.scowl import ABSENT

SPELT = 50
"""The level of a word in the spelling dictionary, which does not rank its words as SCOWL does."""

# The flags of each spelling dictionary's suffixes for participles, and for a verb's other forms.
PARTICIPLES = {"es": "D", "pt": "", "fr": "[pq][.+]"}
CONJUGATIONS = {"es": "[REIXÀ-ÿ]", "pt": "[a-ik-w9]", "fr": "[a-z]."}

# The least frequency, in Zipf tenths, of a common base word, a common inflection and an answer.
COMMON_BASE, COMMON_INFLECTED = 23, 27
EVERYDAY = 28

_PLAINEST_FIRST = (Form.BASE, Form.FEMININE, Form.PAST, Form.PLURAL, Form.CONJUGATED)


@dataclass(frozen=True)
class Romance:
    """The `Recipe` for Spanish, Portuguese or French."""

    listing: Listing
    spelt_words: Iterable[hunspell.SpeltWord]
    game_words: Set[str]
    shares: Mapping[str, float]
    """For each way of writing a word, its share of all text."""

    def entries(self, added: Set[str]) -> dict[str, Entry]:
        forms = defaultdict(set)
        for written, flag in self.spelt_words:
            forms[written].add(self._form(written, flag))
        for written in added:
            forms[written].add(Form.BASE)
        for written, its_forms in forms.items():  # Some plurals are listed as stems of their own.
            if Form.BASE in its_forms and written.endswith("s") and written[:-1] in forms:
                forms[written] = its_forms - {Form.BASE} | {Form.PLURAL}
        spelt, in_games, used = map(self._by_play, (forms, self.game_words, self.shares))

        def entry(word: str) -> Entry:
            share = sum(self.shares[written] for written in used.get(word, ()))
            zipf_tenths = round(10 * math.log10(share * 1e9)) if share else 0
            if word not in spelt:
                form = Form.PLURAL if word.endswith("s") else Form.BASE
                return Entry(self._usual(in_games[word], forms), ABSENT, form, zipf_tenths)
            usual = self._usual(spelt[word], forms)
            form = min(forms[usual], key=_PLAINEST_FIRST.index)
            return Entry(
                usual,
                SPELT,
                form,
                zipf_tenths,
                unsure=word not in in_games and (bool(in_games) or not share),
                shared=Form.CONJUGATED in forms[usual] - {form},
            )

        return {word: entry(word) for word in spelt | in_games}

    def is_common(self, entry: Entry) -> bool:
        least = COMMON_BASE if entry.form is Form.BASE else COMMON_INFLECTED
        return entry.level == SPELT and entry.zipf_tenths >= least

    def is_everyday(self, entry: Entry) -> bool:
        return entry.zipf_tenths >= EVERYDAY

    def features(self, word: str, lists: Lists) -> dict[str, float]:
        entry = lists.valid[word]
        # Spelling dictionaries leave out a noun that a verb can form, but the edits add it.
        own_form = Form.BASE if word in lists.answers else entry.form
        return {
            **shortfalls(entry, (1.5, 2.5, 3.5, 5)),
            **{form.value: own_form is form for form in _PLAINEST_FIRST[1:]},
            "also conjugated": entry.shared,
            "accented": entry.written != word,
            "not in the spelling dictionary": entry.level != SPELT,
            "not common": word not in lists.common,
            "not an answer": word not in lists.answers,
            "unsure": entry.unsure,
            "offensive": word in lists.offensive,
        }

    def _form(self, written: str, flag: str) -> Form:
        """The form of a word, given the flag of the suffix that made it."""
        if not flag:
            return Form.BASE
        if re.fullmatch(CONJUGATIONS[self.listing.language], flag) and not self._is_past(flag):
            return Form.CONJUGATED
        if written.endswith(("s", "x")):
            return Form.PLURAL
        if self._is_past(flag):
            return Form.PAST
        return Form.FEMININE if written.endswith(("a", "ã", "e", "ë")) else Form.BASE

    def _is_past(self, flag: str) -> bool:
        return bool(re.fullmatch(PARTICIPLES[self.listing.language], flag))

    def _by_play(self, writings: Iterable[str]) -> dict[str, list[str]]:
        """The playable writings, grouped by the word played: MARCHE has "marche" and "marché"."""
        language, by_word = LANGUAGES[self.listing.language], defaultdict(list)
        letters = set(language.alphabet)
        for written in writings:
            word = language.folded(written)
            if len(word) == self.listing.length and letters.issuperset(word):
                by_word[word].append(written)
        return dict(by_word)

    def _usual(self, writings: Iterable[str], forms: Mapping[str, Set[Form]]) -> str:
        """The writing to show: the most used, but a base word unless it is ten times rarer."""

        def preference(written: str) -> float:
            return self.shares.get(written, 0) * (10 if Form.BASE in forms.get(written, ()) else 1)

        return max(sorted(writings), key=preference)

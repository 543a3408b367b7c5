"""The stand-in ranks as its method says, by the plain scorer."""

from collections import Counter
from math import log2

import pytest
from examples import ENGLISH, answers, valid_words
from hypothesis import given, settings

from polydle.solver import stand_in
from polydle.solver.odds import Odds
from polydle.words.clues import score

ODDS = Odds(ENGLISH)


def ranked(*boards, dismissed=(), odds=ODDS):
    sets = [ENGLISH.set_of(words.split()) for words in boards]
    return [entry["word"] for entry in stand_in.rank(odds, sets, dismissed, 8)]


@settings(max_examples=30)
@given(answers, valid_words)
def test_common_words_that_fit_are_ranked_by_bits_and_twice_their_chance(answer, guess):
    words = ENGLISH.fitting(guess, score(guess, answer))
    weights = {word: ENGLISH.weight(ENGLISH.index(word)) for word in ENGLISH.words(words)}
    sample = sorted(weights, key=lambda word: -weights[word])[:100]
    total = sum(weights[word] for word in sample)

    def worth(word):
        groups = Counter()
        for hidden in sample:
            groups[score(word, hidden)] += weights[hidden] / total
        return 2 * groups["ggggg"] - sum(chance * log2(chance) for chance in groups.values())

    top = [entry["word"] for entry in stand_in.rank(ODDS, [words], (), 8)]
    assert top and all(word in weights and ENGLISH.is_common(word) for word in top)
    worths = [worth(word) for word in top]
    assert worths == pytest.approx(sorted(worths, reverse=True), abs=1e-5)


def test_a_certain_word_leads_and_dismissed_obscure_and_vulgar_words_are_left_out():
    assert ranked("store stare torse bitch", "fuzzy", dismissed=["stare"]) == ["fuzzy", "store"]
    assert ranked("torse bitch") == ["torse"]


def test_a_past_answer_gives_way():
    odds = Odds(ENGLISH, ENGLISH.set_of(["store"]))
    assert (ranked("store snore")[0], ranked("store snore", odds=odds)[0]) == ("store", "snore")

import numpy as np
from examples import any_words
from hypothesis import given
from hypothesis import strategies as st

from polydle.search.demands import Referee, demands
from polydle.search.patterns import CLUES, Scorer
from polydle.search.splits import leading_weight
from polydle.words.clues import score
from polydle.words.hard_mode import why_not_allowed

word_lists = st.lists(any_words, min_size=1, max_size=40)


@given(word_lists)
def test_a_block_of_patterns_matches_the_scorer(words):
    everyone = np.arange(len(words))
    block = Scorer(words).against(everyone[::2]).patterns(everyone)
    found = [[CLUES[pattern] for pattern in row] for row in block]
    assert found == [[score(guess, answer) for answer in words[::2]] for guess in words]


@given(any_words, word_lists)
def test_any_five_letters_can_be_scored(guess, words):
    patterns = Scorer(words).patterns(guess, np.arange(len(words)))
    assert [CLUES[pattern] for pattern in patterns] == [score(guess, word) for word in words]


@given(any_words, any_words, word_lists)
def test_demands_match_hard_mode(guess, answer, words):
    allowed = Referee(Scorer(words), np.arange(len(words))).allowed(demands(guess, answer))
    history = [(guess, score(guess, answer))]
    assert allowed.tolist() == [why_not_allowed(word, history) is None for word in words]


@given(st.integers(1, 60), st.integers(1, 300), st.integers(0, 99))
def test_leading_weight_adds_the_heaviest_word_of_each_group(words, guesses, seed):
    generator = np.random.default_rng(seed)
    block = generator.integers(230, 243, (words, guesses), np.uint8)
    weights = np.sort(generator.integers(1, 1000, words))[::-1].astype(float)
    expected = [
        sum(weights[column == pattern].max() for pattern in set(column)) for column in block.T
    ]
    assert leading_weight(block, weights).tolist() == expected

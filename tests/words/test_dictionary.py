import pytest
from examples import ANSWERS, COMMON, ENGLISH, VALID, any_words, clues, fitting, valid_words
from hypothesis import given, settings
from hypothesis import strategies as st

from polydle.words.clues import score


def left(guess, clue):
    return ENGLISH.words(ENGLISH.fitting(guess, clue))


@settings(max_examples=15)
@given(any_words, valid_words)
def test_bitsets_match_the_scorer_on_real_clues(guess, answer):
    clue = score(guess, answer)
    assert sorted(left(guess, clue)) == fitting([(guess, clue)])


@settings(max_examples=15)
@given(any_words, clues)
def test_bitsets_match_the_scorer_on_any_colours(guess, clue):
    assert sorted(left(guess, clue)) == fitting([(guess, clue)])


def test_a_gray_copy_still_rules_out_its_place():
    assert "input" in left("limit", "bybbg")
    assert "unfit" not in left("limit", "bybbg")


def test_it_holds_the_lists_with_common_words_first():
    words = ENGLISH.words(ENGLISH.everything)
    assert sorted(words) == list(VALID)
    assert sorted(words[: ENGLISH.common_count]) == list(COMMON)
    assert [ENGLISH.answer(n) for n in range(ENGLISH.answer_count())] == list(ANSWERS)
    assert not ENGLISH.is_valid("zzzzz")


@given(st.sets(valid_words))
def test_sets_round_trip(words):
    members = ENGLISH.set_of(words)
    assert set(ENGLISH.words(members)) == words
    assert ENGLISH.count(members) == len(words)
    weight = sum(ENGLISH.weight(ENGLISH.index(word)) for word in words)
    assert ENGLISH.total_weight(members) == pytest.approx(weight)


@pytest.mark.parametrize("word", ["emoji", "admin", "cyber", "inbox"])
def test_newer_answers_are_not_obscure(word):
    assert ENGLISH.is_common(word)

import pytest
from examples import ANSWERS, COMMON, LEXICON, VALID, any_words, clues, fitting, valid_words
from hypothesis import given, settings
from hypothesis import strategies as st

from polydle.words.clues import score


def left(guess, clue):
    return LEXICON.words(LEXICON.fitting(guess, clue))


@settings(max_examples=40)
@given(any_words, valid_words)
def test_bitsets_match_the_scorer_on_real_clues(guess, answer):
    clue = score(guess, answer)
    assert sorted(left(guess, clue)) == fitting([(guess, clue)])


@settings(max_examples=40)
@given(any_words, clues)
def test_bitsets_match_the_scorer_on_any_colours(guess, clue):
    assert sorted(left(guess, clue)) == fitting([(guess, clue)])


def test_a_gray_copy_still_rules_out_its_place():
    assert "input" in left("limit", "bybbg")
    assert "unfit" not in left("limit", "bybbg")


def test_it_holds_the_lists_with_common_words_first():
    words = LEXICON.words(LEXICON.everything)
    assert sorted(words) == list(VALID)
    assert sorted(words[: LEXICON.common_count]) == list(COMMON)
    assert [LEXICON.answer(n) for n in range(LEXICON.answer_count())] == list(ANSWERS)
    assert not LEXICON.is_valid("zzzzz")


@given(st.sets(valid_words))
def test_sets_round_trip(words):
    members = LEXICON.set_of(words)
    assert set(LEXICON.words(members)) == words
    assert LEXICON.count(members) == len(words)
    weight = sum(LEXICON.weight(LEXICON.index(word)) for word in words)
    assert LEXICON.total_weight(members) == pytest.approx(weight)


@pytest.mark.parametrize("word", ["emoji", "admin", "cyber", "inbox"])
def test_newer_answers_are_not_obscure(word):
    assert LEXICON.is_common(word)

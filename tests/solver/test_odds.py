"""The page's chances are the search's."""

import pytest
from examples import ENGLISH, answers, any_words, valid_words
from hypothesis import given, settings

from polydle.search.pool import named_pool
from polydle.search.position import Position
from polydle.solver.odds import DealtOdds, Odds
from polydle.words.clues import score
from polydle.words.hard_mode import why_not_possible

PAST = ENGLISH.answers()[::3]
CASES = [
    (Odds(ENGLISH, ENGLISH.set_of(PAST)), named_pool("wordle", past=PAST)),
    (DealtOdds(ENGLISH), named_pool("game")),
]


@pytest.mark.parametrize(("odds", "pool"), CASES, ids=["wordle", "game"])
@settings(max_examples=15)
@given(answers, valid_words, any_words)
def test_groups_hold_every_word_with_its_chance_the_likeliest_first(odds, pool, answer, one, two):
    clue = score(one, answer) if one != answer else score(one := "fuzzy", answer)
    expected = Position.start(pool, 1, [(one, [clue])]).candidates(0)
    words = ENGLISH.fitting(one, clue) & odds.possible
    chances = {ENGLISH.word(index): chance for index, chance in odds.chances(words)}
    assert chances == pytest.approx(expected, abs=1e-4)
    *_, groups = odds.grouping(words, two)
    for group in groups:
        members = [word for word in chances if score(two, word) == group.clue]
        assert sorted(ENGLISH.words(group.words)) == sorted(members)
        assert group.chance == pytest.approx(sum(chances[word] for word in members))
    assert [g.chance for g in groups] == sorted((g.chance for g in groups), reverse=True)
    assert sum(group.chance for group in groups) == pytest.approx(1)


@given(any_words, any_words, any_words)
def test_a_word_has_a_fault_exactly_when_it_cannot_be_the_answer(answer, guess, word):
    clue = score(guess, answer)
    assert (why_not_possible(word, [(guess, clue)]) is None) == (score(guess, word) == clue)

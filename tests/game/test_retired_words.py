"""The answers that each dictionary has retired leave later dailies, and nothing else."""

from datetime import date

import pytest

from polydle.game.dealing import deal
from polydle.game.puzzle import parse_puzzle
from polydle.words.builtin import load_dictionary
from polydle.words.errors import BadInput
from polydle.words.lists import read_lines

RETIRING = {"es5": "ramon simon chapo", "pt5": "rebel color gases", "fr5": "judas house connu"}
EVE, FIRST_DAY = "2027-01-31", "2027-02-01"

pytestmark = pytest.mark.parametrize("id", RETIRING)


def words_dealt(id, mode, boards, when):
    cards = deal(parse_puzzle(f"{mode}/{boards}@{id}/{when}"), load_dictionary(id))
    return {*cards.answers, *cards.openers}


def test_a_retirement_is_an_answer_and_a_date_after_the_release(id):
    words, days = zip(*map(str.split, read_lines("retired.txt", id)), strict=True)
    assert len(set(words)) == len(words)
    assert all(map(load_dictionary(id).is_answer, words))
    assert all(date.fromisoformat(day).isoformat() == day >= FIRST_DAY for day in days)


@pytest.mark.parametrize("when", [EVE, "seed-a"])
def test_earlier_dailies_and_practice_keep_every_answer(id, when):
    answers = load_dictionary(id).answers()
    assert words_dealt(id, "classic", len(answers), when) == set(answers)


@pytest.mark.parametrize("mode", ["classic", "jumble", "perfect"])
def test_the_largest_later_daily_has_no_retired_word(id, mode):
    dictionary = load_dictionary(id)
    retired = set(dictionary.retired_by(FIRST_DAY))
    assert retired >= set(RETIRING[id].split())
    most = dictionary.answer_count() - len(retired)
    assert words_dealt(id, mode, most, FIRST_DAY).isdisjoint(retired)
    with pytest.raises(BadInput, match=f"at most {most:,} words"):
        words_dealt(id, mode, most + 1, FIRST_DAY)

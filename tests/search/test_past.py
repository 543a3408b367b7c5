"""Past answers weigh a twentieth, in every figure."""

from math import log2

import pytest
from examples import ENGLISH

from polydle.search.core.pool import Pool, with_past
from polydle.search.pool import named_pool
from polydle.search.position import Position
from polydle.search.service import respond
from polydle.words.dictionary import RAREST


def top(**request):
    *_, reply = filter(None, respond(request))
    return reply["suggestions"][0]


def test_a_past_answer_keeps_a_twentieth_of_its_odds():
    before, after = (
        Position.start(named_pool("wordle", past=past), 1, [("crane", ["bybbg"])]).candidates(0)
        for past in ([], ["store"])
    )
    assert after.keys() == before.keys()
    assert [*after.values()] == sorted(after.values(), reverse=True)
    odds = before["store"] / before["horse"]
    assert after["store"] / after["horse"] == pytest.approx(odds / 20, rel=1e-4)


def test_the_rarest_word_can_still_come_again():
    pool = with_past(
        Pool(ENGLISH, {"fight": RAREST, "light": 0}, ["flown"], ()), ["fight", "flown"]
    )
    chances = Position.start(pool).candidates(0)
    assert [*chances] == ["light", "fight"]
    assert chances["fight"] > 0


@pytest.mark.parametrize("strategy", ["best", "fewest"])
def test_both_strategies_turn_from_a_past_answer(strategy):
    sheet = {"among": ["fight", "light"], "pool": "game", "strategy": strategy}
    assert top(**sheet)["word"] == "fight"
    found = top(**sheet, past=["fight"])
    assert (found["word"], found["win"]) == ("light", pytest.approx(20 / 21))
    assert found["bits"] == pytest.approx(log2(21) - 20 / 21 * log2(20), abs=1e-6)


def test_unknown_words_and_repeats_change_nothing():
    sheet = {"rows": [["crane", ["bybbg"]]]}
    assert top(**sheet, past=["store", "qzxjq", "no", 7, "store"]) == top(**sheet, past=["store"])


def test_the_reweighted_pool_is_remembered_and_the_plain_one_untouched():
    weights = named_pool("wordle").weights.tolist()
    pool = named_pool("wordle", past=["store", "horse"])
    assert named_pool("wordle", past=["horse", "store"]) is pool
    assert named_pool("wordle").weights.tolist() == weights != pool.weights.tolist()

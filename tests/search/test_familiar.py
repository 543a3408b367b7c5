"""Familiar advice: Fewest prefers a well-known word unless another is clearly better."""

import pytest
from examples import COMMON, ENGLISH, answers
from hypothesis import given, settings
from hypothesis import strategies as st

from polydle.search.arrays import finish
from polydle.search.core.pool import Pool, pool_of
from polydle.search.fewest.familiar import LESS_USUAL, OBSCURE
from polydle.search.fewest.forecast import OVERRUN
from polydle.search.position import Position
from polydle.search.ranking import rank
from polydle.search.service import respond
from polydle.solver import quick, stand_in
from polydle.solver.odds import Odds
from polydle.words.builtin import load_dictionary
from polydle.words.catalogue import IDS
from polydle.words.clues import score

IS_COMMON = set(COMMON)


def ask(hidden, **request):
    rows = [["crane", [score("crane", word) for word in hidden]]]
    *_, reply = filter(None, respond({"boards": len(hidden), "rows": rows, **request}))
    return reply


def handicap(word):
    return 0 if ENGLISH.is_answer(word) else LESS_USUAL if word in IS_COMMON else OBSCURE


def uncommon(reply):
    return sum(found["word"] not in IS_COMMON for found in reply["suggestions"])


@settings(max_examples=12)
@given(st.lists(answers, min_size=1, max_size=3, unique=True))
def test_an_uncommon_word_goes_first_only_if_it_is_clearly_better(hidden):
    suggestions = ask(hidden)["suggestions"]
    likeliest = max(found["win"] for found in suggestions)
    costs = [
        found["expected"] + OVERRUN * found["risk"] + handicap(found["word"])
        for found in suggestions
        if found["win"] < likeliest  # That one may be free of its handicap.
    ]
    assert costs == pytest.approx(sorted(costs), abs=1e-5)


@pytest.mark.parametrize("hidden", [["moist"], ["moist", "burly"]])
def test_the_list_is_more_familiar_than_with_any_word_at_little_cost(hidden):
    familiar, free = ask(hidden), ask(hidden, any_word=True)
    assert uncommon(familiar) < uncommon(free)
    top, best = familiar["suggestions"][0], free["suggestions"][0]
    assert top["word"] in IS_COMMON
    assert top["expected"] <= best["expected"] + handicap(best["word"])


def test_an_uncommon_word_that_is_clearly_better_still_leads():
    words = ["fight", "light", "might", "night", "sight"]
    pool = Pool(ENGLISH, dict.fromkeys(words, 0), [*words, "flmns"], words)
    assert finish(rank(Position.start(pool)))[0]["word"] == "flmns"


@pytest.mark.parametrize("asked", [{"kind": "assess", "word": "doilt"}, {"strategy": "best"}])
def test_forecasts_and_best_are_the_same_either_way(asked):
    assert ask(["moist"], **asked) == ask(["moist"], any_word=True, **asked)


@settings(max_examples=25)
@given(answers)
def test_no_obscure_word_follows_a_familiar_one(hidden):
    common = [found["word"] in IS_COMMON for found in ask([hidden])["suggestions"]]
    assert common == sorted(common)


@pytest.mark.parametrize("strategy", ["fewest", "best"])
def test_nothing_follows_the_last_two_words(strategy):
    position = Position.start(pool_of(ENGLISH, "wordle")).among(["hotel", "towel"])
    assert {found["word"] for found in finish(rank(position, strategy))} == {"hotel", "towel"}


@pytest.mark.slow
@pytest.mark.parametrize("id", IDS)
def test_no_strategy_suggests_a_vulgar_word_though_it_fits(id):
    dictionary = load_dictionary(id)
    vulgar, other = dictionary.words(dictionary.vulgar), dictionary.answers()[::400]
    assert id != "fr5" or {"tapin", "catin"} <= set(vulgar)
    position = Position.start(pool_of(dictionary, "wordle"), any_word=True).among(vulgar + other)
    boards = [dictionary.set_of(vulgar + other)]
    for ranking in (
        finish(rank(position, "fewest")),
        finish(rank(position, "best", limit=200)),
        quick.rank(dictionary, boards, (), 200),
        stand_in.rank(Odds(dictionary), boards, (), 200),
    ):
        assert ranking
        assert not {found["word"] for found in ranking} & set(vulgar)


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("limit", [1, 8])
def test_there_is_a_move_when_the_likely_word_is_vulgar_and_the_other_obscure(hard, limit):
    rows = [(word, [score(word, "prick")]) for word in ("crane", "trick", "brick")]
    position = Position.start(pool_of(ENGLISH, "wordle"), 1, rows, hard)
    assert finish(rank(position, limit=limit))[0]["word"] == "wrick"

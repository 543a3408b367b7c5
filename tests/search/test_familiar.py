"""Familiar advice: Fewest prefers a common word unless another is clearly better."""

import pytest
from examples import COMMON, ENGLISH, answers
from hypothesis import given, settings
from hypothesis import strategies as st

from polydle.search.arrays import finish
from polydle.search.core.pool import Pool
from polydle.search.fewest.familiar import CLEARLY_BETTER
from polydle.search.fewest.forecast import OVERRUN
from polydle.search.position import Position
from polydle.search.ranking import rank
from polydle.search.service import respond
from polydle.words.clues import score

IS_COMMON = set(COMMON)


def ask(hidden, **request):
    rows = [["crane", [score("crane", word) for word in hidden]]]
    *_, reply = filter(None, respond({"boards": len(hidden), "rows": rows, **request}))
    return reply


def uncommon(reply):
    return sum(found["word"] not in IS_COMMON for found in reply["suggestions"])


@settings(max_examples=12)
@given(st.lists(answers, min_size=1, max_size=3, unique=True))
def test_an_uncommon_word_goes_first_only_if_it_is_clearly_better(hidden):
    costs = [
        found["expected"]
        + OVERRUN * found["risk"]
        + CLEARLY_BETTER * (found["word"] not in IS_COMMON)
        for found in ask(hidden)["suggestions"]
    ]
    assert costs == pytest.approx(sorted(costs), abs=1e-5)


@pytest.mark.parametrize("hidden", [["moist"], ["moist", "burly"]])
def test_the_list_is_more_familiar_than_with_any_word_at_little_cost(hidden):
    familiar, free = ask(hidden), ask(hidden, any_word=True)
    assert uncommon(familiar) < uncommon(free)
    top, best = familiar["suggestions"][0], free["suggestions"][0]
    assert top["word"] in IS_COMMON
    assert top["expected"] <= best["expected"] + CLEARLY_BETTER


def test_an_uncommon_word_that_is_clearly_better_still_leads():
    words = ["fight", "light", "might", "night", "sight"]
    pool = Pool(ENGLISH, dict.fromkeys(words, 0), [*words, "flmns"], words)
    assert finish(rank(Position.start(pool)))[0]["word"] == "flmns"


@pytest.mark.parametrize("asked", [{"kind": "assess", "word": "doilt"}, {"strategy": "best"}])
def test_forecasts_and_best_are_the_same_either_way(asked):
    assert ask(["moist"], **asked) == ask(["moist"], any_word=True, **asked)

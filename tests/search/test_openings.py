"""First moves worked out on demand, in any dictionary."""

from collections import Counter

import numpy as np
import pytest
from examples import ANSWERS
from made_up import made_up

from polydle.search.arrays import finish
from polydle.search.core.pool import known_pool, wordle_pool
from polydle.search.entropy import sweep
from polydle.search.fewest.fair_order import in_fair_order
from polydle.search.position import Position
from polydle.search.service import respond
from polydle.words.builtin import load_dictionary


def ask(**request):
    return [*filter(None, respond({"past": ANSWERS[::3], **request}))]


@pytest.fixture(scope="module")
def replies():
    return ask()


def test_an_opening_has_early_drafts(replies):
    assert [reply["done"] for reply in replies] == [False, False, True]
    assert all(len(reply["suggestions"]) >= 5 for reply in replies)


@pytest.mark.slow
def test_it_is_within_a_hundredth_of_the_patient_one_and_on_its_scale(replies):
    top = replies[-1]["suggestions"][0]
    patient = {found["word"]: found["expected"] for found in ask(patient=True)[-1]["suggestions"]}
    assert len(patient) == 10
    assert patient[top["word"]] <= min(patient.values()) + 0.01
    assert top["expected"] == pytest.approx(patient[top["word"]], abs=0.02)


def test_openers_are_assessed_on_the_same_scale(replies):
    top = replies[-1]["suggestions"][0]
    same, worse = (
        ask(kind="assess", word=word)[0]["suggestion"] for word in (top["word"], "adieu")
    )
    assert same == top
    assert 0.1 < worse["expected"] - top["expected"] < 0.3


@pytest.mark.parametrize("length", [5, 8])
def test_a_screened_sweep_finds_the_leaders_of_a_full_one(monkeypatch, length):
    pool = wordle_pool(made_up(length, 26, 1200, 0))
    swept = (pool.scorer.against(pool.answers[:400]), np.ones(400))
    full = finish(sweep.screened_entropy(*swept))
    monkeypatch.setattr(sweep, "_MOST_SCREENED", 400 * 300 * sweep.cost_of_a_pattern(pool.scorer))
    screened = finish(sweep.screened_entropy(*swept))
    leaders = np.argsort(-full)[:10]
    assert screened[leaders] == pytest.approx(full[leaders])
    assert screened.argmax() == full.argmax()
    assert 0 < np.abs(screened - full).mean() < 0.5


def test_the_words_searched_in_a_list_without_weights_stand_for_it_all():
    position = Position.start(known_pool(load_dictionary(), ANSWERS, ()))
    fair = in_fair_order(position, 300)
    assert fair.candidates(0) == position.candidates(0)
    searched = Counter(word[0] for word in [*fair.candidates(0)][:300])
    for letter, count in Counter(word[0] for word in ANSWERS).items():
        assert searched[letter] == pytest.approx(300 * count / len(ANSWERS), abs=3)
    assert in_fair_order(position, len(ANSWERS)) is position

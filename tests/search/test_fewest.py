from collections import defaultdict

import numpy as np
import pytest
from examples import ANSWERS, ENGLISH, answers, any_words
from hypothesis import given, settings
from hypothesis import strategies as st

from polydle.search.arrays import finish
from polydle.search.core.pool import Pool, known_pool
from polydle.search.fewest.effort import THOROUGH
from polydle.search.fewest.forecast import OVERRUN
from polydle.search.fewest.many_boards.sampling import sample_answers
from polydle.search.pool import named_pool
from polydle.search.position import Position
from polydle.search.ranking import assess, drafts, rank
from polydle.words.clues import score
from polydle.words.hard_mode import why_not_allowed

IGHT = ["eight", "fight", "light", "might", "night", "right", "sight", "tight", "wight"]
ALIKE = [*IGHT, "batch", "catch", "hatch", "latch", "match", "watch"]
PROBES = ["flown", "terms", "climb"]


def after(guesses, hidden, pool="wordle", hard=False):
    rows = [(guess, [score(guess, word) for word in hidden]) for guess in guesses]
    return Position.start(named_pool(pool), len(hidden), rows, hard)


def least_cost(weights, guesses, left, hard):
    """Every strategy tried, on the readable rules."""
    costs = []
    for guess in guesses:
        groups = defaultdict(dict)
        for word, weight in weights.items():
            groups[score(guess, word)][word] = weight
        if len(groups) == 1 and guess not in weights:
            continue
        groups.pop("ggggg", None)
        cost = sum(weights.values())
        for clue, group in groups.items():
            legal = [
                word for word in guesses if not (hard and why_not_allowed(word, [(guess, clue)]))
            ]
            cost += least_cost(group, legal if len(group) > 1 else list(group), left - 1, hard)
            cost += OVERRUN * sum(group.values()) * (left == 1)
        costs.append(cost)
    return min(costs)


@settings(max_examples=60)
@given(
    st.dictionaries(st.sampled_from(ALIKE), st.sampled_from([0, 12, 60]), min_size=2, max_size=5),
    st.integers(0, 7),
    st.booleans(),
)
def test_a_thorough_search_finds_the_optimum(rarities, wasted, hard):
    pool = Pool(ENGLISH, rarities, [*rarities, *PROBES], rarities)
    position = Position.start(pool, 1, [("zzzzz", ["bbbbb"])] * wasted, hard, any_word=True)
    weights = position.candidates(0)
    top = finish(rank(position, effort=THOROUGH))[0]
    optimum = least_cost(weights, pool.words, 6 - wasted, hard)
    assert top["expected"] + OVERRUN * top["risk"] == pytest.approx(optimum, abs=1e-5)


def test_hard_mode_sees_a_trap_coming():
    position = Position.start(known_pool(ENGLISH, IGHT, PROBES), hard=True)
    top = finish(rank(position))[0]
    assert (top["candidate"], top["risk"]) == (False, 0)
    assert finish(assess(position, "light"))["risk"] > 0.2


def test_a_sure_finish_in_six_beats_a_likelier_win_now():
    pool = Pool(ENGLISH, {"light": 0, "fight": 40, "night": 40}, PROBES, IGHT)
    early, late = (Position.start(pool, 1, [("zzzzz", ["bbbbb"])] * rows) for rows in (1, 4))
    assert finish(rank(early))[0]["word"] == "light"
    assert finish(rank(late))[0]["word"] == "flown"


@settings(max_examples=12)
@given(st.lists(answers, min_size=1, max_size=3, unique=True), any_words, st.booleans())
def test_every_way_of_asking_agrees(hidden, second, hard):
    position = after(["slate", second], hidden, hard=hard)
    ranking = finish(rank(position))
    assert finish(rank(position, limit=1)) == ranking[:1]
    *early, last = filter(None, drafts(position))
    assert last == (ranking, True)
    assert not any(draft.final for draft in early)
    for found in ranking[:3]:
        assert finish(assess(position, found["word"])) == found
        assert position.legal[position.pool.index[found["word"]]]
        assert found["expected"] >= position.open_boards


@pytest.mark.parametrize("hidden", [["moist"], ["moist", "burly"]])
def test_a_first_ranking_comes_before_the_last(hidden):
    first, *_, last = filter(None, drafts(after(["crane"], hidden)))
    assert (len(first.suggestions), first.final, last.final) == (10, False, True)


@pytest.mark.parametrize("strategy", ["best", "fewest"])
@pytest.mark.parametrize("hidden", [["moist"], ["moist", "burly"]])
def test_a_dismissed_word_gives_way(strategy, hidden):
    position = after(["crane"], hidden)
    first, second = [found["word"] for found in finish(rank(position, strategy, limit=2))]
    assert finish(rank(position, strategy, [first]))[0]["word"] == second


def test_two_pairs_that_one_word_settles_cost_half_a_miss():
    pool = known_pool(ENGLISH, ["fight", "light", "flown", "blown"], ())
    position = Position.start(pool, 2, [("xxxxt", ["bbbbg", "bbbbb"])])
    top = finish(rank(position))[0]
    assert (top["win"], top["expected"]) == (0.5, 2.5)


def test_a_certain_word_is_played_at_once_however_many_boards():
    hidden = list(ANSWERS[:2315])
    ranking = finish(rank(after(["crane", "moist"], hidden, "game")))
    assert len(ranking) == 10
    assert all(found["word"] in hidden and found["win"] > 0.999 for found in ranking)


def test_a_probe_never_scores_better_than_a_certain_word():
    position = after(["crane", "blank"], ["crank", "moist"], "game")
    top = finish(rank(position))[0]
    assert top["word"] == "crank"
    assert finish(assess(position, "south"))["expected"] >= top["expected"]


@given(st.lists(st.integers(1, 50), min_size=3, max_size=20), st.sampled_from([32, 128, 1024]))
def test_sampled_answers_are_even_and_distinct(weights, rollouts):
    weights = np.array(weights, float)
    boards = sample_answers(weights, range(3), 1024)
    drawn = np.bincount(boards[0][:rollouts], minlength=len(weights))
    assert np.abs(drawn - rollouts * weights / weights.sum()).max() <= 1
    assert all(len(set(rollout)) == 3 for rollout in zip(*boards, strict=True))

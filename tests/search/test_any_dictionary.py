"""Every fast kernel against the readable rules, over lengths and alphabets, and in WebAssembly."""

import json
from collections import Counter
from itertools import product
from math import log2

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from made_up import dictionaries, made_up, seeds

from polydle.search.arrays import finish
from polydle.search.core import bins, patterns
from polydle.search.core.hard_mode import HardModeFilter
from polydle.search.core.patterns import clue_of
from polydle.search.core.pool import with_past, wordle_pool
from polydle.search.entropy.sweep import (
    SLACK,
    exact_entropy,
    is_exact,
    rough_entropy,
    upper_bounds,
    weights_in_bits,
)
from polydle.search.fewest.one_board.splits import leading_weight
from polydle.search.pool import named_pool
from polydle.search.position import Position
from polydle.search.service import respond
from polydle.words.clues import score
from polydle.words.hard_mode import why_not_allowed

pools = dictionaries.map(wordle_pool)
quickly = settings(max_examples=40)


def spelt(block, pool):
    return [[clue_of(pattern, pool.dictionary.length) for pattern in row] for row in block.tolist()]


def entropy(guess, pool):
    groups = Counter()
    for word, is_common, is_past in zip(pool.words, pool.common, pool.past, strict=True):
        groups[score(guess, word)] += (10 if is_common else 1) / (20 if is_past else 1)
    return sum(mass / groups.total() * log2(groups.total() / mass) for mass in groups.values())


def requests(dictionary):
    """One of each kind, on one board and on three."""
    words = sorted(dictionary.words(dictionary.everything))
    guess, hidden = dictionary.alphabet[-1] * dictionary.length, words[1::7][:3]
    for boards in (1, 3):
        rows = [[guess, [score(guess, word) for word in hidden[:boards]]]]
        sheet = {"boards": boards, "rows": rows, "limit": 3}
        yield from (sheet | {"strategy": "best"}, sheet, sheet | {"hard": True})
        yield from (sheet | {"past": words[::3], "strategy": name} for name in ("best", "fewest"))
        yield sheet | {"kind": "assess", "word": words[0]}
    guesses = [guess, words[0], *hidden]
    game = {"boards": 3, "answers": hidden, "guesses": guesses, "opener": [guess]}
    yield game | {"kind": "review"}


def rounded(text):
    """JSON, less the last digits, which vary by platform."""
    return json.loads(text, parse_float=lambda number: round(float(number), 5))


def replies(dictionary):
    found = [[*filter(None, respond(request, dictionary))] for request in requests(dictionary)]
    return rounded(json.dumps(found))


@quickly
@given(pools)
def test_a_pattern_table_matches_the_scorer(pool):
    block = pool.scorer.against(np.arange(0, len(pool.words), 2)).patterns(slice(None))
    expected = [[score(guess, answer) for answer in pool.words[::2]] for guess in pool.words]
    assert spelt(block, pool) == expected


def test_answers_too_many_for_a_table_get_the_same_patterns(monkeypatch):
    pool, guesses = wordle_pool(made_up(8, 33, 60, 0)), np.array([9, 2, 30])
    expected = pool.scorer.against(pool.answers).patterns(guesses)
    monkeypatch.setattr(patterns, "_MOST_TABLE_BYTES", 0)
    assert pool.scorer.against(pool.answers).patterns(guesses).tolist() == expected.tolist()


@quickly
@given(pools, st.data())
def test_any_well_formed_guess_can_be_scored(pool, data):
    letters, length = pool.dictionary.alphabet[-4:], pool.dictionary.length
    guess = data.draw(st.text(letters, min_size=length, max_size=length))
    row = pool.scorer.patterns(guess, np.arange(len(pool.words)))
    assert spelt(row[None], pool) == [[score(guess, word) for word in pool.words]]


@quickly
@given(pools, st.data())
def test_candidates_and_the_hard_mode_filter_match_the_rules(pool, data):
    guess, answer = (data.draw(st.sampled_from(pool.words)) for _ in range(2))
    clue = score(guess, answer)
    fitting = [word for word in pool.words if score(guess, word) == clue and word != guess]
    assert sorted(Position.start(pool).after(guess, [clue]).candidates(0)) == fitting
    hard_mode = HardModeFilter(pool.scorer, np.arange(len(pool.words)))
    allowed = [why_not_allowed(word, [(guess, clue)]) is None for word in pool.words]
    assert hard_mode.allowed(hard_mode.demands(guess, answer)).tolist() == allowed


@quickly
@given(pools, st.booleans())
def test_entropy_is_exact_or_within_its_slack_and_below_its_bound(pool, has_past):
    pool = with_past(pool, pool.words[::3] if has_past else ())
    everyone = np.arange(len(pool.words))
    table, weights = pool.scorer.against(everyone), weights_in_bits(pool, everyone)
    expected = np.array([entropy(guess, pool) for guess in pool.words])
    assert finish(exact_entropy(table, weights, everyone)) == pytest.approx(expected)
    excess = finish(rough_entropy(table, weights, everyone)) - expected
    assert excess.min() >= -1e-9
    assert excess.max() <= (1e-9 if is_exact(table, weights) else SLACK)
    assert (expected <= upper_bounds(table, weights) + 1e-9).all()


@pytest.mark.parametrize("length", [5, 8])
def test_a_sweep_of_many_batches_keeps_within_its_slack(length):
    pool = wordle_pool(made_up(length, 26, 700, 0))
    everyone = np.arange(len(pool.words))
    sweep = (pool.scorer.against(everyone), weights_in_bits(pool, everyone), everyone)
    excess = finish(rough_entropy(*sweep)) - finish(exact_entropy(*sweep))
    assert -1e-9 <= excess.min() <= excess.max() <= SLACK


@quickly
@given(st.integers(4, 8), st.integers(1, 120), st.sampled_from([1, 30, 260]), seeds)
def test_leading_weight_adds_the_heaviest_word_of_each_group(length, words, guesses, seed):
    generator, span = np.random.default_rng(seed), 3**length
    block = generator.integers(span - 13, span, (words, guesses), np.min_scalar_type(span))
    weights = np.sort(generator.integers(1, 1000, words))[::-1].astype(float)
    expected = [
        sum(dict(zip(column, weights[::-1], strict=True)).values())
        for column in block[::-1].T.tolist()
    ]
    assert leading_weight(block, weights, span).tolist() == expected


def test_only_the_patterns_that_occur_get_bins():
    found = bins.Bins(np.array([0, 0, 900, 900]), np.array([6560, 7, 7, 7], np.uint16), 3**8)
    assert found.numbers.tolist() == [1, 0, 2, 2]
    assert np.arange(3)[found.won].tolist() == [1]


@pytest.mark.parametrize("length", [6, 8])
def test_those_bins_give_the_replies_that_a_bin_for_every_pattern_does(monkeypatch, length):
    dictionary = made_up(length, 33, 40, 0)
    sparse = replies(dictionary)
    monkeypatch.setattr(bins, "BYTE_VALUES", 3**length)
    assert replies(dictionary) == sparse


@settings(max_examples=12)
@given(dictionaries, st.sampled_from(["best", "fewest"]), st.booleans())
def test_the_top_suggestions_win_the_game(dictionary, strategy, hard):
    hidden = named_pool("wordle", dictionary).words[::25]
    request = {"boards": len(hidden), "rows": [], "strategy": strategy, "hard": hard}
    left = set(hidden)
    while left:
        *_, reply = filter(None, respond(request, dictionary))
        guess = reply["suggestions"][0]["word"]
        assert guess not in [word for word, _ in request["rows"]]
        request["rows"].append([guess, [score(guess, word) for word in hidden]])
        left.discard(guess)


def test_webassembly_scores_and_replies_as_cpython_does(pyodide):
    shapes = product(range(4, 9), [5, 33, 64])
    cases = [made_up(length, letters, 60, 1) for length, letters in shapes]
    printed = pyodide(f"""
        import json
        import numpy as np
        from polydle.search.core.patterns import clue_of
        from polydle.search.pool import named_pool
        from polydle.search.service import respond
        from polydle.words.dictionary import Dictionary

        for packed, requests in {[(case.packed, [*requests(case)]) for case in cases]!r}:
            dictionary = Dictionary(packed)
            scorer = named_pool("wordle", dictionary).scorer
            everyone = np.arange(scorer.size)
            block = scorer.against(everyone).patterns(everyone).ravel().tolist()
            print(json.dumps([
                [clue_of(pattern, dictionary.length) for pattern in block],
                scorer.letter_sets(everyone).tolist(),
                [[*filter(None, respond(request, dictionary))] for request in requests],
            ]))
    """)
    for case, line in zip(cases, printed.splitlines(), strict=True):
        clues, letter_sets, answered = rounded(line)
        words = sorted(case.words(case.everything))
        assert clues == [score(guess, answer) for guess in words for answer in words]
        assert letter_sets == [sum(1 << at for at in set(case.spell(word))) for word in words]
        assert answered == replies(case)

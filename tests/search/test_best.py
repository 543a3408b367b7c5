from collections import Counter
from math import log2

import pytest
from examples import COMMON, ENGLISH, VALID, any_words
from hypothesis import given, settings
from hypothesis import strategies as st

from polydle.search.arrays import finish
from polydle.search.core.pool import Pool
from polydle.search.entropy import best
from polydle.search.pool import named_pool
from polydle.search.position import Position
from polydle.search.ranking import assess, rank
from polydle.words.clues import score
from polydle.words.lists import word_list

SOME = VALID[::60]
IS_COMMON = set(COMMON)
POOL = Pool(ENGLISH, dict.fromkeys(SOME, 0), SOME, COMMON)
hidden_words = st.lists(st.sampled_from(SOME), min_size=1, max_size=3, unique=True)


def bits(guess, position):
    """The specification, word by word."""
    total = 0
    for board in range(len(position.boards)):
        groups = Counter()
        for word in position.candidates(board):
            groups[score(guess, word)] += 1 if word in IS_COMMON else 0.1
        total += sum(
            mass / groups.total() * log2(groups.total() / mass) for mass in groups.values()
        )
    return total


def after(guess, hidden, pool=POOL):
    return Position.start(pool, len(hidden), [(guess, [score(guess, word) for word in hidden])])


@settings(max_examples=15)
@given(any_words, hidden_words)
def test_best_ranks_by_information(guess, hidden):
    position = after(guess, hidden)
    ranking = finish(rank(position, "best", limit=5))
    for found in ranking:
        assert found["bits"] == pytest.approx(bits(found["word"], position), abs=1e-5)
    if position.open_boards and position.wins.max() < 1:
        expected = sorted((bits(word, position) for word in SOME), reverse=True)[: len(ranking)]
        assert [found["bits"] for found in ranking] == pytest.approx(expected, abs=1e-5)


def test_the_best_opening_of_many_words_is_exact():
    position = Position.start(POOL)
    expected = sorted(SOME, key=lambda word: -bits(word, position))[:10]
    assert [found["word"] for found in finish(rank(position, "best"))] == expected


@pytest.mark.parametrize("guess", [None, "fuzzy"])
def test_a_list_too_long_to_sweep_is_sampled_and_its_leaders_scored_exactly(monkeypatch, guess):
    position = after(guess, [SOME[5], SOME[-5]]) if guess else Position.start(POOL)
    exact = finish(rank(position, "best", limit=3))
    monkeypatch.setattr(best, "_MOST_PATTERNS", len(SOME) * len(position.words) // 2)
    monkeypatch.setattr(best, "_SHORTLIST", 40)
    assert finish(rank(position, "best", limit=3)) == exact


def test_a_tie_goes_to_a_word_that_can_win():
    position = Position.start(named_pool("wordle")).among(["wight", "tight"])
    ranking = finish(rank(position, "best"))
    assert [found["word"] for found in ranking[:2]] == ["tight", "wight"]
    assert ranking[0]["bits"] == finish(assess(position, "awful", "best"))["bits"]


def test_a_boards_last_word_comes_first():
    position = after("crane", ["crank", "caner", "moist"], named_pool("wordle"))
    position = position.after(
        "blank", [score("blank", word) for word in ["crank", "caner", "moist"]]
    )
    assert "crank" in [found["word"] for found in finish(rank(position, "best"))]
    assert all(found["win"] == 1 for found in finish(rank(position, "best")))


@given(any_words, any_words, hidden_words)
def test_a_suggestion_describes_its_split(guess, word, hidden):
    position = after(guess, hidden)
    if not position.open_boards:
        return
    found = finish(assess(position, word, "best"))
    splits = [
        Counter(score(word, answer) for answer in position.candidates(board))
        for board in range(len(hidden))
    ]
    shown = splits[found["board"]]
    assert shown.total() == max(split.total() for split in splits)
    assert found["groups"] == len(shown)
    assert [size for _, size, _ in found["split"]] == sorted(shown.values(), reverse=True)[:8]
    for clue, size, chance in found["split"]:
        assert (size, chance) == (shown[clue], pytest.approx(size / shown.total()))
    left = [size for split in splits for clue, size in split.items() if clue != "ggggg"]
    assert found["worst"] == max(left, default=0)
    assert found["candidate"] == any("ggggg" in split for split in splits)


@pytest.mark.parametrize("strategy", ["best", "fewest"])
@pytest.mark.parametrize("name", ["offensive", "unsure"])
def test_doubtful_words_are_suggested_only_when_nothing_else_fits(strategy, name):
    doubtful = [word for word in word_list(name) if word not in IS_COMMON][:30]
    start = Position.start(named_pool("wordle"))
    ranking = finish(rank(start.among([*doubtful, "fuzzy"]), strategy, limit=100))
    assert ranking
    assert not {found["word"] for found in ranking} & set(doubtful)
    assert finish(rank(start.among(doubtful[:1]), strategy))[0]["word"] == doubtful[0]

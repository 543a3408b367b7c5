import json
from hashlib import sha256
from itertools import pairwise
from pathlib import Path

import pytest
from examples import ANSWERS, COMMON, ENGLISH, dealt, fitting, new_game
from hypothesis import given, settings
from hypothesis import strategies as st

from polydle.game.puzzle import MAX_BOARDS, parse_puzzle
from polydle.words.clues import score
from polydle.words.errors import BadInput

PINNED = json.loads((Path(__file__).parents[1] / "fixtures/deals.json").read_text("utf-8"))


@pytest.mark.parametrize("key", PINNED)
def test_released_links_deal_the_same_words_for_ever(key):
    cards = dealt(key)
    assert cards.answers[:4] == PINNED[key]["first"]
    whole = " ".join(cards.answers + (cards.order or cards.openers)).encode()
    assert sha256(whole).hexdigest() == PINNED[key]["sha256"]


@given(st.sampled_from(["classic", "speed"]), st.integers(1, MAX_BOARDS), st.integers(0, 999))
def test_answers_are_distinct_words_of_the_answer_list(mode, boards, seed):
    words = dealt(f"{mode}/{boards}/seed-{seed}").answers
    assert len(set(words) & set(ANSWERS)) == len(words) == boards


def test_each_mode_size_and_day_has_its_own_words():
    keys = ["classic/4/2026-12-25", "speed/4/2026-12-25", "classic/5/2026-12-25"]
    assert len({tuple(dealt(key).answers[:4]) for key in [*keys, "classic/4/2026-12-24"]}) == 4


def assert_each_word_is_forced(order):
    """Splits the common words with the readable scorer, keeping the groups still to be played."""
    groups, waiting = [COMMON], set(order)
    for guess, following in pairwise(order):
        waiting.remove(guess)
        split = {}
        for number, group in enumerate(groups):
            for word in group:
                split.setdefault((number, score(guess, word)), []).append(word)
        groups = [group for group in split.values() if len(group) > 1 and waiting & {*group}]
        assert not any(following in group for group in groups), (guess, following)


@pytest.mark.slow
@pytest.mark.parametrize("boards", [1, 2, 3, 4, 8, 32, 100])
def test_perfect_chains_are_forced(boards):
    for seed in range(45):
        cards = dealt(f"perfect/{boards}/seed-{seed}")
        assert_each_word_is_forced(cards.order)
        assert sorted(cards.answers) == sorted(cards.order[-boards:])
        assert (cards.openers[0] in cards.answers) == (boards > 1)
        assert set(cards.order) <= set(ANSWERS)


def test_the_largest_perfect_is_forced_too():
    cards = dealt(f"perfect/{MAX_BOARDS}/2026-12-25")
    assert len(set(cards.answers)) == MAX_BOARDS
    assert_each_word_is_forced(cards.order)


@settings(max_examples=12)
@given(st.integers(0, 999), st.permutations(range(5)))
def test_some_board_is_forced_in_any_order_of_play(seed, order):
    game = new_game(f"perfect/5/seed-{seed}")
    game.play_all(game.openers)
    for board in order:
        if not game.is_solved(board):
            histories = [
                [(move, score(move, game.answers[b])) for move in game.moves]
                for b in game.open_boards()
            ]
            assert any(len(fitting(history, COMMON)) == 1 for history in histories)
            game.play(game.answers[board])


@pytest.mark.parametrize("mode", ["classic", "perfect"])
def test_a_retired_word_leaves_only_later_dailies(mode, monkeypatch):
    keys = [f"{mode}/8/{when}" for when in ("2027-01-01", "2027-01-02", "seed-a")]
    before, later, practice = [dealt(key).answers for key in keys]
    lines = [f"{words[0]} 2027-01-02" for words in (before, later, practice)]
    monkeypatch.setattr(ENGLISH, "_retired", "\n".join(lines))
    assert [dealt(keys[0]).answers, dealt(keys[2]).answers] == [before, practice]
    assert later[0] not in dealt(keys[1]).answers


@pytest.mark.parametrize(
    ("key", "complaint"),
    [
        ("hard/4/2026-12-25", "no mode"),
        ("classic/0/2026-12-25", "from 1 to 2,315"),
        ("classic/2316/2026-12-25", "from 1 to 2,315"),
        ("classic/٤/2026-12-25", "from 1 to 2,315"),
        ("classic/4/2026-02-30", "not a date"),
        ("classic/4/2026-13-01", "not a date"),
        ("classic/4/202²-12-01", "not a date"),
        ("classic/4/seed-", "1 to 64"),
        ("classic/4/seed-a/b", "plain text"),
    ],
)
def test_bad_puzzles_say_what_is_wrong(key, complaint):
    with pytest.raises(BadInput, match=complaint):
        parse_puzzle(key)


def test_tomorrow_is_out_but_not_the_day_after():
    parse_puzzle("classic/4/2027-01-01").check_released("2026-12-31")
    with pytest.raises(BadInput, match="not out yet"):
        parse_puzzle("classic/4/2027-01-02").check_released("2026-12-31")

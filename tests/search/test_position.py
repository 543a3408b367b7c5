import pytest
from examples import ENGLISH, VALID, answers, any_words, clues, fitting
from hypothesis import given, settings
from hypothesis import strategies as st

from polydle.search.core.pool import known_pool
from polydle.search.pool import named_pool
from polydle.search.position import Position
from polydle.words.clues import score
from polydle.words.errors import BadInput
from polydle.words.hard_mode import why_not_allowed

SOME = VALID[::13]
SMALL = known_pool(ENGLISH, SOME, ())
WEIGHTS = {word: ENGLISH.weight(at) for at, word in enumerate(ENGLISH.words(ENGLISH.everything))}
hidden_words = st.lists(st.sampled_from(SOME), min_size=1, max_size=5)


def played(pool, hidden, guesses, hard=False):
    rows = [(guess, [score(guess, answer) for answer in hidden]) for guess in guesses]
    return Position.start(pool, len(hidden), rows, hard)


@given(hidden_words, st.lists(any_words | st.sampled_from(SOME[:3]), max_size=3))
def test_candidates_are_the_words_that_fit(hidden, guesses):
    position = played(SMALL, hidden, guesses)
    for board, answer in enumerate(hidden):
        history = [(guess, score(guess, answer)) for guess in guesses]
        expected = [] if answer in guesses else fitting(history, SOME)
        assert sorted(position.candidates(board)) == expected


@given(any_words, clues)
def test_a_board_that_no_word_fits_is_closed(guess, clue):
    position = Position.start(SMALL, 1, [(guess, [clue])])
    assert position.open_boards == bool(clue != "ggggg" and fitting([(guess, clue)], SOME))


@given(hidden_words, st.lists(any_words, max_size=3))
def test_hard_mode_allows_what_suits_any_open_board(hidden, guesses):
    histories = [
        [(guess, score(guess, answer)) for guess in guesses]
        for answer in hidden
        if answer not in guesses
    ]
    expected = [any(not why_not_allowed(word, rows) for rows in histories) for word in SOME]
    assert played(SMALL, hidden, guesses, hard=True).legal.tolist() == expected


@settings(max_examples=10)
@given(answers)
def test_chances_follow_the_prior(answer):
    chances = played(named_pool("wordle"), [answer], ["fuzzy"]).candidates(0)
    weights = {word: WEIGHTS[word] for word in chances}
    total = sum(weights.values())
    expected = {word: weight / total for word, weight in weights.items()}
    assert chances == pytest.approx(expected, rel=1e-3, abs=1e-7)


@pytest.mark.parametrize("boards", [1, 2, 3, 4])
def test_boards_that_share_their_words_have_distinct_answers(boards):
    position = Position.start(known_pool(ENGLISH, ["fight", "light", "might", "night"], ()), boards)
    assert position.win("light") == pytest.approx(boards / 4)
    assert position.win("crane") == 0


@pytest.mark.parametrize("row", [("cranes", ["bybbg"]), ("cr4ne", ["bybbg"]), ("crane", ["bybb"])])
def test_a_row_that_does_not_suit_the_dictionary_is_refused(row):
    with pytest.raises(BadInput, match="five"):
        Position.start(SMALL, 1, [row])

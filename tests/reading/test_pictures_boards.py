"""In a picture of many boards, their order is kept and revealed answers are not guesses."""

import numpy as np
import pytest
from drawn import THEMES, draw_game, draw_word, rows_of
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from polydle.reading.pictures.reader import read_picture
from polydle.words.builtin import load_dictionary

ENGLISH = load_dictionary()
TILE, GAP = (40, 32), 4
ACROSS, DOWN = TILE[0] + GAP, TILE[1] + GAP
BOARD_WIDTH, BOARD_HEIGHT = 5 * ACROSS + 2 * GAP, 9 * DOWN + 3 * GAP
RED = "#e11d48"

ANSWERS = ["hotel", "moist", "brick", "sound"]
MISSES = ["crane", "pudgy", "flesh", "vowel", "thumb", "gawky", "fjord", "blitz", "nymph"]
GAMES = {
    "won": ["crane", "moist", "sound", "pudgy", "brick", "hotel"],
    "won with the first guess and the last": ["moist", *MISSES[:5], "sound", "brick", "hotel"],
    "one lost": [*MISSES[:6], "moist", "brick", "sound"],
    "two lost": [*MISSES[:7], "brick", "sound"],
    "all lost": MISSES,
}


def read(picture):
    return read_picture(np.asarray(picture), ENGLISH)


@settings(max_examples=15)
@given(
    words=st.lists(st.sampled_from(ENGLISH.answers()), min_size=13, max_size=13, unique=True),
    solved_on=st.permutations(range(2, 13)),
    across=st.sampled_from([2, 4]),
    theme=st.sampled_from(["dark", "light", "quordle"]),
)
def test_boards_of_colours_alone_go_left_to_right_however_early_they_end(
    words, solved_on, across, theme
):
    answers = [words[turn] for turn in solved_on[:7]]
    answers.insert(solved_on[7] % 4, "their")  # A board in the top half that fills all its rows.
    options = {"tile": (28, 28), "gap": 4, "across": across, "keyboard": False, "slots": 13}
    reading = read(draw_game(words, answers, theme, write=lambda _: "", **options))
    assert reading.rows == [("", clues) for _, clues in rows_of(words, answers)]


def test_a_stray_row_above_one_column_does_not_reorder_the_boards():
    picture = Image.new("RGB", (600, 800), "white")
    words = GAMES["won"]
    picture.paste(draw_game(words, ANSWERS, tile=TILE, gap=GAP, keyboard=False), (0, 60))
    draw_word(picture, "title", (TILE[0], 10), "#787c7e", "light", TILE, GAP)
    assert read(picture).rows == rows_of(words, ANSWERS)


def beneath_all(number):
    return number % 2 * BOARD_WIDTH, 2 * BOARD_HEIGHT + 4 * DOWN + number // 2 * DOWN


def in_one_column(number):
    return 0, 2 * BOARD_HEIGHT + 4 * DOWN + number * DOWN


def centred(number):
    return BOARD_WIDTH // 2, 2 * BOARD_HEIGHT + 4 * DOWN + number * DOWN


def beneath_each(number, gap=14):
    return number % 2 * BOARD_WIDTH, number // 2 * (BOARD_HEIGHT + 2 * DOWN) + 9 * DOWN + gap


def touching_each(number):
    return beneath_each(number, gap=0)


def finished_game(words, theme, place, fill_of):
    """A Quordle with room under each board, and each answer in the fill that it is given."""
    game = draw_game(words, ANSWERS, theme, tile=TILE, gap=GAP, keyboard=False, slots=9)
    picture = Image.new("RGB", (game.width, game.height + 9 * DOWN), THEMES[theme].page)
    middle = TILE[1] + BOARD_HEIGHT - GAP
    picture.paste(game.crop((0, 0, game.width, middle)))
    picture.paste(game.crop((0, middle, *game.size)), (0, middle + 2 * DOWN))
    for number, answer in enumerate(ANSWERS):
        x, y = place(number)
        if fill := fill_of(answer):
            draw_word(picture, answer, (TILE[0] + x, TILE[1] + y), fill, theme, TILE, GAP)
    return picture


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "place", [beneath_all, in_one_column, centred, beneath_each, touching_each]
)
@pytest.mark.parametrize(
    ("theme", "won", "lost"),
    [("quordle", "#0c8", "#0c8"), ("dark", "#538d4e", RED), ("light", "#787c7e", "#787c7e")],
    ids=["green", "green and red", "gray"],
)
def test_revealed_answers_are_left_out(game, place, theme, won, lost):
    words = GAMES[game]
    reading = read(finished_game(words, theme, place, lambda word: won if word in words else lost))
    assert (reading.rows, reading.doubtful) == (rows_of(words, ANSWERS), [])


@pytest.mark.parametrize("game", ["one lost", "two lost"])
def test_a_game_may_reveal_only_the_answers_that_were_missed(game):
    words = GAMES[game]
    reading = read(finished_game(words, "quordle", beneath_each, lambda w: w not in words and RED))
    assert (reading.rows, reading.doubtful) == (rows_of(words, ANSWERS), [])
    assert reading.remarks == ["The answers that the game reveals are left out."]


@pytest.mark.parametrize("game", GAMES)
def test_a_finished_game_that_reveals_nothing_loses_no_row(game):
    reading = read(finished_game(GAMES[game], "quordle", beneath_all, lambda _: None))
    assert (reading.rows, reading.remarks) == (rows_of(GAMES[game], ANSWERS), [])


def test_a_winning_row_stays_when_its_revealed_answer_is_out_of_view():
    words = GAMES["won with the first guess and the last"]
    picture = finished_game(words, "quordle", beneath_all, lambda word: word != "hotel" and "#0c8")
    assert read(picture).rows == rows_of(words, ANSWERS)


@pytest.mark.parametrize("words", [["hotel"], ["hotel", "pudgy"], ["pudgy"]])
def test_the_first_rows_of_a_game_are_not_taken_for_answers(words):
    reading = read(draw_game(words, ANSWERS, "quordle", tile=TILE, gap=GAP))
    assert (reading.rows, reading.remarks) == (rows_of(words, ANSWERS), [])


def test_the_top_rows_of_boards_that_are_cut_off_are_not_taken_for_answers():
    words, answers = ["hotel", "pudgy"], ["hotel", "moist", "brick", "panic"]
    picture = draw_game(words, answers, "quordle", tile=TILE, gap=GAP)
    reading = read(picture.crop((0, 0, picture.width, TILE[1] + BOARD_HEIGHT + DOWN)))
    assert (reading.rows, reading.doubtful) == (rows_of(words, answers[:2]), [0, 1])

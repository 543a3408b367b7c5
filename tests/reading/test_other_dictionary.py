"""A picture of a game in another language is told from one in the dictionary in use."""

import numpy as np
import pytest
from drawn import draw_game, rows_of

from polydle.reading.other_dictionary import best_fit, of_length, worth_consulting
from polydle.reading.outcome import PictureReading
from polydle.reading.pictures.reader import read_picture
from polydle.words.builtin import load_dictionary
from polydle.words.dictionary import LONGEST, SHORTEST

GAMES = {
    "en5": ["crane", "moist", "light"],
    "es5": ["playa", "mujer", "noche"],
    "pt5": ["falar", "mundo", "noite"],
    "fr5": ["avion", "monde", "fleur"],
}


def offered(reading, id):
    in_use = load_dictionary(id)
    return best_fit(reading, in_use, list(map(load_dictionary, worth_consulting(reading, in_use))))


def spelling(*words):
    return PictureReading(rows_of(words, words[-1:]), spelled=words)


@pytest.mark.parametrize("in_use", GAMES)
@pytest.mark.parametrize("played_in", GAMES)
def test_each_language_is_told_from_each_other(played_in, in_use):
    words = GAMES[played_in]
    picture = np.asarray(draw_game(words, words[-1:], "termo"))
    reading = read_picture(picture, load_dictionary(in_use))
    assert offered(reading, in_use) == ("" if played_in == in_use else played_in)
    assert bool(worth_consulting(reading, load_dictionary(in_use))) == (played_in != in_use)


def test_a_game_of_many_boards():
    words = GAMES["pt5"]
    picture = draw_game(words, ["noite", "livro", "festa", "mundo"], "termo", tile=(40, 40))
    assert offered(read_picture(np.asarray(picture), load_dictionary()), "en5") == "pt5"


def test_a_tilde_that_was_read_as_a_plain_n():
    assert offered(spelling("sueno", "nieve"), "en5") == "es5"


@pytest.mark.parametrize(
    "words",
    [
        ("crane", "moxst", "light"),
        ("xxxxx", "qqqqq"),
        ("crane", "falar", "light"),
        ("fal r",),
        ("",),
    ],
    ids=["misread", "no language", "one foreign word", "hidden letter", "colours alone"],
)
def test_nothing_is_offered_unless_it_is_clearly_better(words):
    reading = PictureReading([(word, ["bbbbb"]) for word in words], spelled=words)
    assert offered(reading, "en5") == ""


def test_nothing_is_offered_if_no_other_dictionary_could_be_fetched():
    assert best_fit(spelling(*GAMES["pt5"]), load_dictionary(), []) == ""


@pytest.mark.parametrize("length", range(SHORTEST, LONGEST + 1))
def test_every_length_that_a_picture_can_show_has_a_dictionary(length):
    assert of_length(length) == f"en{length}"

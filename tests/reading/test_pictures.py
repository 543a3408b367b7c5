"""Pictures of games, drawn here, are read as the rows that they show."""

from itertools import product

import numpy as np
import pytest
from drawn import THEMES, draw_game, rows_of, saved, with_toast
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw, ImageFont

from polydle.reading.picture_files import LONGEST_SIDE
from polydle.reading.pictures.decode import decode
from polydle.reading.pictures.reader import read_picture
from polydle.words.builtin import load_dictionary
from polydle.words.errors import BadInput
from polydle.words.packing import build_dictionary

ENGLISH = load_dictionary()
WORDS = ["crane", "moist", "bulky"]
ONE, FOUR = ["hotel"], ["hotel", "moist", "brick", "sound"]


def read(picture, dictionary=ENGLISH):
    return read_picture(np.asarray(picture), dictionary)


def assert_read(picture, words, answers, dictionary=ENGLISH):
    reading = read(picture, dictionary)
    assert (reading.rows, reading.doubtful) == (rows_of(words, answers), [])


@pytest.mark.parametrize("theme", THEMES)
def test_every_palette_is_read_without_its_keyboard_or_a_half_typed_word(theme):
    assert_read(draw_game(WORDS, ONE, theme, typed="hot"), WORDS, ONE)


@pytest.mark.parametrize(("theme", "across"), [("quordle", 2), ("octordle", 4), ("dordle", 2)])
def test_boards_go_left_to_right_and_then_down(theme, across):
    assert_read(draw_game(WORDS, FOUR, theme, tile=(40, 30), gap=3, across=across), WORDS, FOUR)


def test_every_letter_is_read():
    words = ["fjord", "gucks", "nymph", "vibex", "waltz", "quick"]
    assert read(draw_game(words, ONE)).rows == rows_of(words, ONE)


@pytest.mark.parametrize("theme", ["light", "dark", "quordle", "termo"])
@pytest.mark.parametrize("words", [[], WORDS])
def test_a_word_that_is_only_typed_is_left_out(theme, words):
    reading = read(draw_game(words, FOUR, theme, tile=(36, 36), typed="hotel"))
    assert reading.rows == rows_of(words, FOUR)
    assert reading.remarks == ["A word that was not submitted is left out."]


def test_a_row_that_is_all_gray_was_submitted():
    for words in (["bumpy"], ["crane", "bumpy"]):
        assert_read(draw_game(words, ONE, "dark"), words, ONE)


def test_where_a_typed_word_looks_like_a_gray_one_it_is_in_doubt():
    assert read(draw_game(WORDS, ONE, "dordle", typed="jumpy")).doubtful == [3]


def test_a_gray_word_with_a_letter_of_the_answer_was_only_typed():
    assert_read(draw_game(WORDS, ONE, "dordle", typed="hotel"), WORDS, ONE)


def test_a_word_that_is_all_gray_on_many_such_boards_was_only_typed():
    answers = ["hotel", "adore", "brick", "sound"]
    assert_read(draw_game(WORDS, answers, "dordle", typed="hotel"), WORDS, answers)


def test_an_empty_board_has_no_rows():
    assert read(draw_game([], ONE)).rows == []


@pytest.mark.parametrize("typed", ["", "hot"])
def test_a_crop_of_two_unplayed_rows_has_no_rows(typed):
    assert read(draw_game([], ONE, typed=typed).crop((40, 40, 350, 164))).rows == []


def test_boards_that_are_hardly_further_apart_than_their_tiles():
    answers = ["hotel", "brick"]
    picture = draw_game(WORDS, answers, "dordle", keyboard=False)
    picture.paste(picture.crop((345, 0, *picture.size)), (338, 0))
    assert_read(picture, WORDS, answers)


def test_rows_with_a_blank_line_between_them():
    game, picture = draw_game(WORDS, ONE, "dark"), Image.new("RGB", (400, 400), "#121213")
    for row in range(3):
        picture.paste(game.crop((0, 52 + 57 * row, 399, 104 + 57 * row)), (0, 40 + 104 * row))
    assert_read(picture, WORDS, ONE)


def test_a_board_that_cannot_be_read_is_left_out_with_a_warning():
    words, answers = ["jumpy", "vivid"], ["juror", "hotel"]
    picture = draw_game(words, answers, "dordle", keyboard=False)
    for x, y in product((347, 404), (52, 109)):  # These tiles lose their outlines.
        ImageDraw.Draw(picture).rectangle((x, y, x + 51, y + 51), outline="white", width=3)
    reading = read(picture)
    assert (reading.rows, reading.doubtful) == (rows_of(words, answers[:1]), [0, 1])
    assert "left out" in reading.remarks[0]


def test_a_picture_that_is_coarsely_dithered():
    picture = draw_game(WORDS, ONE, "dark", tile=(80, 80), gap=7, keyboard=False)
    assert_read(picture.convert("P").convert("RGB"), WORDS, ONE)


def test_faint_letters_on_a_dimmed_page():
    pale = np.minimum(draw_game(WORDS, ONE, "contrast-dark"), np.uint8([210, 210, 255]))
    assert_read(pale // 2, WORDS, ONE)


def test_faint_letters_beside_bright_typed_ones():
    picture = np.array(draw_game(WORDS, ONE, "contrast-dark", typed="hot"))
    picture[:220] = np.minimum(picture[:220], np.uint8([214, 214, 255]))
    assert_read(picture, WORDS, ONE)


def test_a_jumping_tile_that_merges_with_the_one_above():
    words = ["motel", "hotel"]
    picture = draw_game(words, ONE)
    tile = picture.crop((166, 109, 218, 161))
    ImageDraw.Draw(picture).rectangle((166, 109, 218, 161), "white")
    picture.paste(tile, (166, 93))
    assert_read(picture, words, ONE)


def test_a_guess_that_looks_like_a_row_of_keys_is_kept():
    assert_read(draw_game(["alert", "avert"], ONE), ["alert", "avert"], ONE)


@pytest.mark.parametrize("shade", ["black", "white"])
def test_a_dimmed_page(shade):
    picture = draw_game(WORDS, ONE, "dark")
    assert_read(Image.blend(picture, Image.new("RGB", picture.size, shade), 0.5), WORDS, ONE)


def test_a_crop_of_one_row_that_cuts_into_its_tiles():
    assert_read(draw_game(WORDS, ONE).crop((56, 55, 326, 101)), WORDS[:1], ONE)


def test_a_picture_that_is_bigger_than_callers_should_give():
    picture = draw_game(WORDS, ONE).resize((1500, LONGEST_SIDE + 300))
    assert_read(picture, WORDS, ONE)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(
    words=st.lists(st.sampled_from(ENGLISH.answers()), min_size=2, max_size=6, unique=True),
    theme=st.sampled_from(sorted(THEMES)),
    scale=st.floats(0.6, 1.4),
    quality=st.integers(50, 95),
)
def test_a_chat_does_not_change_a_game(words, theme, scale, quality):
    picture = draw_game(words, words[-1:], theme)
    picture = picture.resize((round(picture.width * scale), round(picture.height * scale)))
    assert read(decode(saved(picture, "JPEG", quality=quality))).rows == rows_of(words, words[-1:])


def test_a_letter_under_a_toast_is_inferred_and_put_in_doubt():
    reading = read(with_toast(draw_game(["moist", "hotel"], ONE), (155, 40, 230, 94)))
    assert (reading.rows, reading.doubtful) == (rows_of(["moist", "hotel"], ONE), [0])


@pytest.mark.parametrize("word", ["drank", "drink", "drunk"])
def test_the_keyboard_tells_which_letter_a_toast_hides(word):
    reading = read(with_toast(draw_game([word, "hotel"], ONE), (160, 40, 224, 94)))
    assert (reading.rows, reading.doubtful) == (rows_of([word, "hotel"], ONE), [0])


@pytest.mark.parametrize("top", [40, 44])
def test_a_toast_of_a_tiles_size_is_not_a_gray_tile(top):
    words = ["metal", "hotel"]
    reading = read(with_toast(draw_game(words, ONE), (164, top, 220, top + 46), "Phew"))
    assert (reading.rows, reading.doubtful) == (rows_of(words, ONE), [0])


def test_a_word_that_is_mostly_hidden_is_not_made_up():
    reading = read(with_toast(draw_game(WORDS, ONE), (100, 40, 285, 108)))
    assert [word for word, _ in reading.rows] == ["", *WORDS[1:]]
    assert reading.doubtful == [0]


def test_a_pen_stroke_through_a_row():
    picture = draw_game(WORDS, ONE, "dark")
    ImageDraw.Draw(picture).line((70, 128, 340, 140), "#14d", 3)
    assert read(picture).rows == rows_of(WORDS, ONE)


@pytest.mark.parametrize("turning", range(5))
def test_a_row_caught_turning_is_in_doubt(turning):
    words = ["crane", "moist", "towel"]
    reading = read(draw_game(words, ONE, turning=turning))
    assert reading.rows[:2] == rows_of(words, ONE)[:2]
    assert (reading.rows[2][0], reading.doubtful) == ("towel", [2])


def test_tiles_that_spell_no_word_are_given_as_they_stand():
    reading = read(draw_game(["crane", "moxst"], ONE))
    assert (reading.rows, reading.doubtful) == (rows_of(["crane", "moxst"], ONE), [1])


def test_rows_that_no_answer_explains_are_in_doubt():
    picture = draw_game(["hovel", "crane"], ONE)
    picture.paste(draw_game(["hovel", "crane"], ["crank"]).crop((0, 106, 400, 163)), (0, 106))
    reading = read(picture)
    assert reading.rows == [("hovel", ["ggbgg"]), ("crane", ["ggggb"])]
    assert reading.doubtful == [0, 1]


@pytest.mark.parametrize("box", [(0, 0, 490, 385), (0, 0, 340, 320)], ids=["below", "beside"])
def test_a_board_that_is_cut_off_is_left_out_with_a_warning(box):
    answers = ["hotel", "adore", "brick", "sound"]
    reading = read(draw_game(WORDS, answers, "quordle", tile=(40, 30), gap=3).crop(box))
    kept = len(reading.rows[0][1])
    assert kept < 4
    assert reading.rows == rows_of(WORDS, answers[:kept])
    assert reading.doubtful == [0, 1, 2]
    assert "cut off" in reading.remarks[0]


def test_a_solved_board_whose_colours_are_faded_gets_them_from_its_answer():
    answers, words = ["moist", "hotel"], ["crane", "sloth", "moist", "bulky"]
    picture = draw_game(words, answers)
    faded = draw_game(words, ["puppy", "hotel"]).crop((0, 0, 340, 163))
    picture.paste(Image.blend(faded, Image.new("RGB", faded.size, "white"), 0.4))
    assert_read(picture, words, answers)


def test_squares_without_letters_give_their_colours():
    reading = read(draw_game(WORDS, ONE, write=lambda _: "", keyboard=False))
    assert reading.rows == [("", clues) for _, clues in rows_of(WORDS, ONE)]


def test_small_letters():
    words = ["bulky", "lipid", "fight"]
    assert read(draw_game(words, ONE, write=str.lower)).rows == rows_of(words, ONE)


@pytest.mark.parametrize(
    "words",
    [["word", "road"], ["planet", "castle"], ["picture", "readers"], ["question", "keyboard"]],
)
def test_other_lengths(words):
    picture = draw_game(words, words[-1:])
    assert_read(picture, words, words[-1:], build_dictionary("test", words))
    with pytest.raises(BadInput, match=f"seem to have {len(words[0])} letters"):
        read(picture)


def _with_marks(words, marks):
    """Pillow's font has no accents, so each is drawn over the tile at a (row, column)."""
    picture = draw_game(words, words[-1:])
    for (row, column), points in marks.items():
        line = [(78 + 57 * column + x, 61 + 57 * row + y) for x, y in points]
        ImageDraw.Draw(picture).line(line, "white", 2)
    return picture


def test_a_tilde_makes_another_letter_in_spanish_and_other_accents_fold():
    spanish = build_dictionary("test", ["canas", "cañas", "arbol"])
    tilde, acute = [(-6, 2), (-3, -1), (3, 2), (6, -1)], [(-1, 2), (3, -3)]
    picture = _with_marks(["arbol", "canas"], {(0, 0): acute, (1, 2): tilde})
    assert [word for word, _ in read(picture, spanish).rows] == ["arbol", "cañas"]
    assert read(_with_marks(["arbol", "canas"], {}), spanish).rows[1][0] == "canas"


def test_an_alphabet_that_the_model_lacks_gives_the_colours_alone():
    reading = read(draw_game(WORDS, ONE, keyboard=False), build_dictionary("test", ["слово"]))
    assert reading.rows == [("", clues) for _, clues in rows_of(WORDS, ONE)]
    assert "colours alone" in reading.remarks[0]


def _icons():
    picture, chance = Image.new("RGB", (400, 400), "white"), np.random.default_rng(1)
    for row, column in np.ndindex(5, 5):
        box = (20 + 75 * column, 20 + 75 * row, 80 + 75 * column, 80 + 75 * row)
        ImageDraw.Draw(picture).rounded_rectangle(box, 9, tuple(chance.integers(220, size=3)))
    return picture


def _prose():
    picture = Image.new("RGB", (400, 300), "white")
    text = "Wordle was hard today.\nDID YOU GET IT?\nHELLO 00000\n" * 3
    ImageDraw.Draw(picture).text((10, 10), text, "black", ImageFont.load_default(28))
    return picture


@pytest.mark.parametrize(
    "picture",
    [
        _icons(),
        _prose(),
        draw_game([], ONE).crop((0, 415, 399, 600)),
        np.random.default_rng(1).integers(256, size=(300, 300, 3), dtype=np.uint8),
        *(np.zeros((*shape, 3), np.uint8) for shape in [(0, 0), (1, 1), (9, 30_000), (300, 300)]),
    ],
    ids=["icons", "prose", "keyboard", "noise", "nothing", "pixel", "strip", "black"],
)
def test_a_picture_with_no_game_is_refused(picture):
    with pytest.raises(BadInput, match="No game was found"):
        read(picture)

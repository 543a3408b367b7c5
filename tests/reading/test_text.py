import re

import pytest
from examples import ENGLISH, any_words, clues, dealt, misses, new_game, valid_words
from hypothesis import given
from hypothesis import strategies as st
from made_up import dictionaries
from pasted import (
    AROUND_A_GRID,
    CONNECTIONS,
    DOUBTED,
    GRID,
    GRID_ROWS,
    ONE_ROW,
    READ,
    REFUSED,
    REMARKED,
    SITE,
    SUTOM,
)

from polydle.game.result import Result
from polydle.game.share import share_text
from polydle.reading.finished import finished_game
from polydle.reading.text import read_text, reading_steps
from polydle.words.builtin import load_dictionary
from polydle.words.clues import score
from polydle.words.errors import BadInput

WRAPPERS = ["{}", "\ufeff{}\r\n", "\n\n{}\n \n", "Wordle 1,234 4/6*\n\n{}", "guess,colours\r{}"]


def read(text):
    return read_text(text, ENGLISH)


def rows_of(text):
    return " ".join(":".join([word or "?????", *clues]) for word, clues in read(text).rows)


def short(value):
    return ascii(value[:24])


@pytest.mark.parametrize("form", ONE_ROW, ids=short)
def test_every_form_means_the_same_row(form):
    for wrapper in WRAPPERS:
        reading = read(wrapper.format(form))
        assert (reading.rows, reading.doubtful) == ([("crane", ["bybbg"])], [])


@pytest.mark.parametrize("chat", AROUND_A_GRID, ids=short)
def test_lines_around_a_grid_are_skipped(chat):
    assert rows_of(f"{chat}\n{GRID}") == rows_of(f"{GRID}\n{chat}") == GRID_ROWS


@pytest.mark.parametrize(("text", "rows"), READ, ids=short)
def test_games(text, rows):
    assert rows_of(text) == rows


@pytest.mark.parametrize(("text", "rows", "remark"), REMARKED, ids=short)
def test_the_reader_says_what_it_did(text, rows, remark):
    assert rows_of(text) == rows
    assert re.search(remark, " ".join(read(text).remarks))


@pytest.mark.parametrize(("text", "complaint"), REFUSED, ids=short)
def test_refusals_name_the_line(text, complaint):
    with pytest.raises(BadInput, match=complaint):
        read(text)


def test_a_plain_game_needs_no_remark():
    assert read("crane bybbg\n\nmoist bbgbb").remarks == []


def test_a_row_with_two_likely_words_is_doubtful():
    reading = read("crane bybbg\nmoist bbgbb again")
    assert (reading.rows[1], reading.doubtful) == (("moist", ["bbgbb"]), [1])


@pytest.mark.parametrize(("text", "doubtful"), DOUBTED, ids=short)
def test_a_row_that_could_be_read_otherwise_is_doubtful(text, doubtful):
    assert read(text).doubtful == doubtful


def test_sutom_is_read_in_a_dictionary_of_its_length():
    rows = read_text(SUTOM, load_dictionary("en7")).rows
    assert rows == [("", ["gbybbbb"]), ("", ["ggbybbb"]), ("", ["ggggggg"])]


def test_connections_is_no_game_of_four_letters():
    text = f"Connections\nPuzzle #12\n{CONNECTIONS}\n\nWordle 9 2/6\n⬛🟨⬛⬛\n🟩🟩🟩🟩"
    assert read_text(text, load_dictionary("en4")).rows == [("", ["bybb"]), ("", ["gggg"])]


@pytest.mark.parametrize(
    "text",
    [
        "Sam: so it goes\n" * 4999 + "crane bybbg",
        "so " * 20_000 + "\ncrane bybbg",
        "crane bybbg\n" * 1000,
    ],
    ids=["chat", "one line", "rows"],
)
def test_a_long_text_is_read_in_many_steps_that_show_progress(text):
    *fractions, reading = reading_steps(text, ENGLISH)
    assert len(fractions) > 200
    assert fractions == sorted(fractions)
    assert 0 <= fractions[0] < 0.1
    assert 0.5 < fractions[-1] < 1
    assert reading.rows[0] == ("crane", ["bybbg"])


@pytest.mark.parametrize("text", ["é" * 60_000, "a\n" * 5001], ids=short)
def test_text_over_a_limit_is_refused_in_the_first_step(text):
    with pytest.raises(BadInput, match="far more than a game needs"):
        next(reading_steps(text, ENGLISH))


def test_a_title_is_no_guess_though_it_has_six_letters():
    six = load_dictionary("en6")
    assert read_text("Wordle 12 1/6 🟩🟩🟩🟩🟩🟩", six).rows == [("", ["gggggg"])]
    assert read_text("hurdle 🟩🟩🟩🟩🟩🟩", six).rows == [("hurdle", ["gggggg"])]
    assert read_text("Wordle\nplanet\nplanes", six).rows == finished_game(["planet", "planes"], six)


def shared(key, *moves):
    game = new_game(key, *moves)
    result = Result(game.puzzle.when, True, len(moves), 61, 0, 0)
    return share_text(game, result, f"{SITE}#/play/{key}")


@pytest.mark.parametrize("mode", ["classic", "speed"])
def test_our_own_share(mode):
    key = f"{mode}/1/seed-tea"
    [answer] = dealt(key).answers
    moves = [*misses(key, 2), answer]
    reading = read(shared(key, *moves))
    assert reading.rows == [("", [score(move, answer)]) for move in moves]
    assert not reading.doubtful
    assert "may hold a guess" not in " ".join(reading.remarks)


@pytest.mark.parametrize("square", "🟥⬛")
def test_a_row_of_our_own_share_that_got_no_clue_is_not_a_lost_guess(square):
    reading = read(f"Polydle Perfect 1\n⬜🟨⬜⬜🟩\n{square * 5}\n🟩🟩🟩🟩🟩")
    assert (len(reading.rows), reading.doubtful) == (2, [])
    assert "may hold a guess" not in " ".join(reading.remarks)


@pytest.mark.parametrize("boards", [4, 40])
def test_our_share_of_many_boards_is_no_grid(boards):
    key = f"classic/{boards}/2026-12-25"
    with pytest.raises(BadInput, match="many boards"):
        read(shared(key, *dealt(key).answers))


def test_a_lost_game_has_its_answer_apart():
    assert finished_game(["CRANE"], ENGLISH, "Hotel") == [("crane", ["bbbby"])]
    for words in ([], ["crane", "hot"]):
        with pytest.raises(BadInput):
            finished_game(words, ENGLISH)


open_clues = clues.filter(lambda clue: clue != "ggggg")


@given(
    st.integers(1, 4).flatmap(
        lambda boards: st.lists(
            st.tuples(any_words, st.lists(open_clues, min_size=boards, max_size=boards)),
            min_size=1,
            max_size=8,
            unique_by=lambda row: row[0],
        )
    ),
    st.sampled_from(["byg", "BYG", "xyg", "-yg", ".yg", "⬛🟨🟩"]),
    st.sampled_from([" ", ":", ", ", "\t", ";", "\u00a0", " - ", " | "]),
    st.sampled_from(["\n", "\r\n", "\r", "\n\n"]),
)
def test_any_game_survives_being_written_down(rows, marks, gap, ending):
    table = str.maketrans("byg", marks)
    lines = [gap.join([word, *(clue.translate(table) for clue in row)]) for word, row in rows]
    assert read(ending.join(lines)).rows == rows


CHATTER = "I a so the got in 3 lol 😅 ... - ok? xx Sam's 9:14"
sentences = st.lists(
    valid_words | st.sampled_from(CHATTER.split()),
    max_size=6,
).map(lambda words: " ".join(["oh", *words]))
chat = st.lists(sentences | st.sampled_from([c for c in AROUND_A_GRID if "great" not in c]))
prefixes = st.sampled_from(["", "> ", "- ", "{}. ", "Guess {}: ", "[25/12, 09:1{}] Grace: "])


@given(
    st.lists(valid_words, min_size=1, max_size=6, unique=True),
    valid_words,
    st.sampled_from(["{word} {clue}", "{clue} ||{word}||", "{word}: {clue} (12)", "{clue}"]),
    st.sampled_from(["byg", "⬛🟨🟩", "⬜🟨🟩"]),
    prefixes,
    chat,
    chat,
)
def test_chat_never_changes_a_game(words, answer, form, marks, prefix, before, after):
    words = words[: words.index(answer) + 1] if answer in words else words
    table = str.maketrans("byg", marks)
    lines = [
        form.format(word=word.upper(), clue=score(word, answer).translate(table)) for word in words
    ]
    expected = [(word if "word" in form else "", [score(word, answer)]) for word in words]
    prefixed = [prefix.format(number) + line for number, line in enumerate(lines, 1)]
    assert read("\n".join(before + prefixed + after)).rows == expected


@given(dictionaries, st.sampled_from(["{} {}", "{1} {0}", "> {}: {} (3)"]))
def test_any_dictionary(dictionary, form):
    words = dictionary.words(dictionary.everything, 4)
    rows = finished_game(words, dictionary)
    table = str.maketrans("byg", "⬛🟨🟩")
    lines = [form.format(word, clue.translate(table)) for word, [clue] in rows]
    assert read_text("Wordle 1230 3/6\n" + "\n".join(lines), dictionary).rows == rows


PIECES = """crane moist bybbg ggggg ----- 01002 ⬛🟨⬛⬛🟩 🟩🟩🟩🟩🟩 🟦🟦🟦🟦🟦 ⬛ - : ,
????? ?????: #/solve/ Polydle 1 guess clue Round Grace: 🟥 🟡 💚 ++___ bbhbb [ ] { } " '"""
scraps = st.lists(st.sampled_from([*PIECES.split(), " ", " ", "\n", "\n"]), max_size=30)


@given(st.text() | scraps.map("".join) | scraps.map(" ".join))
def test_any_text_is_read_or_refused_in_one_line(text):
    try:
        rows = read(text).rows
    except BadInput as problem:
        assert len(str(problem).split("\n")) == 1
    else:
        assert len({len(clues) for _, clues in rows}) == 1
        for word, row in rows:
            assert not word or ENGLISH.is_well_formed(word)
            assert all(clue == "-" or ENGLISH.is_clue(clue) for clue in row)

import pytest
from examples import ENGLISH, any_words, clues
from hypothesis import given
from hypothesis import strategies as st

from polydle.solver import paste
from polydle.words.errors import BadInput


def parse_game(text):
    return paste.parse_game(text, ENGLISH)


FORMS = [
    "crane bybbg",
    "CRANE: BYBBG",
    "crane,01002",
    "crane\t-y--g",
    "crane xyxxg",
    "crane .y..g",
    "crane 12113",
    "CRANE ⬛🟨⬛⬛🟩",
    "⬜🟨⬜⬜🟩 crane",
    "CRANE ⬛🟦⬛⬛🟧",
    "CRANE⬛\ufe0f🟨⬛\ufe0f⬛\ufe0f🟩",
    "⬛ 🟨 ⬛ ⬛ 🟩 ||CRANE||",
    "bybbg >!crane!<",
    "crane\u00a0-y—g",
    '"crane";"01002"',
    "1. crane bybbg",
]
WRAPPERS = ["{}", "\ufeff{}\r\n", "\n\n{}\n \n", "Wordle 1,234 4/6*\n\n{}", "guess,colours\r{}"]


@pytest.mark.parametrize("wrapper", WRAPPERS)
@pytest.mark.parametrize("form", FORMS)
def test_every_form_means_the_same_row(form, wrapper):
    assert parse_game(wrapper.format(form)).rows == [("crane", ["bybbg"])]


@given(
    st.integers(1, 4).flatmap(
        lambda boards: st.lists(
            st.tuples(any_words, st.lists(clues, min_size=boards, max_size=boards)),
            min_size=1,
            max_size=8,
        )
    ),
    st.sampled_from(["byg", "BYG", "xyg", "-yg", ".yg", "⬛🟨🟩", "⬜🟦🟧"]),
    st.sampled_from([" ", ":", ", ", "\t", ";", "\u00a0"]),
    st.sampled_from(["\n", "\r\n", "\r", "\n\n"]),
)
def test_any_game_survives_being_written_down(rows, marks, gap, ending):
    table = str.maketrans("byg", marks)
    lines = [gap.join([word, *(clue.translate(table) for clue in row)]) for word, row in rows]
    assert parse_game(ending.join(lines)).rows == rows


@given(st.text() | st.text("cranebyg0123 ,:-.|\n⬛🟩"))
def test_any_text_is_read_or_refused_in_one_line(text):
    try:
        sheet = parse_game(text)
    except BadInput as problem:
        assert len(str(problem).split("\n")) == 1
    else:
        assert sheet.rows or sheet.waiting


def test_digits_are_settled_by_the_whole_text():
    assert parse_game("crane 11211\nmoist 12223").rows[0] == ("crane", ["bbybb"])
    assert parse_game("crane 11211\nmoist 02222").rows[0] == ("crane", ["yygyy"])


def test_a_grid_with_no_words_waits_for_them():
    sheet = parse_game("Wordle 1,234 2/6\n\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩")
    sheet = sheet.with_word("crane").with_draft_added()
    assert (sheet.rows, sheet.draft) == ([("crane", ["bybbg"])], ("", ["ggggg"]))


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("Wordle 1,230 3/6\ncrane 12112", "Line 2.*ambiguous"),
        ("crane 01002\nmoist 12113", "Line 2.*both 0 and 3"),
        ("crane bybbg\n\nwhat a game", "Line 3, “what a game”"),
        ("crane bybbg\nmoist", "Line 2.*no colours"),
        ("crane bybbg\n⬛⬛⬛⬛⬛", "Line 2.*no word"),
        ("crane bybbg\nmoist bbbbb bbbbb", "Line 2.*number of boards"),
        ("crane,1002", "dropped its zeros"),
        ("CRANE ⬛🟨⬛⬛", "Line 1"),
        ("\n \n", "no guess"),
        ("crane bybbg\n" * 201, "200 rows"),
        ("\n" * 110_000, "100 KB"),
    ],
    ids=lambda value: repr(value[:24]),
)
def test_refusals_name_the_line(text, complaint):
    with pytest.raises(BadInput, match=complaint):
        parse_game(text)

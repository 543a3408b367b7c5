from collections import Counter

import pytest
from examples import COMMON, ENGLISH, any_words, clues, fitting, valid_words
from hypothesis import given, settings
from hypothesis import strategies as st

from polydle.solver import quick
from polydle.solver.dead_end import DeadEnd
from polydle.solver.deduce import hard_mode_fault, words_left
from polydle.solver.history import History
from polydle.solver.sheet import MAX_ROWS, parse_row, sheet_of
from polydle.words.clues import score
from polydle.words.errors import BadInput
from polydle.words.lists import word_list


def sheet(*rows):
    return sheet_of([parse_row(row, ENGLISH) for row in rows], 5)


def test_adding_a_guess_is_one_step_with_its_typing():
    history = History(sheet("crane:bybbg"))
    for word in ("m", "mo", "moist"):
        history.change(history.sheet.with_word(word))
    history.change(history.sheet.with_colour(1, 0, 2, "g"))
    history.add_draft()
    history.undo()
    assert (len(history.sheet.rows), history.sheet.draft[0], history.past) == (1, "", [])
    history.redo()
    assert history.sheet.rows[1] == ("moist", ("bbgbb",))


@given(st.lists(st.tuples(any_words, clues), min_size=1, max_size=6), st.data())
def test_undo_and_redo_retrace_every_edit(rows, data):
    history = History(sheet())
    seen = [history.sheet.rows]
    for word, clue in rows:
        history.change(history.sheet.with_word(word).with_clue(len(history.sheet.rows), 0, clue))
        history.add_draft()
        seen.append(history.sheet.rows)
    history.change(history.sheet.without_row(data.draw(st.integers(0, len(rows) - 1))))
    last = history.sheet.rows
    for expected in reversed(seen):
        history.undo()
        assert history.sheet.rows == expected
    for _ in seen:
        history.redo()
    assert history.sheet.rows == last


def test_a_sheet_refuses_assignment_and_holds_nothing_that_could_be_changed():
    rows = [("crane", ["bybbg"])]
    made = sheet_of(rows, 5).with_word("mo")
    rows[0][1][0] = "ggggg"
    assert made.rows == (("crane", ("bybbg",)),)
    for name in [*vars(made), "new"]:
        with pytest.raises(AttributeError, match="immutable"):
            setattr(made, name, None)


@given(st.lists(st.tuples(any_words | st.just(""), st.tuples(clues, clues)), min_size=1), clues)
def test_an_edit_makes_another_sheet_and_leaves_this_one_alone(rows, clue):
    before = sheet_of(rows, 5).with_word("moist")
    state = dict(vars(before))
    for after in (
        before.with_word("mo"),
        before.with_clue(0, 1, clue),
        before.with_draft_added(),
        before.without_row(0),
        before.with_boards(3),
        before.with_numbers([7, 8]),
    ):
        assert after is not before
        assert {tuple(vars(after).values())}  # Only what is immutable all through can be hashed.
    assert vars(before) == state


def test_erasing_a_letter_forgets_its_colour():
    typed = sheet().with_word("cr").with_clue(0, 0, "ygbbb")
    assert typed.with_word("c").with_word("ca").draft == ("ca", ("ybbbb",))


def test_with_many_boards_known_greens_start_green_and_solved_boards_drop_out():
    typed = sheet("crane:bybbg:ggggg").with_word("those")
    assert typed.draft == ("those", ("bbbbg", "-"))


def test_unsolving_a_board_gives_its_later_rows_tiles_again():
    mended = sheet("crane:bybbg:ggggg", "moist:bbgbb:-").with_colour(0, 1, 0, "b")
    assert mended.rows[1] == ("moist", ("bbgbb", "bbbbb"))
    assert mended.draft[1] == ("bbbbb", "bbbbb")


def test_limits():
    with pytest.raises(BadInput, match="200 rows"):
        sheet(*["crane:bbbbb"] * MAX_ROWS).with_word("moist").with_draft_added()
    with pytest.raises(BadInput, match="1 to 32"):
        sheet("crane" + ":bbbbb" * 33)
    with pytest.raises(BadInput, match="Row 2"):
        sheet("crane:bbbbb:bbbbb", "moist:bbbbb")


def test_a_dead_end_names_its_row_and_every_mend():
    broken = sheet("crane:bbbbg", "moist:bgbgb", "house:bggbg", "louse:bgggg")
    dead_end = DeadEnd(broken, 0, ENGLISH)
    assert "row 3 (HOUSE)" in dead_end.describe()
    mends = {
        (row, at, colour)
        for row in range(4)
        for at in range(5)
        for colour in "byg"
        if fitting(broken.with_colour(row, 0, at, colour).history(0))
    }
    assert {tile for fix in dead_end.corrections() for tile in fix.tiles} == mends != set()


def test_hard_mode_needs_only_one_open_board_kept():
    assert "C twice" in hard_mode_fault(sheet("cecum:gbybb"), "candy")
    assert hard_mode_fault(sheet("cecum:gbybb:bbbbb"), "candy") is None


@settings(max_examples=25)
@given(valid_words, valid_words)
def test_quick_ranks_by_shared_letters_and_positions(guess, answer):
    history = [(guess, score(guess, answer))]
    common = set(COMMON)
    weights = {word: 10 if word in common else 1 for word in fitting(history)}

    having = Counter()  # The weight of the words that have each letter, and each in its place.
    for other, weight in weights.items():
        having.update(dict.fromkeys({*other, *enumerate(other)}, weight))

    def shared(word):
        return sum(having[trait] for trait in {*word, *enumerate(word)})

    words = words_left(history, ENGLISH)
    top = [entry["word"] for entry in quick.rank(ENGLISH, [words], (), 5)]
    offered = ENGLISH.words(words & ENGLISH.suggestible or words, 300)
    points = [shared(word) for word in top]
    assert points == sorted(points, reverse=True)
    assert all(shared(word) <= points[-1] for word in offered if word not in top)


def test_quick_puts_a_certain_word_first_and_skips_what_it_should():
    rude = word_list("offensive")[0]
    boards = [ENGLISH.set_of(["store", "stare", rude]), ENGLISH.set_of(["fuzzy"])]
    assert [entry["word"] for entry in quick.rank(ENGLISH, boards, ["stare"], 9)] == [
        "fuzzy",
        "store",
    ]

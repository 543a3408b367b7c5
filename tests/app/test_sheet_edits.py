"""Entering a game, by hand and by pasting, loses nothing."""

import pytest
from drawn import rows_of
from examples import Device
from pretend import Page, solver

from polydle.app.intake import Intake
from polydle.app.reading_job import ReadingJob
from polydle.words.builtin import load_dictionary

GRID = "⬛🟨⬛⬛🟩\n⬛⬛🟩🟩🟩\n🟩🟩🟩🟩🟩"


def opened(rows="", device=None, on_progress=print):
    page = Page()
    solve, _ = solver(page, "#/solve/" + rows, device)
    troubles = []
    job = ReadingJob(page.new_task(), on_progress, troubles.append)
    page.fetches = []  # The ids of dictionaries that were asked for, each with its callback.
    intake = Intake(
        solve,
        page.searches,
        job,
        lambda: None,
        troubles.append,
        lambda *fetch: page.fetches.append(fetch),
    )
    return solve, intake, page, troubles


def enter(solve, *words):
    for word in words:
        solve.type_word(word)
        solve.add_guess()


@pytest.mark.parametrize("how", ["type_word", "fill_word"])
def test_a_certain_word_arrives_green(how):
    solve, *_ = opened("fiord:gbggg:bbbbb")
    getattr(solve, how)("fjord")
    assert solve.sheet.draft == ("fjord", ["ggggg", "bbbbb"])
    getattr(solve, how)("frond")
    assert solve.sheet.draft == ("frond", ["gygbg", "bbbbb"])


def test_a_row_is_marked_solved_and_unmarked_in_a_tap():
    solve, *_ = opened("crane:bbbby,hotel:bgbyb")
    solve.toggle_solved(1, 0)
    assert solve.news() == "Solved in 2 guesses."
    solve.toggle_solved(1, 0)
    assert solve.link() == "#/solve/crane:bbbby,hotel:bgbyb"


@pytest.mark.parametrize("rows", ["crane:ggggg:bbbby,moist:-:bgbby", "crane:bbbby,hotel:ggggg"])
def test_a_solved_tile_tapped_round_leaves_the_sheet_as_it_was(rows):
    solve, *_ = opened(rows)
    for _ in range(3):
        solve.colour(0 if "-" in rows else 1, 0, 2)
    assert solve.link() == "#/solve/" + rows


def test_a_double_tap_removes_one_row():
    device = Device()
    solve, *_ = opened("crane:bbbby,moist:bgbby,hotel:ggggg", device)
    for device.now in (1000, 1200, 3000):
        solve.remove_row(0)
    assert solve.link() == "#/solve/hotel:ggggg"


def test_the_board_that_no_word_fits_is_selected():
    solve, *_ = opened("crane:bbbby:bbbbb:ggggy")
    assert solve.selected == solve.dead_end().board == 2


def test_two_wrong_tiles_can_be_mended():
    solve, *_ = opened("crane:gbbby,moist:ggbby,hotel:ggggg")
    (fix, *_) = solve.dead_end().corrections()
    solve.change(lambda sheet: fix.applied(sheet, 0))
    assert (len(fix.tiles), solve.answer(0)) == (2, "hotel")


def test_starting_over_forgets_dismissed_words():
    solve, *_ = opened("crane:bbbby")
    solve.dismiss("split")
    solve.start_over()
    assert solve.dismissed == []


@pytest.mark.parametrize(
    ("pasted", "rows", "news"),
    [
        (["moist bgbby"] * 2, "crane:bbbby,moist:bgbby", "MOIST is already row 2"),
        (["crane bbbbg"], "crane:bbbbg", "Recoloured row 1"),
        (["⬛🟩⬛⬛🟨"], "crane:bbbby,:bgbby", "Added the colours as row 2"),
        (["⬛⬛⬛⬛🟨\n🟩🟩🟩🟩🟩"], "crane:bbbby,:ggggg", "Read 2 rows."),
        (["slate bbbbb\nmoist bbbbb"], "slate:bbbbb,moist:bbbbb", "in place of your 1 row"),
    ],
)
def test_a_paste_says_what_it_did_and_is_one_step(pasted, rows, news):
    solve, intake, page, _ = opened("crane:bbbby")
    for text in pasted:
        intake.take_text(text)
        page.wait()
    assert (solve.link(), news in intake.news()) == ("#/solve/" + rows, True)
    solve.history.undo()
    assert (solve.link(), intake.news()) == ("#/solve/crane:bbbby", "")


def test_a_long_paste_shows_progress_and_can_be_refused_or_cancelled():
    progress, chat = [], "Sam: so it goes\n" * 500
    solve, intake, page, troubles = opened(on_progress=progress.append)
    intake.take_text(chat + "crane bybbg")
    page.wait()
    assert "Reading the text (50%)…" in progress
    for last_line in ("moist ++___", "moist bbbbb\n" * 201):
        intake.take_text(chat + last_line)
        page.wait()
    intake.take_text(chat + "moist bbbbb")
    intake.cancel()
    page.wait()
    assert ("Line 501" in troubles[0], "200 rows" in troubles[1]) == (True, True)
    assert solve.link() == "#/solve/crane:bybbg"


def test_a_grids_row_keeps_its_colours_when_its_word_is_removed():
    solve, intake, page, _ = opened()
    intake.take_text(GRID)
    page.wait()
    enter(solve, "crane", "stora")
    solve.remove_row(1)
    assert solve.link() == "#/solve/crane:bybbg,:bbggg,:ggggg"
    solve, *_ = opened(solve.link().removeprefix("#/solve/"))
    enter(solve, "afore", "store")
    solve.remove_row(2)
    assert solve.link() == "#/solve/crane:bybbg,afore:bbggg,:ggggg"


def test_a_pictures_doubts_last_until_their_row_is_mended_or_the_reading_undone():
    solve, intake, page, troubles = opened("slate:bbbbb")
    page.rank("crony")
    rows = [["crane", ["bbbby"]], ["moist", ["bgbbb"]]]
    intake.take_picture("canvas", 100, b"")
    page.reply(rows=rows, doubtful=[1], remarks=[], spelled=["crane", "moist"], length=5)
    assert "Row 2 is in doubt" in intake.news()
    assert [line in intake.doubtful() for line in solve.sheet.lines] == [False, True]
    solve.colour(1, 0, 4)
    assert not any(line in intake.doubtful() for line in solve.sheet.lines)
    for _ in range(2):
        assert intake.picture() == "canvas"
        solve.history.undo()
    intake.take_picture("canvas", 100, b"")
    page.reply(rows=[], doubtful=[], remarks=[], spelled=[], length=5)
    assert (intake.picture(), solve.link()) == (None, "#/solve/slate:bbbbb")
    assert "no guesses" in troubles[0]


def read_picture_of(intake, page, words):
    intake.take_picture("canvas", 100, b"")
    rows = rows_of(words, words[-1:])
    page.reply(rows=rows, doubtful=[], remarks=[], spelled=words, length=5)


def deliver_dictionaries(page):
    ids, on_ready = page.fetches.pop()
    on_ready([load_dictionary(id) for id in ids])


def opened_and_advised():
    solve, intake, page, troubles = opened("slate:bbbbb")
    page.rank("crony")
    return solve, intake, page, troubles


def test_a_picture_that_the_dictionary_explains_fetches_no_other():
    _, intake, page, _ = opened_and_advised()
    read_picture_of(intake, page, ["crane", "hotel"])
    assert (page.fetches, intake.offered_dictionary()) == ([], "")


def test_taking_the_offer_of_another_dictionary_puts_this_sheet_back():
    solve, intake, page, _ = opened_and_advised()
    read_picture_of(intake, page, ["falar", "noite"])
    deliver_dictionaries(page)
    assert intake.news() == "That game seems to be in Portuguese."
    assert [intake.accept_offer(), intake.accept_offer()] == ["pt5", ""]
    assert solve.link() == "#/solve/slate:bbbbb"


@pytest.mark.parametrize("move_on", ["undo", "close_picture", "cancel"])
def test_dictionaries_that_arrive_after_the_player_has_moved_on_offer_nothing(move_on):
    solve, intake, page, _ = opened_and_advised()
    read_picture_of(intake, page, ["falar", "noite"])
    getattr(solve.history if move_on == "undo" else intake, move_on)()
    deliver_dictionaries(page)
    assert intake.offered_dictionary() == ""
    assert "Portuguese" not in intake.news()


def test_a_picture_of_longer_words_offers_their_dictionary_and_leaves_the_sheet_alone():
    solve, intake, page, troubles = opened_and_advised()
    intake.take_text("crony bbbbb")
    page.wait()
    intake.take_picture("canvas", 100, b"")
    page.reply(rows=[], doubtful=[], remarks=["Six letters."], spelled=[], length=6)
    assert (troubles, intake.accept_offer()) == (["Six letters."], "en6")
    assert solve.link() == "#/solve/slate:bbbbb,crony:bbbbb"

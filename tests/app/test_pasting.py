"""A game that comes into the solver from outside: as text, a link or a picture."""

import pytest
from drawn import heic_start, rows_of
from examples import ENGLISH
from hypothesis import given
from made_up import dictionaries
from pasted import LINKS
from pretend import File, Page, Picture

from polydle.app.late.typed_games import whole_sheet
from polydle.app.routes import pasted_route
from polydle.reading.finished import finished_game

GRID = "⬛🟨⬛⬛🟩\n⬛⬛🟩🟩🟩\n🟩🟩🟩🟩🟩"


def opened():
    return Page("#/solve/slate:bbbbb")


@pytest.mark.parametrize(
    ("pasted", "rows", "news"),
    [
        (["moist bgbby"] * 2, "crane:bbbby,moist:bgbby", "MOIST is already row 2"),
        (["crane bbbbg"], "crane:bbbbg", "Recoloured row 1"),
        (["⬛🟩⬛⬛🟨"], "crane:bbbby,:bgbby", "Added the colours as row 2"),
        (["⬛⬛⬛⬛🟨\n🟩🟩🟩🟩🟩"], "crane:bbbby,:ggggg", "Read 2 rows."),
        (["slate bbbbb\nmoist bbbbb"], "slate:bbbbb,moist:bbbbb", "Your 1 row was replaced"),
    ],
)
def test_a_paste_says_what_it_did_and_is_one_step(pasted, rows, news):
    page = Page("#/solve/crane:bbbby")
    for text in pasted:
        page.paste(text)
    assert (page.link, news in page.message) == ("#/solve/" + rows, True)
    page.act("undo")
    assert (page.link, page.message) == ("#/solve/crane:bbbby", "")


def test_a_long_paste_shows_progress_and_can_be_refused_or_left():
    page, chat = Page("#/solve?strategy=quick"), "Sam: so it goes\n" * 500
    page.browser.is_slow = True
    page.paste(chat + "crane bybbg")
    messages = set()
    for _ in range(500):
        page.wait(0)
        messages.add(page.message)
    assert "Reading… 50%" in messages
    for last_line, complaint in (("moist ++___", "Line 501"), ("moist bbbbb\n" * 201, "200 rows")):
        page.paste(chat + last_line)
        page.wait(60_000)
        assert complaint in page.message
    page.paste(chat + "moist bbbbb")
    page.go("#/")
    page.wait(60_000)
    assert (page.link, page.app.solver_route().path) == ("#/", "crane:bybbg")


def test_a_grids_row_keeps_its_colours_when_its_word_is_removed():
    page = Page("#/solve")
    page.paste(GRID)
    page.play("crane", "stora")
    page.act("remove-row", 1)
    assert page.link == "#/solve/crane:bybbg,:bbggg,:ggggg"
    page = Page(page.link)
    page.play("afore", "store")
    page.act("remove-row", 2)
    assert page.link == "#/solve/crane:bybbg,afore:bbggg,:ggggg"


@pytest.mark.parametrize(
    ("item", "complaint"),
    [
        ("crane bybbg\n<i>moist bbgb", "Line 2"),
        ("crane 12112", "unclear"),
        ("x" * 3_000_000, "100 KB"),
        (File("x" * 3_000_000), "100 KB"),
        (File(heic_start()), "HEIC"),
        (File(b"PK\3\4\0\0"), "neither text nor a picture"),
        (File(bytes(25_000_001)), "25 MB"),
    ],
    ids=["line", "digits", "long text", "long file", "heic", "document", "huge"],
)
def test_what_cannot_be_read_gets_a_message_and_changes_nothing(item, complaint):
    page = opened()
    page.paste(item)
    assert (complaint in page.message, page.app.notice.is_complaint) == (True, True)
    assert page.link == "#/solve/slate:bbbbb"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("screen", ["#/", "#/analyse", "#/solve"])
def test_a_text_file_is_read_in_the_solver_wherever_it_is_given(screen, encoding):
    page = Page(screen)
    page.choose(strategy="quick")
    page.paste(File("Sam: look!\nCRANE ⬛⬛⬛⬛🟨\nMOIST ⬛🟩⬛⬛🟨".encode(encoding)))
    page.worker.work()
    assert page.message.startswith("Read 2 rows")
    assert page.link.startswith("#/solve/crane:bbbby,moist:bgbby")


def test_the_dialog_stays_until_its_text_is_read_and_a_grid_asks_for_its_words():
    page = Page("#/solve")
    page.act("open-paste")
    page.act("read-clipboard")
    assert "holds no screenshot" in page.message
    for text, is_open in (("crane 12112", True), (GRID, False)):
        page.fill(text=text)
        page.act("read-paste")
        assert bool(page.app.dialog) == is_open
    assert "Type the word for row 1" in page.message


def test_a_share_with_no_text_and_no_file_says_that_nothing_arrived():
    page = Page("#/solve?shared")
    assert ("Nothing arrived" in page.message, page.link) == (True, "#/solve")


# Links


@pytest.mark.parametrize(("text", "rows"), LINKS)
def test_a_link_is_found_in_whatever_is_around_it(text, rows):
    page = Page("#/solve/slate:bbbbb")
    page.paste(text)
    lines = whole_sheet(pasted_route(page.link), ENGLISH).lines
    assert [f"{word or '?????'}:{clue}" for word, (clue,) in lines] == rows.split()


def test_a_pasted_link_keeps_its_options():
    page = Page("#/solve")
    page.paste("See #/solve/tarie:bybbg:bbbbb?dict=fr5&hard=1&numbers=33,34&strategy=best!")
    request, solve = page.worker.asked[-1], page.screen.solve
    assert (request["difficulty"], request["strategy"]) == (1, "best")
    assert (solve.dictionary.id, solve.sheet.numbers) == ("fr5", (33, 34))


def test_a_damaged_link_keeps_its_whole_rows_and_says_so():
    page = Page("#/solve")
    page.paste("#/solve/crane:bybbg,moist")
    assert (len(page.screen.solve.sheet.rows), "“moist” is not a row" in page.message) == (1, True)


@given(dictionaries)
def test_a_link_is_read_in_any_dictionary(dictionary):
    rows = finished_game(dictionary.words(dictionary.everything, 4), dictionary)
    link = "#/solve/" + ",".join(f"{word}:{clue}" for word, [clue] in rows)
    lines = whole_sheet(pasted_route(link), dictionary).lines
    assert [(word, list(clues)) for word, clues in lines] == rows


# Pictures


def read_picture(page, words, doubtful=(), remarks=(), length=5):
    """Pastes a picture, in which the worker finds a game that ends with its answer."""
    picture = Picture()
    page.paste(picture)
    while page.worker.running["request"]["kind"] != "picture":
        page.worker.rank("crony")
    rows = rows_of(words, words[-1:])
    page.worker.reply(
        rows=rows, doubtful=list(doubtful), remarks=list(remarks), spelled=words, length=length
    )
    return picture


def test_a_doubt_lasts_through_a_reload_until_it_is_confirmed():
    page = opened()
    read_picture(page, ["crane", "moist"], doubtful=[1])
    page.reload()
    assert (page.screen.sources.rows_in_doubt(), page.message) == ([1], "Row 2 is in doubt.")
    page.act("looks-right")
    page.reload()
    assert (page.screen.sources.awaits_check(), page.message) == (False, "Solved in 2 guesses.")


def test_a_pictures_doubts_last_until_their_row_is_mended_or_the_reading_undone():
    page = opened()
    solve, sources = page.screen.solve, page.screen.sources
    picture = read_picture(page, ["crane", "moist"], doubtful=[1])
    assert "Row 2 is in doubt" in page.message
    assert [line in sources.doubtful() for line in solve.sheet.lines] == [False, True]
    page.act("tile", 1, 0, 4)
    assert not any(line in sources.doubtful() for line in solve.sheet.lines)
    for _ in range(2):
        assert sources.picture() is picture
        page.act("undo")
    read_picture(page, [])
    assert (sources.picture(), page.link) == (None, "#/solve/slate:bbbbb")
    assert "no guesses" in page.message


def test_a_picture_that_the_dictionary_explains_fetches_no_other():
    page = opened()
    read_picture(page, ["crane", "hotel"])
    assert (page.browser.fetched, page.screen.sources.offered()) == ([], "")


def test_taking_the_offer_of_another_dictionary_puts_this_sheet_back():
    page = opened()
    read_picture(page, ["falar", "noite"])
    assert page.message.startswith("That game seems to be in Portuguese.")
    assert page.screen.sources.offered() == "Read it in Portuguese"
    page.act("reread")
    assert (page.link, page.screen.sources.offered()) == ("#/solve?dict=pt5", "")
    assert page.screen.sources.picture_in_hand
    page.back()
    assert page.link == "#/solve/slate:bbbbb"


@pytest.mark.parametrize("move_on", ["undo", "looks-right", "start-over"])
def test_dictionaries_that_arrive_after_the_player_has_moved_on_offer_nothing(move_on):
    page = opened()
    page.browser.delay = 100
    read_picture(page, ["falar", "noite"])
    page.act(move_on)
    page.wait()
    assert ("pt5" in page.browser.fetched, page.screen.sources.offered()) == (True, "")
    assert "Portuguese" not in page.message


def test_a_picture_of_longer_words_offers_their_dictionary_and_leaves_the_sheet_alone():
    page = opened()
    page.paste("crony bbbbb")
    read_picture(page, [], remarks=["Six letters."], length=6)
    assert page.message == "Six letters."
    page.act("reread")
    assert page.browser.history == ["#/solve/slate:bbbbb,crony:bbbbb", "#/solve?dict=en6"]

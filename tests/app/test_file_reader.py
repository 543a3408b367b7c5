"""Reading a player's files, on a pretend browser and the worker's real jobs."""

from pretend import File, Page

from polydle.app.late.file_reader import NEEDS_A_CONNECTION, UNREADABLE


def test_utf_8_needs_neither_the_worker_nor_the_detector():
    page = Page("#/solve?dict=es5&strategy=quick")
    page.browser.is_online = False
    page.paste(File("señor bbbbg"))
    assert (page.screen.solve.sheet.rows[0][0], page.worker.asked) == ("señor", [])


def test_another_encoding_is_read_in_the_worker():
    page = Page("#/words")
    page.act("choose-source", "words", File("слово книга школа".encode("koi8-r")))
    page.fill(likely="слово")
    page.act("add")
    page.worker.work()
    assert [own.text for own in page.screen.lists] == ["книга слово школа\nслово"]
    assert page.browser.files().detectors_fetched == 1


def test_each_trouble_has_its_message():
    page = Page("#/past")
    page.browser.is_online = False
    page.paste(File("crane".encode("utf-16")))
    assert page.message == NEEDS_A_CONNECTION
    page.browser.files().can_read = False
    page.paste("crane")
    assert (page.message, page.worker.asked) == (UNREADABLE, [])


def test_a_later_read_replaces_an_earlier_one():
    page = Page("#/past")
    page.paste("crane")
    page.paste("moist")
    page.worker.work()
    assert page.screen.words == ["moist"]


def test_what_is_over_the_limit_is_refused_unread():
    page = Page("#/past")
    page.browser.files().can_read = False
    page.paste("crane\n" * 200_000)
    assert "1 MB" in page.message
    page.go("#/words")
    page.fill(words="crane")
    page.act("choose-source", "likely", File(bytes(11_000_000)))
    page.act("add")
    assert "10 MB" in page.message

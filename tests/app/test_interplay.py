"""One action must not undo or misreport another that is still under way."""

from examples import Device
from pretend import File, Page


def test_an_export_does_not_cancel_an_import():
    page = Page()
    page.act("settings")
    page.act("import", File(Device().win("classic/1/seed-a").export()))
    page.act("export")
    page.act("close")
    page.wait()
    assert "Imported 1 game" in page.message


def test_a_nudge_never_gives_one_words_grade_to_another():
    page = Page("#/solve/crane:bbbby?nudge=1")
    page.fill(checked="hotel", asked="fuzzy")
    page.act("check")
    assert page.screen.nudge.check_text().startswith("HOTEL fits")
    page.act("ask")
    assert page.screen.nudge.check_text() == ""


def test_a_check_does_not_wait_for_ever_on_a_search_that_was_replaced():
    page = Page("#/solve/crane:bbbby?nudge=1")
    page.fill(checked="hotel")
    page.act("check")
    page.act("setting", "hard", "on")
    assert page.screen.nudge.check_text() == ""


def test_a_dismissed_word_comes_back_without_its_chart():
    page = Page("#/solve/crane:bbbby")
    page.worker.rank("hotel")
    page.act("split", "ranked", "hotel")
    assert page.screen.advice.charts
    page.act("dismiss", "hotel")
    page.act("restore")
    assert not page.screen.advice.charts


def test_coming_back_to_the_tab_leaves_a_dialogs_message():
    page = Page("#/solve/crane:bbbby")
    page.act("settings")
    page.act("export")
    page.app.run(page.app.on_sight, True)
    assert page.message.startswith("Exported as")

"""The date and the clock change under an open page."""

from examples import Device, dealt
from pretend import TODAY, Page

MINUTE = 60_000


def move_to(page, date):
    page.browser.date = date
    page.wait()


def test_a_tab_left_open_overnight():
    page = Page("#/play/classic/2")
    first, second = dealt("classic/2/" + TODAY).answers
    page.play(first)
    move_to(page, "2026-12-26")
    assert ("new puzzle" in page.message, page.link) == (True, "#/play/classic/2/" + TODAY)
    page.play(second)
    assert TODAY + "/1/2/" in page.device.entries["results:classic/2"]
    _, label, link = page.app.notice.shown_offer()
    assert label == "Play today's"
    page.go(link)
    page.play(*dealt("classic/2/2026-12-26").answers)
    page.wait()
    assert page.screen.result.streak() == "2-day streak"


def test_a_date_that_goes_back_keeps_the_game():
    page = Page("#/play/classic/2")
    page.play("crane")
    move_to(page, "2026-12-24")
    assert "The date went back" in page.message
    page.reload()
    assert page.game.moves == ["crane"]


def test_home_moves_on_to_the_new_days_puzzles():
    page = Page("#/", Device().win("speed/2/2026-12-25"))
    move_to(page, "2026-12-26")
    home = page.screen
    assert {puzzle.date for puzzle in home.dailies + home.other_dailies} == {"2026-12-26"}


def test_speed_runs_on_wall_time_whatever_happens():
    page = Page("#/play/speed/2/seed-a")
    device = page.device
    device.now += 100 * MINUTE
    page.press("c")
    device.now += MINUTE
    page.reload()
    assert page.screen.play.stopwatch.seconds == 60
    device.now -= 66 * MINUTE
    page.wait()
    assert "clock went back" in page.message
    device.now += 5000
    page.play(*page.game.answers)
    device.now += 120 * MINUTE
    page.reload()
    assert page.screen.play.stopwatch.seconds == 65

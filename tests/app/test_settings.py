"""The Settings dialog. Export and import are in test_storage.py."""

from pretend import Page


def test_advanced_stays_as_the_player_left_it():
    page = Page()
    for was_open in (False, True, False):
        page.act("settings")
        assert page.app.dialog.shows_advanced() == was_open
        page.act("advanced")
        page.reload()

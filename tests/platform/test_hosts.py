"""Hosts that type, refuse or redirect files in their own way, and a port that changes hands."""

from pathlib import PurePosixPath

import pytest

from builder.files import read_files

WELL_KNOWN = {".bin", ".css", ".html", ".js", ".json", ".png", ".svg", ".txt", ".wasm", ".zip"}


@pytest.fixture
def player(arrive):
    """Opens a game, makes a guess, and waits until the game would work offline."""

    def start():
        visitor = arrive("game", service_workers="allow", save_data=True)
        visitor.guess("crane")
        visitor.sees_offline("saving-data")
        return visitor

    return start


def test_every_file_is_of_a_kind_that_any_host_knows(site_folder):
    kinds = {PurePosixPath(name).suffix for name in read_files(site_folder, "**/*")}
    assert kinds <= WELL_KNOWN


def test_a_host_that_knows_neither_mjs_nor_py_serves_it_all(site, arrive):
    site.faults |= {"*.mjs": "untyped", "*.py": "missing"}
    visitor = arrive("sheet", service_workers="allow")
    visitor.sees_search("ready")
    visitor.sees_offline("ready")


@pytest.mark.parametrize("redirect", [{"": "index.html"}, {"index.html": ""}], ids=str)
def test_later_visits_work_where_the_page_is_redirected(site, player, redirect):
    site.redirects = redirect
    visitor = player()
    for name in ("", "index.html"):
        visitor.second_tab(site.url + name + visitor.GAME).has_guessed(1)
        site.stop()
    visitor.reload()
    visitor.has_guessed(1)

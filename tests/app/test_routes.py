"""A route is written as a link and parsed back, and a link that does not open says why."""

import json
from pathlib import Path

import pytest
from examples import any_words, clues
from hypothesis import given
from hypothesis import strategies as st
from pretend import TODAY, Page

from polydle.app.router import SCREENS
from polydle.app.routes import Route, parse_route, pasted_route, puzzle_route
from polydle.words.catalogue import DEFAULT, IDS
from polydle.words.errors import BadInput

RELEASED = json.loads((Path(__file__).parents[1] / "fixtures/review-links.json").read_text("utf-8"))
"""Links to reviews, each with the one that the last release stored its grade under."""

rows = st.lists(st.builds("{}:{}".format, any_words, clues), min_size=1, max_size=4).map(",".join)
seeds = st.text("az09é😀 .~'()!*+:,", max_size=8).map("classic/4/seed-{}a".format)
options = {
    "dictionary": st.none() | st.sampled_from([id for id in IDS if id != DEFAULT]),
    "difficulty": st.sampled_from([None, 0, 1]),
    "challenge": st.sampled_from([None, "1abc"]),
    "strategy": st.sampled_from([None, "fewest", "best", "quick"]),
    "nudge": st.none() | st.booleans(),
    "common_only": st.booleans(),
    "boards": st.sampled_from([None, "8"]),
    "numbers": st.sampled_from([None, "33,34"]),
    "answer": st.sampled_from([None, "hotel", "niños"]),
}
sheet_routes = st.builds(Route, st.sampled_from(["solve", "review/solve"]), rows, **options)
game_routes = st.builds(Route, st.sampled_from(["play", "review/play", "stats"]), seeds, **options)
routes = sheet_routes | game_routes | st.builds(Route, st.sampled_from(list(SCREENS)), **options)


@given(routes)
def test_a_route_comes_out_of_its_link_as_it_went_in(route):
    assert vars(parse_route(route.link())) == vars(route)


@given(sheet_routes | game_routes, st.sampled_from(["{}", "<{}>", " {}.\n", "[mine]({})"]))
def test_a_pasted_link_is_the_route_that_it_was_written_from(route, around):
    assert vars(pasted_route(around.format("https://example.com/" + route.link()))) == vars(route)


@given(st.text() | st.text("%#/?&=:,.23solvepayhrd"))
def test_any_text_is_a_route_or_is_refused(text):
    assert parse_route(text).link().startswith("#/")
    pasted = pasted_route(text)
    assert pasted is None or pasted.screen in SCREENS


def test_a_changed_copy_leaves_the_route_alone():
    route = Route("solve", strategy="best")
    assert (route.but(nudge=True).link(), route.nudge) == ("#/solve?strategy=best&nudge=1", None)


def test_only_home_names_the_default_dictionary():
    assert [Route(screen, "", DEFAULT).link() for screen in ("", "solve")] == [
        "#/?dict=en5",
        "#/solve",
    ]


def test_a_games_link_is_followed_only_when_it_is_all_that_was_pasted():
    assert pasted_route("https://example.com/#/play/classic/1").screen == "play"
    assert pasted_route("🟩🟩🟩🟩🟩\nhttps://example.com/#/play/classic/1") is None
    with pytest.raises(BadInput, match="too long"):
        parse_route("#/solve/" + "a" * 1_000_000)


@pytest.mark.parametrize(("link", "stored"), RELEASED.items())
def test_a_review_is_stored_under_the_link_that_it_was_released_with(link, stored):
    route = parse_route(link)
    if route.screen == "review/play":
        assert puzzle_route(route.puzzle(TODAY), route.screen).link() == stored
    else:
        assert Page(link).screen.subject.review_link == stored


@pytest.mark.parametrize(
    ("link", "complaint"),
    [
        ("#/play/turbo/4", "no mode"),
        ("#/play/classic/9999", "from 1 to 2,315"),
        ("#/play/classic/4/2026-02-30", "not a date"),
        ("#/play/classic/4/2999-01-01", "not out yet"),
        ("#/nowhere", "no page called “nowhere”"),
        pytest.param("#/solve/" + "a" * 1_000_000, "too long", id="long"),
    ],
)
def test_a_bad_link_explains_itself_and_offers_a_way_on(link, complaint):
    page = Page(link)
    assert (complaint in page.message, page.screen.offers_daily) == (True, True)


def test_an_unknown_option_is_left_out_with_a_word():
    page = Page("#/solve/crane:bybbg?strategy=magic&hard=1")
    assert "strategy option, “magic”, is unknown" in page.message
    assert (page.app.setting("strategy"), page.app.setting("hard")) == ("fewest", "on")


def test_back_leads_to_each_screen_as_it_was():
    page = Page("#/PLAY%2FCLASSIC%2F2%2FSEED-A")
    page.play("crane")
    page.go("#/solve")
    page.play("moist")
    page.go("#/stats")
    page.back()
    assert page.screen.solve.sheet.rows == (("moist", ("bbbbb",)),)
    page.back()
    assert (page.game.puzzle.key, page.game.moves) == ("classic/2/seed-a", ["crane"])

"""Choices and places: what the player chose, and where they were, outlast moving around."""

import pytest
from pretend import Page


def draft(page):
    return page.screen.solve.sheet.draft[0]


@pytest.mark.parametrize("reloads", [False, True])
def test_each_dictionary_keeps_a_sheet_with_its_half_typed_row(reloads):
    page = Page("#/solve/crane:bybbg")
    page.press(*"moi")
    page.go("#/solve/playa:bbbbb?dict=es5")
    page.press(*"ni")
    page.go("#/")
    if reloads:
        page.reload()
    page.go(page.screen.solver_route(nudge=False).link())
    assert (page.screen.solve.route().link(), draft(page)) == ("#/solve/crane:bybbg", "moi")
    page.act("choose-dictionary", "es5")
    assert (page.link, draft(page)) == ("#/solve/playa:bbbbb?dict=es5", "ni")


def test_a_half_typed_row_outlasts_a_reload_of_its_own_sheet():
    page = Page("#/solve")
    page.play("crane12113")
    page.press(*"mo2")
    page.reload()
    assert page.screen.solve.sheet.draft == ("mo", ("ybbbb",))


def test_only_choosing_changes_the_choice():
    page = Page()
    page.act("choose-dictionary", "fr5")
    page.go("#/?dict=es5")
    assert page.app.data.dictionary.id == "es5"
    page.go("#/")
    assert page.app.data.dictionary.id == page.app.data.settings.dictionary() == "fr5"


@pytest.mark.parametrize("link", ["#/", "#/solve"])
def test_a_dictionary_that_cannot_be_fetched_does_not_become_the_choice(link):
    page = Page(link)
    page.browser.is_online = False
    page.act("choose-dictionary", "fr5")
    assert "French could not be downloaded" in page.message
    assert Page(device=page.device).app.data.dictionary.id == "en5"
    page.browser.is_online = True
    page.act("retry")
    assert page.app.data.settings.dictionary() == "fr5"


@pytest.mark.parametrize("way_back", ["back", "header"])
@pytest.mark.parametrize("began", ["in the link", "on the sheet", "nowhere"])
def test_hard_mode_changed_on_another_screen_applies_to_the_sheet(began, way_back):
    page = Page("#/solve/crane:bybbg" + ("?hard=0" if began == "in the link" else ""))
    if began == "on the sheet":
        page.act("setting", "hard", "off")
    page.go("#/stats")
    page.act("setting", "hard", "on")
    page.back() if way_back == "back" else page.go(page.app.solver_route().link())
    assert (page.app.setting("hard"), page.worker.asked[-1]["difficulty"]) == ("on", 1)


def test_a_links_hard_mode_holds_while_the_setting_is_left_alone():
    page = Page("#/solve/crane:bybbg?hard=1")
    page.go("#/stats")
    page.back()
    assert (page.app.setting("hard"), page.app.data.settings.get("hard")) == ("on", "off")


def test_analyse_is_as_it_was_left():
    page = Page("#/analyse")
    page.fill(game="crane moist", answer="hotel")
    page.act("analyse")
    assert page.screen.name == "review"
    page.back()
    assert (page.screen.fields["game"], page.screen.fields["answer"]) == ("crane moist", "hotel")


@pytest.mark.parametrize(("link", "field"), [("#/words", "words"), ("#/past", "text")])
def test_a_list_being_typed_is_as_it_was_left(link, field):
    page = Page(link)
    page.fill(**{field: "crane moist"})
    page.go("#/help")
    page.back()
    assert page.screen.fields[field] == "crane moist"


def test_make_is_as_it_was_left():
    page = Page("#/make")
    page.fill(words="hotel crane", mode="speed")
    left = dict(page.screen.fields)
    page.go("#" + left["share-text"].partition("#")[2])
    assert page.game.answers == ["hotel", "crane"]
    page.back()
    assert page.screen.fields == left


@pytest.mark.parametrize("screen", ["#/", "#/solve/slate:bbbbb", "#/analyse"])
@pytest.mark.parametrize("around", ["{}", "Stuck! <{}>.", "[my game]({})\nany ideas?"])
@pytest.mark.parametrize(
    "link",
    [
        "#/solve/tarie:bybbg?dict=fr5",
        "#/solve/example:bbbbbbg?dict=en7",
        "#/solve/crane:bybbg?strategy=best&hard=1",
        "#/solve/crane:bybbg:bbbbb?numbers=33,34",
        "#/review/solve/crane,moist?answer=hotel",
    ],
)
def test_a_pasted_link_opens_as_a_followed_one_does(screen, around, link):
    pasted, followed = Page(screen), Page(link)
    pasted.paste(around.format("https://example.com/" + link))
    assert (pasted.link, pasted.screen.name) == (link, followed.screen.name)
    assert pasted.app.data.dictionary.id == followed.app.data.dictionary.id
    assert pasted.worker.asked[-1] == followed.worker.asked[-1]
    pasted.back()
    assert pasted.link == screen

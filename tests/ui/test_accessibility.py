import pytest
from examples import dealt, misses
from player import button, choose, expect_game, expect_suggestions, go, play, settle
from playwright.sync_api import expect

VIOLATIONS = """async () => (await axe.run({resultTypes: ["violations"]})).violations.flatMap(
    found => found.nodes.slice(0, 2).map(node => `${found.id}: ${node.html.slice(0, 150)}`))"""


def tour(page):
    """Stops on every screen and dialog, in each of its states."""
    yield "home"
    for link in (
        "#/help",
        "#/nowhere",
        "#/past",
        "#/make",
        "#/words",
        "#/solve/:bybbg?nudge=1",
        "#/solve?boards=4&nudge=0",
    ):
        go(page, link)
        yield link
    go(page, "#/solve/crane:bybbg")
    expect_suggestions(page)
    page.locator('[data-action="split"]').first.click()
    page.get_by_text("How to use").click()
    page.keyboard.type("moi")
    yield "solver"
    button(page, "Paste a game").click()
    yield "paste"
    go(page, "#/solve/crane:bybbg:ggggg,title:byyyg:-")
    yield "dead end"
    for boards in (1, 40):
        go(page, f"#/play/speed/{boards}/seed-a")
        play(page, "crane", *dealt(f"speed/{boards}/seed-a").answers[1:3])
        page.keyboard.press("ArrowRight")
        page.keyboard.type("zzzzz??")
        yield f"speed {boards}"
    go(page, "#/play/classic/8/seed-a")
    play(page, "crane", "moist", "bulgy", dealt("classic/8/seed-a").answers[0])
    page.keyboard.type("?")
    button(page, "Words left").click()
    yield "hints"
    button(page, "Give up").click()
    yield "asking"
    page.locator("dialog .danger").click()
    yield "given up"
    puzzle = "perfect/3/seed-a"
    go(page, "#/play/" + puzzle)
    play(page, "", "aalii", *misses(puzzle, 3))
    yield "lost"
    page.get_by_role("link", name="Review").click()
    expect(page.get_by_test_id("review")).to_have_attribute("data-state", "ready")
    page.locator("summary").last.click()
    yield "review"
    go(page, "#/analyse")
    yield "analyse"
    go(page, "#/play/classic/1/2026-01-05")
    play(page, *dealt("classic/1/2026-01-05").answers)
    yield "won"
    go(page, "#/archive/classic/1/2026-01-05")
    yield "archive"
    go(page, "#/")
    yield "home, returning"
    page.get_by_role("button", name="Settings").click()
    yield "settings"


@pytest.mark.parametrize(
    ("theme", "phone"),
    [("light", True), ("dark", False), ("contrast", False), ("contrast-dark", True)],
)
def test_axe_finds_nothing(open_page, axe_source, theme, phone):
    page = open_page(phone=phone)
    choose(page, theme=theme)
    page.evaluate(axe_source)
    found = {stop: settle(page) or page.evaluate(VIOLATIONS) for stop in tour(page)}
    assert {stop: faults for stop, faults in found.items() if faults} == {}


def test_forced_dark_mode_leaves_the_light_theme_alone(open_page):
    page = open_page("#/play/classic/4/seed-a", color_scheme="dark")
    choose(page, theme="light")
    before = page.get_by_test_id("board").first.screenshot()
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert page.get_by_test_id("board").first.screenshot() == before


def test_one_live_region_tells_of_each_guess(open_page):
    answers = dealt("classic/4/seed-a").answers
    page = open_page("#/play/classic/4/seed-a")
    region = page.locator("[aria-live]")
    page.keyboard.press("ArrowRight")
    expect(region).to_contain_text("Board 1: no greens")
    play(page, answers[2])
    expect(region).to_contain_text("solves board 3.")
    expect(region).to_contain_text("3 boards left. Board 1, " + answers[2].upper())


def test_from_home_to_a_shared_result_by_keyboard_alone(open_page):
    page = open_page()

    def tab_to(name):
        for _ in range(40):
            page.keyboard.press("Tab")
            if name in page.evaluate("document.activeElement.textContent"):
                return page.keyboard.press("Enter")
        pytest.fail(f"Tab never reaches {name}")

    tab_to("Today's four words")
    expect_game(page, guesses=0)
    play(page, *dealt("classic/4/" + page.evaluate("new Date().toLocaleDateString('sv')")).answers)
    expect(page.locator("#result-title")).to_be_focused()
    tab_to("Play another")
    expect_game(page, guesses=0)

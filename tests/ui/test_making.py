"""Make, and a made puzzle's rounds, in a browser."""

from player import button, expect_game, expect_message, link, play, reload, tap
from playwright.sync_api import expect


def test_a_list_of_mixed_lengths_is_made_and_played_a_round_at_a_time(open_app):
    page = open_app("#/make", phone=True)
    words, address = page.get_by_label("Up to 32 words"), page.get_by_label("Your puzzle's link")
    expect(link(page, "Try it")).to_be_hidden()
    words.fill("happy!")
    first = address.input_value()
    words.fill("1. Renée\n2. birthday\n3. cat")
    expect(address).not_to_have_value(first)
    expect(page.get_by_test_id("rounds")).to_contain_text("Round 2 · 8 lettersBIRTHDAY")
    expect(page.get_by_test_id("left-out")).to_contain_text("at least 4 letters: “cat”")
    expect(page.get_by_test_id("remarks")).to_contain_text("“Renée” will be shown as RENEE.")
    assert address.input_value().endswith(link(page, "Try it").get_attribute("href"))

    link(page, "Try it").click()
    expect_message(page, "Round 1 of 2. A word here is not in our dictionary.")
    tap(page, "crane")
    page.keyboard.press("?")
    expect(button(page, "Reveal a letter")).to_be_visible()
    for name in ("Suggest a guess", "Open in solver"):
        expect(button(page, name)).to_be_hidden()
    page.keyboard.press("Escape")
    play(page, "renee")
    expect_game(page, status="won")
    reload(page)
    button(page, "More").click()
    expect(page.get_by_test_id("result")).to_contain_text("the solver cannot review this game")
    expect(link(page, "Review")).to_be_hidden()
    expect(button(page, "Open in solver")).to_be_hidden()

    main_button = page.get_by_test_id("result").locator(".primary:visible")
    expect(main_button).to_have_text(["Next: 8 letters"])
    main_button.click()
    expect_message(page, "Round 2 of 2.")
    play(page, "birthday")
    expect(page.get_by_test_id("result")).to_contain_text("2 of 2 rounds played")
    expect(main_button).to_have_text(["Share"])
    expect(link(page, "Review")).to_be_visible()


def test_on_a_small_phone_share_and_what_was_left_out_are_both_in_view(open_app):
    page = open_app("#/make", phone=True, viewport={"width": 360, "height": 560})
    words = "said they again would laugh Priya friend people island because separate necessary"
    page.get_by_label("Up to 32 words").fill("Week 3: " + words)
    expect(page.get_by_test_id("remarks")).to_contain_text("PRIYA")
    for element in (page.get_by_test_id("left-out"), button(page, "Share")):
        expect(element).to_be_in_viewport(ratio=1)
    button(page, "Copy link").tap()
    expect_message(page, "Copied.")
    expect(page.get_by_test_id("message")).to_be_in_viewport(ratio=1)

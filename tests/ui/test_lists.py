"""Files and lists on the page: their encodings, the form for own words, and removing a list."""

from player import button, expect_message, expect_suggestions, go, key, letters, link, reload
from playwright.sync_api import expect


def choose(chooser, text, encoding):
    file = {"name": "file.txt", "mimeType": "text/plain", "buffer": text.encode(encoding)}
    chooser.set_input_files(file)


def give_to_the_solver(page, text, encoding):
    go(page, "#/solve?strategy=quick")
    choose(page.locator("input[type=file]"), text, encoding)


def test_the_detector_is_fetched_only_for_another_encoding_and_then_kept(open_page, site):
    page = open_page("#/past", service_workers="allow")
    page.wait_for_selector('html[data-offline="ready"]', timeout=120_000)
    choose(page.get_by_label("File of past answers"), "– crane", "utf-8-sig")
    expect_message(page, "Added 1 answer.")
    assert "detector" not in str(site.sent)

    site.faults["*detector*"] = "missing"
    choose(page.get_by_label("File of past answers"), "moist hotel", "utf-16-le")
    expect_message(page, "needs a connection, just once")
    site.faults.clear()
    choose(page.get_by_label("File of past answers"), "moist hotel", "utf-16-le")
    expect_message(page, "Added 2 answers.")

    site.stop()
    reload(page)
    give_to_the_solver(page, "CRANE ⬛⬛⬛⬛🟨", "utf-16")
    expect_message(page, "Added CRANE")


def test_what_was_entered_last_is_saved(open_page):
    page = open_page("#/words")
    field, chooser = page.get_by_label("The words", exact=True), page.get_by_label("file of them")
    field.fill("plant")
    choose(chooser, "crane moist hotel cat", "utf-8")
    button(page, "Save this list").click()
    expect_message(page, "Saved My list 1: 3 words")
    field.fill("blatt katze")
    button(page, "Save this list").click()
    expect_message(page, "Saved My list 2: 2 words")
    expect(page.get_by_role("link", name="Use My list")).to_have_count(2)


def test_a_long_paste_is_held_as_a_file_and_a_short_one_as_text(open_page):
    page = open_page("#/words", permissions=["clipboard-write"])
    field = page.get_by_label("The words", exact=True)
    for text, in_field in (("plant", "plant"), ("crane\nmoist\n" * 5000, "")):
        page.evaluate("text => navigator.clipboard.writeText(text)", text)
        field.press("ControlOrMeta+V")
        expect(field).to_have_value(in_field)
    button(page, "Save this list").click()
    expect_message(page, "Saved My list 1: 2 words")


def test_a_list_takes_any_letter_and_gives_way_to_the_previous_dictionary(open_page):
    page = open_page("#/?dict=fr5")
    go(page, "#/words")
    page.get_by_label("The words", exact=True).fill("blatt katze moist")
    button(page, "Save this list").click()
    page.get_by_role("link", name="Use My list 1").click()
    expect(page.get_by_role("banner")).to_contain_text("My list 1")
    link(page, "Solve").click()
    key(page, "j").click()
    page.locator("body").dispatch_event("keydown", {"key": "Ü"})
    page.keyboard.type("nge\n")
    assert letters(page) == "jünge"
    assert set(expect_suggestions(page)[:2]) == {"blatt", "moist"}

    go(page, "#/words")
    button(page, "Remove My list 1").click()
    page.get_by_role("dialog").get_by_role("button", name="Remove").click()
    expect(page.get_by_role("banner")).to_contain_text("French")
    expect(link(page, "Solve")).to_have_attribute("href", "#/solve?dict=fr5")

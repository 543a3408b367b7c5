"""Every way for a game to come into the solver from outside."""

import base64
import re

import pytest
from drawn import draw_game, png, png_claiming, saved
from PIL import Image
from player import button, choose, choose_file, dialog, expect_message, go, letters, paste, play
from playwright.sync_api import expect

from polydle.words.catalogue import IDS
from polydle.words.clues import score

WORDS = ["crane", "moist"]
ROWS = "#/solve/crane:bbbby,moist:bgbby"
QUICK = "?strategy=quick"
TILE = (40, 40)
CARRY = """([event, field, data]) => {
    const carried = new DataTransfer();
    carried.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], "x"));
    const Event = event === "paste" ? ClipboardEvent : DragEvent;
    document.body.dispatchEvent(new Event(event, {[field]: carried, bubbles: true}));
}"""
COPY = """([type, data]) => {
    const blob = new Blob([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], {type});
    return navigator.clipboard.write([new ClipboardItem({[type]: blob})]);
}"""
SHARE = """(data) => {
    const form = Object.assign(document.createElement("form"),
        {action: "share", method: "POST", enctype: "multipart/form-data"});
    const input = Object.assign(document.createElement("input"), {type: "file", name: "file"});
    const carried = new DataTransfer();
    const bytes = Uint8Array.from(atob(data), (c) => c.charCodeAt(0));
    if (data) carried.items.add(new File([bytes], "x.png"));
    input.files = carried.files;
    form.append(input);
    document.body.append(form);
    form.submit();
}"""


def encoded(data):
    return base64.b64encode(data).decode()


def chooser(page):
    return page.get_by_label("A screenshot or a text file")


def picture_on(page):
    return button(page, "Enlarge your picture")


def expect_read(page, link=ROWS):
    expect(picture_on(page).locator("canvas")).to_be_visible()
    expect_message(page, "Read 2 rows")
    assert page.url.endswith(link)


def dictionaries_sent(site):
    return {id for id in IDS for name in site.sent if f"/{id}." in str(name)}


def test_a_picture_comes_in_by_every_way(open_app, site):
    site.faults["vendor/pyodide*"] = "stall"  # So each picture stays in hand, unread.
    page = open_app("#/solve" + QUICK, permissions=["clipboard-read", "clipboard-write"])

    def use_the_button(data):
        button(page, "Paste a game or screenshot").click()
        page.evaluate(COPY, ["image/png", encoded(data)])
        button(page, "Paste a screenshot").click()

    def paste_on_home(data):
        go(page, "#/")
        page.evaluate(CARRY, ["paste", "clipboardData", encoded(data)])

    def drop(data):
        hover = {"dataTransfer": page.evaluate_handle("new DataTransfer()")}
        page.evaluate("addEventListener('dragover', (e) => { window.taken = e.defaultPrevented })")
        page.get_by_role("main").dispatch_event("dragover", hover)
        assert page.evaluate("taken")
        page.evaluate(CARRY, ["drop", "dataTransfer", encoded(data)])

    ways = [
        lambda data: choose_file(chooser(page), data, "misnamed.txt"),
        lambda data: page.evaluate(CARRY, ["paste", "clipboardData", encoded(data)]),
        drop,
        use_the_button,
        paste_on_home,
    ]
    for width, bring in enumerate(ways, 300):
        bring(png(Image.new("RGB", (width, 300), "white")))
        expect(picture_on(page).locator("canvas")).to_have_attribute("width", str(width))
        expect_message(page, "Loading the picture reader")


@pytest.mark.slow
def test_a_picture_is_read_undone_and_read_again_in_its_own_dictionary(open_app, site):
    page = open_app("#/solve/slate:bbbbb" + QUICK, phone=True)
    choose(page, strategy="quick")
    picture = draw_game(WORDS, ["hotel", "crane"], tile=TILE)
    choose_file(chooser(page), saved(picture, "JPEG", quality=60))
    expect_read(page, "crane:bbbby:ggggg,moist:bgbby:-" + QUICK)
    button(page, "Undo paste").click()
    expect(picture_on(page)).to_be_hidden()
    choose_file(chooser(page), png(Image.new("RGB", (300, 500), "white")))
    expect_message(page, "game")
    assert (letters(page), dictionaries_sent(site)) == ("slate", set())

    for words, answer, title, id in [
        (["falar", "mundo"], "noite", "Portuguese", "pt5"),
        (["mountain", "absolute"], "elephant", "English, 8 letters", "en8"),
    ]:
        link = ",".join(f"{word}:{score(word, answer)}" for word in words) + "?dict=" + id
        choose_file(chooser(page), png(draw_game(words, [answer], tile=TILE)))
        button(page, f"Read it in {title}").click()
        page.wait_for_url(re.compile(re.escape(link) + "$"))
        expect_read(page, link)
        expect(page.get_by_role("button", name="Read it in")).to_be_hidden()
    assert dictionaries_sent(site) == {"es5", "pt5", "fr5", "en8"}
    picture_on(page).click()
    expect(picture_on(page)).to_have_attribute("aria-pressed", "true")
    button(page, "Looks right").click()
    expect(picture_on(page)).to_be_hidden()


def test_what_the_browser_cannot_decode_gets_a_message_and_changes_nothing(open_app):
    page = open_app("#/solve/slate:bbbbb?strategy=quick")
    for data, complaint in [
        (png_claiming(9000), "50 megapixels"),
        (png_claiming(60_000), "too large"),
        (saved(Image.new("L", (9000, 6000)), "JPEG"), "50 megapixels"),
        (png(Image.new("RGB", (300, 500), "white"))[:60], "damaged"),
    ]:
        choose_file(chooser(page), data)
        expect_message(page, complaint)
        expect(page.get_by_test_id("notice")).to_have_attribute("data-tone", "problem")
        assert letters(page) == "slate"


def test_text_comes_in_by_every_way(open_app, site):
    permissions = ["clipboard-read", "clipboard-write"]
    page = open_app("#/solve?strategy=quick", phone=True, permissions=permissions)
    paste(page, "Sam: so it goes\n" * 1200 + "slate bbbbb")
    expect_message(page, "Skipped 1,200 lines")
    choose_file(chooser(page), "Sam: look!\nCRANE ⬛⬛⬛⬛🟨\nMOIST ⬛🟩⬛⬛🟨".encode(), "a.png")
    expect_message(page, "Read 2 rows")
    page.keyboard.press("Control+z")
    assert letters(page) == "slate"
    paste(page, f"# A comment\r\n{site.url}{ROWS}?strategy=quick\r\n", "text/uri-list")
    assert letters(page) == "cranemoist"

    button(page, "Paste a game or screenshot").click()
    page.evaluate(COPY, ["text/html", encoded(b"<hr>")])
    button(page, "Paste a screenshot").click()
    expect_message(page, "holds no screenshot")
    page.evaluate(COPY, ["text/plain", encoded(b"towel bgygg")])
    button(page, "Paste a screenshot").click()
    expect_message(page, "Added TOWEL")

    button(page, "Start over").click()
    button(page, "Paste a game or screenshot").click()
    dialog(page).get_by_role("textbox").fill("⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩")
    button(page, "Use these rows").click()
    expect_message(page, "Type the word for row 1")
    play(page, "crane", "store")
    assert page.url.endswith("crane:bybbg,store:ggggg?strategy=quick")

    for fault in (
        "navigator.clipboard.read = () => Promise.reject(new Error())",
        "delete Navigator.prototype.clipboard",
    ):
        page.evaluate(f"() => {{ {fault} }}")
        button(page, "Paste a game or screenshot").click()
        button(page, "Paste a screenshot").click()
        expect_message(page, "did not allow pasting")
        expect(button(page, "Choose a screenshot")).to_be_visible()
        button(page, "Cancel").click()


@pytest.mark.slow
def test_what_is_shared_to_the_installed_app_is_read_offline(open_page, site):
    # The page's own policy forbids forms to post, but the share sheet is not bound by it.
    page = open_page(service_workers="allow", bypass_csp=True)
    page.wait_for_selector('html[data-offline="ready"]', timeout=120_000)
    site.stop()
    page.evaluate(SHARE, "")
    expect_message(page, "Nothing arrived")
    page.evaluate(SHARE, encoded(png(draw_game(WORDS, ["hotel"], "dark", tile=TILE))))
    expect_read(page)

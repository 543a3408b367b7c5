"""Every way for a game to come into the solver from outside."""

import base64
import re

import pytest
from drawn import draw_game, heic_start, png, png_claiming, saved
from PIL import Image
from player import button, expect_message, go, letters, paste, play, reload
from playwright.sync_api import expect

from polydle.words.catalogue import IDS
from polydle.words.clues import score

WORDS = ["crane", "moist"]
ROWS = "#/solve/crane:bbbby,moist:bgbby"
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


def choose_file(page, data, name="picture.png"):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    page.locator("input[type=file]").set_input_files(file)


def expect_read(page, link=ROWS):
    expect(page.locator(".picture canvas")).to_be_visible()
    expect_message(page, "Read 2 rows")
    assert page.url.endswith(link)


def test_a_picture_is_chosen_pasted_or_dropped_and_undone_in_one_step(open_page):
    picture = draw_game(WORDS, ["hotel"])
    page = open_page("#/solve/slate:bbbbb", phone=True)
    for bring in (
        lambda: choose_file(page, saved(picture, "JPEG", quality=60), "misnamed.txt"),
        lambda: page.evaluate(CARRY, ["paste", "clipboardData", encoded(png(picture))]),
        lambda: page.evaluate(CARRY, ["drop", "dataTransfer", encoded(png(picture))]),
    ):
        bring()
        expect_read(page)
        button(page, "Undo paste").tap()
        expect(page.locator(".picture")).to_be_hidden()
        assert letters(page) == "slate"
    go(page, "#/")
    page.evaluate(
        CARRY, ["paste", "clipboardData", encoded(png(draw_game(WORDS, ["hotel", "crane"])))]
    )
    expect_read(page, "crane:bbbby:ggggg,moist:bgbby:-")


def dictionaries_sent(site):
    return {id for id in IDS for name in site.sent if f"/{id}." in str(name)}


def test_a_game_in_another_dictionary_is_read_again_in_it_with_one_tap(open_page, site):
    page = open_page("#/solve", phone=True)
    choose_file(page, png(draw_game(WORDS, ["hotel"])))
    expect_read(page)
    assert dictionaries_sent(site) == set()

    for words, answer, title, option in [
        (["falar", "mundo"], "noite", "Portuguese", "?dict=pt5"),
        (["shake", "light"], "night", "English, 5 letters", ""),
        (["planet", "castle"], "tongue", "English, 6 letters", "?dict=en6"),
    ]:
        link = ",".join(f"{word}:{score(word, answer)}" for word in words) + option
        choose_file(page, png(draw_game(words, [answer])))
        button(page, f"Read it in {title}").tap()
        page.wait_for_url(re.compile(re.escape(link) + "$"))
        expect_read(page, link)
        expect(page.get_by_role("button", name="Read it in")).to_be_hidden()
    assert dictionaries_sent(site) == {"es5", "pt5", "fr5", "en6"}


def test_a_picture_shared_to_the_installed_app_is_read_offline(open_page, site):
    # The page's own policy forbids forms to post, but the share sheet is not bound by it.
    page = open_page(service_workers="allow", bypass_csp=True)
    page.wait_for_selector('html[data-offline="ready"]', timeout=120_000)
    site.stop()
    page.evaluate(SHARE, encoded(png(draw_game(WORDS, ["hotel"], "dark"))))
    expect_read(page)


def test_a_share_with_no_text_and_no_file_says_that_nothing_arrived(open_page):
    page = open_page(service_workers="allow", bypass_csp=True)
    page.wait_for_function("navigator.serviceWorker.controller")
    page.evaluate(SHARE, "")
    expect_message(page, "Nothing arrived")


def test_a_button_pastes_whatever_the_clipboard_holds(open_page):
    permissions = ["clipboard-read", "clipboard-write"]
    page = open_page("#/solve?strategy=quick", phone=True, permissions=permissions)
    button(page, "Paste a game").click()
    page.evaluate(COPY, ["text/html", encoded(b"<hr>")])
    button(page, "Paste a screenshot").tap()
    expect_message(page, "holds no screenshot")

    page.evaluate(COPY, ["text/plain", encoded(b"slate bbbbb")])
    button(page, "Paste a screenshot").tap()
    expect_message(page, "Added SLATE")

    button(page, "Paste a game").click()
    page.evaluate(COPY, ["image/png", encoded(png(draw_game(WORDS, ["hotel"])))])
    button(page, "Paste a screenshot").tap()
    expect_read(page, ROWS + "?strategy=quick")


@pytest.mark.parametrize(
    "browser_fault",
    [
        "delete Navigator.prototype.clipboard",
        "if (navigator.clipboard) navigator.clipboard.read = () => Promise.reject(new Error())",
    ],
    ids=["missing", "denied"],
)
def test_a_clipboard_that_cannot_be_read_leaves_another_way(open_page, browser_fault):
    page = open_page("#/solve?strategy=quick", init_script=browser_fault)
    button(page, "Paste a game").click()
    button(page, "Paste a screenshot").click()
    expect_message(page, "did not allow pasting")
    expect(button(page, "Choose a screenshot")).to_be_visible()


def test_a_link_that_is_pasted_as_a_uri_list_alone_is_read(open_page, site):
    page = open_page("#/solve?strategy=quick")
    paste(page, f"# A comment\r\n{site.url}{ROWS}\r\n", "text/uri-list")
    expect_message(page, "Read 2 rows")
    assert letters(page) == "cranemoist"


def test_what_cannot_be_read_gets_a_message_and_changes_nothing(open_page, tmp_path):
    blank = png(Image.new("RGB", (300, 500), "white"))
    page = open_page("#/solve/slate:bbbbb")
    for data, complaint in [
        (blank, "game"),
        (png_claiming(9000), "50 megapixels"),
        (heic_start(), "HEIC"),
        (png_claiming(60_000), "too large"),
        (saved(Image.new("L", (9000, 6000)), "JPEG"), "50 megapixels"),
        (blank[:60], "damaged"),
        (blank + bytes(25_000_000), "25 MB"),
        (b"PK\3\4\0\0", "neither text nor a picture"),
    ]:
        (tmp_path / complaint).write_bytes(data)  # Playwright is slow to pass on a large buffer.
        page.locator("input[type=file]").set_input_files(tmp_path / complaint)
        expect_message(page, complaint)
        expect(page.locator('.notice[data-tone="problem"]')).to_be_visible()
        assert letters(page) == "slate"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_text_file_is_read_whatever_its_name(open_page, encoding):
    page = open_page("#/solve?strategy=quick")
    choose_file(page, "Sam: look!\nCRANE ⬛⬛⬛⬛🟨\nMOIST ⬛🟩⬛⬛🟨".encode(encoding))
    expect_message(page, "Read 2 rows")
    assert letters(page) == "cranemoist"


def test_a_grids_colours_outlast_a_mistyped_word_and_a_reload(open_page):
    page = open_page("#/solve?strategy=quick")
    paste(page, "⬛⬛⬛⬛🟨\n⬛🟩⬛⬛🟨\n🟩🟩🟩🟩🟩")
    expect_message(page, "Type the word for row 1")
    play(page, "crane", "moisr")
    button(page, "Remove row 2").click()
    reload(page)
    play(page, "moist", "hotel")
    assert ROWS + ",hotel:ggggg" in page.url


def test_a_long_chat_is_read_in_slices_and_a_late_refusal_is_shown(open_page):
    chat = "Sam: so it goes\n" * 3000
    page = open_page("#/solve?strategy=quick")
    paste(page, chat + "crane ++___")
    expect_message(page, "Line 3001")
    paste(page, chat + "crane bybbg")
    expect_message(page, "Skipped 3,000 lines")


def test_analyse_takes_rows_unless_one_is_in_doubt(open_page):
    page = open_page("#/analyse")
    guesses = page.get_by_label("Your guesses")
    guesses.fill("A: CRANE ⬛⬛⬛⬛🟨 A: MOIST A: HOTEL 🟩🟩🟩🟩🟩")
    guesses.press("Enter")
    expect_message(page, "Row 2 is in doubt")
    guesses.fill("crane bbbby hotel ggggg")
    guesses.press("Enter")
    page.wait_for_url("**/review/solve/crane:bbbby,hotel:ggggg")

"""Another device in a browser: its real compression, and the QR code as a scanner sees it."""

import io

import pytest
import zxingcpp
from PIL import Image
from player import button, expect_message, go, last_copied, link, paste, reload, store, stored
from playwright.sync_api import expect
from travelling import accept, fragment_for, link_of, veteran

from polydle.app.late.transfer import code, incoming

SMALL_PHONE = {"viewport": {"width": 360, "height": 560}, "device_scale_factor": 2}


def made_link(page):
    return page.get_by_test_id("transfer-link").get_attribute("data-url")


def fragment(address):
    return "#" + address.partition("#")[2]


def scanned(page):
    """What an independent decoder reads from a screenshot. Like many, it reads no inverted code."""
    drawn = page.get_by_role("img", name="QR code")
    expect(drawn).to_be_visible(timeout=120_000)
    drawn.scroll_into_view_if_needed()
    (found,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(page.screenshot())), try_invert=False)
    return found.text


def test_a_year_moves_by_a_pasted_link_with_no_worker(open_app, site):
    there, device = open_app(phone=True), veteran()
    assert "transfer-send" not in there.content() and "app/late." not in str(site.asked)
    store(there, device.entries)
    button(there, "Settings").tap()
    link(there, "Another device").tap()
    address = made_link(there)
    assert len(address) <= 8000
    button(there, "Copy link").click()
    expect_message(there, "Copied.")
    assert last_copied(there) == address
    button(there, "I have a link to paste").press("Enter")
    expect(there.get_by_label("Paste a link from another device")).to_be_focused()

    here = open_app("#/transfer")
    expect(here.get_by_text("This device has no games to send yet.")).to_be_visible()
    expect(button(here, "Copy link")).to_be_hidden()
    here.get_by_label("Paste a link from another device").click()
    here.keyboard.insert_text(address[:900] + "\n> " + address[900:])
    here.keyboard.press("Enter")
    expect(here.get_by_test_id("transfer-accept")).to_be_visible()
    expect(here.get_by_role("definition")).to_have_text(["1", "1", "1,095"])
    assert stored(here) == {}
    here.get_by_test_id("transfer-accept").press("Enter")
    expect_message(here, "Imported 1 game. Added 1,095 results.")
    assert stored(here)["polydle:results:speed/8"] == device.entries["results:speed/8"]
    link(here, "Make a link to send back").click()
    assert "Added 1,095 results" in accept(fragment(made_link(here))).message
    assert not (here.workers or there.workers) and "app/qr." not in str(site.asked)


def test_a_bad_link_says_what_is_wrong_and_changes_nothing(open_app):
    good = fragment(link_of(veteran(days=20)))
    page = open_app(good[:-9])
    expect_message(page, code.CUT_SHORT)
    for bad, message in [
        (good[:200] + good[201:] + "0", code.DAMAGED),
        (fragment_for(" " * 60_000_000), incoming.TOO_LARGE),
        ("#/transfer/10000", code.DAMAGED),
    ]:
        go(page, bad)
        expect_message(page, message)
        expect(page.get_by_test_id("transfer-accept")).to_be_hidden()
    assert stored(page) == {}
    paste(page, good)
    expect(page.get_by_test_id("transfer-accept")).to_be_visible()


@pytest.mark.slow
def test_the_fullest_code_scans_on_a_small_phone_in_light_and_dark_and_offline(open_page, site):
    page = open_page(phone=True, service_workers="allow", **SMALL_PHONE)
    store(page, veteran(past=500).entries)
    page.wait_for_selector('html[data-offline="ready"]', timeout=120_000)
    assert "app/qr." not in str(site.asked)
    go(page, "#/transfer")
    address = scanned(page)
    assert address.startswith(site.url) and len(address) > 1400
    assert accept(fragment(address)).message.startswith("Imported 1 game. Added")
    expect(page.get_by_role("figure")).to_contain_text("It leaves out your past answers.")

    site.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.emulate_media(color_scheme="dark")
    reload(page)
    assert scanned(page) == address

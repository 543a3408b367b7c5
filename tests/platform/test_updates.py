"""A new release arriving while the old one is in use."""

from pathlib import Path

import pytest
from player import FILL_STORAGE, button
from playwright.sync_api import expect

from benchmarks.harness import wait_until_ready
from builder import assets
from builder.site import build_site


@pytest.fixture
def player(arrive):
    """Someone in mid-game, with the first release cached."""
    visitor = arrive("game", service_workers="allow")
    visitor.guess("crane")
    visitor.sees_offline("ready")
    return visitor


def deploy(site, folder, visitor):
    """Replace the site, and have the visitor come back to the tab."""
    site.folder = folder
    site.sent.clear()
    visitor.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def offer(visitor):
    return visitor.page.locator("#update")


def accept(visitor):
    with visitor.page.expect_navigation():
        offer(visitor).click()
    wait_until_ready(visitor.page)


def test_an_update_is_offered_never_forced_and_loses_nothing(site, player, new_code):
    old = player.release()
    expect(offer(player)).to_be_hidden()
    deploy(site, new_code, player)
    expect(offer(player)).to_be_visible()
    player.guess("moist")
    player.reload()
    assert player.release() == old

    player.page.keyboard.type("bul")
    accept(player)
    assert player.release() != old
    player.has_guessed(2)
    expect(player.page.get_by_test_id("entry").first).to_have_text("bul")
    player.sees_offline("ready")
    expect(offer(player)).to_be_hidden()


def test_the_offer_warns_and_gives_export_while_a_move_is_not_stored(site, player, new_code):
    page, banner = player.page, player.page.locator("#update-offer")
    deploy(site, new_code, player)
    expect(banner).to_contain_text("Your games are kept")
    expect(button(page, "Export")).to_be_hidden()
    page.evaluate(FILL_STORAGE)
    player.guess("moist")
    expect(banner).to_contain_text("updating would lose")
    expect(banner).not_to_contain_text("kept")
    with page.expect_download() as download:
        button(page, "Export").click()
    assert "crane moist" in Path(download.value.path()).read_text()

    button(page, "Done").click()
    page.evaluate("localStorage.removeItem('other0')")
    expect(banner).to_contain_text("Your games are kept")
    accept(player)
    player.has_guessed(2)


def test_an_update_of_our_code_downloads_only_our_code(site, player, new_code):
    deploy(site, new_code, player)
    accept(player)
    player.go(player.SHEET)
    player.sees_search("ready")
    stems = sorted(name.split(".")[0] for name in site.sent)
    assert stems == ["app/loader", "app/page", "app/search", "index", "manifest", "sw"]


def test_a_tab_on_the_old_release_keeps_its_own_files(site, site_folder, player, new_code):
    old, other = player.release(), player.second_tab(site.url)
    deploy(site, new_code, other)
    accept(other)
    other.sees_offline("ready")
    site.stop()

    requested = []
    player.page.on("request", lambda request: requested.append(request.url))
    player.go(player.SHEET)
    player.sees_search("ready")
    assert player.release() == old
    names = [url.removeprefix(site.url) for url in requested if "/app/" in url]
    assert any("search" in name for name in names)
    assert all((site_folder / name).exists() for name in names)

    accept(player)
    assert player.release() == other.release() != old


def test_old_files_go_once_no_tab_needs_them(site, player, new_code):
    before = player.cached()
    deploy(site, new_code, player)
    accept(player)
    player.sees_offline("ready")
    after = player.cached()
    assert len(after) == len(before)
    assert set(after) != set(before)


def test_an_update_with_a_new_runtime_can_be_taken_offline(site, player, new_runtime):
    old = player.release()
    deploy(site, new_runtime, player)
    expect(offer(player)).to_be_visible()
    site.stop()
    accept(player)
    player.go(player.SHEET)
    player.sees_search("ready")
    assert player.release() != old


@pytest.mark.parametrize("file", ["app/page.*", "index.html"])
def test_a_half_deployed_release_is_not_offered(site, player, new_code, file):
    old = player.release()
    site.faults[file] = "wrong"
    site.folder = new_code
    outcome = player.page.evaluate("""async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        await new Promise(changed => installing.addEventListener("statechange", changed));
        return installing.state;
    }""")
    assert outcome == "redundant"
    expect(offer(player)).to_be_hidden()
    player.reload()
    assert player.release() == old
    player.has_guessed(1)

    site.faults.clear()
    deploy(site, new_code, player)
    expect(offer(player)).to_be_visible()


def test_a_dictionary_that_worked_offline_does_so_after_an_update_that_changes_it(
    site, player, tmp_path, monkeypatch
):
    spanish = player.GAME + "?dict=es5"
    player.go(spanish)
    expect(player.page.locator('[data-key="ñ"]')).to_be_visible()
    packed = assets.packed_dictionary
    monkeypatch.setattr(assets, "packed_dictionary", lambda id: packed(id) | {"news.txt": b"New"})
    build_site(tmp_path)
    deploy(site, tmp_path, player)
    expect(offer(player)).to_be_visible()
    assert [name[:7] for name in site.sent if name.endswith(".bin")] == ["app/es5"]
    site.stop()
    accept(player)
    player.guess("playa")

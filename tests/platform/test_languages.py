"""Which language a visit is in, and how its catalogue comes and stays."""

import json
import re

import pytest
from player import dialog, expect_message, reload, stored
from playwright.sync_api import expect
from pseudo import pseudo

from benchmarks.harness import visit, wait_until_ready

pytestmark = pytest.mark.usefixtures("made_up_languages")

ENGLISH_SEEN = """
new MutationObserver(() => {
    const settings = document.querySelector("[aria-label=Settings]");
    window.sawEnglish ||= Boolean(settings?.checkVisibility() && document.styleSheets.length);
}).observe(document, {subtree: true, childList: true, attributes: true});"""


def speaks(page, id):
    expect(page.locator("html[data-ready]")).to_have_attribute("lang", id)
    name = "Settings" if id == "en" else pseudo("Settings")
    return page.get_by_role("button", name=name, exact=True).first


def homes_dictionary(page):
    return page.locator("#language").input_value()


def choose_language(page, now, name):
    speaks(page, now).click()
    label = "Interface language" if now == "en" else pseudo("Interface language")
    dialog(page).get_by_label(label).select_option(label=name)


def catalogues(names):
    return {re.sub(r"\..*", "", name) for name in names if "language-" in name}


def test_english_players_fetch_and_store_nothing_more(site, arrive):
    visitor = arrive("home", service_workers="allow", save_data=True)
    visitor.sees_offline("saving-data")
    expect(speaks(visitor.page, "en")).to_be_visible()
    assert not [name for name in site.asked if re.search("language-|manifest-|es5", name)]
    assert stored(visitor.page) == {}


def test_a_first_visit_follows_the_browser_with_no_english_and_stays_so(site, open_page):
    page = open_page(locale="es-MX", init_script=ENGLISH_SEEN)
    expect(speaks(page, "es")).to_be_visible()
    assert (homes_dictionary(page), page.evaluate("window.sawEnglish")) == ("es5", False)
    assert catalogues(site.asked) == {"app/language-es"}
    reload(page)
    expect(speaks(page, "es")).to_be_visible()
    assert homes_dictionary(page) == "es5"


def test_a_browser_in_a_language_that_we_lack_gets_english(open_page):
    page = open_page(locale="de-DE")
    expect(speaks(page, "en")).to_be_visible()
    assert homes_dictionary(page) == "en5"


def test_a_player_with_saves_keeps_what_they_had(open_page):
    saves = """if (location.host) localStorage["polydle:settings"] = '{"version": 1}';"""
    page = open_page(locale="es-ES", init_script=saves)
    expect(speaks(page, "en")).to_be_visible()
    assert homes_dictionary(page) == "en5"


def test_a_link_with_no_dictionary_deals_english_to_everyone(arrive):
    visitor = arrive("game", locale="es-ES")
    speaks(visitor.page, "es")
    visitor.guess("crwth")
    assert "polydle:game:classic/4/seed-platform" in stored(visitor.page)


@pytest.mark.parametrize("link", ["#/?lang=es", "?lang=ES-mx", "#/help%3Flang%3Des."])
def test_a_link_sets_the_interface_alone_and_for_its_tab(site, open_page, link):
    page = open_page(link)
    speaks(page, "es")
    visit(page, site.url + "index.html#/")
    expect(speaks(page, "es")).to_be_visible()
    assert (homes_dictionary(page), stored(page)) == ("en5", {})
    page.evaluate("location.hash = '#/help?lang=en'")
    expect(speaks(page, "en")).to_be_visible()


def test_a_link_in_a_language_that_we_lack_says_so(open_page):
    expect_message(open_page("#/play/classic/1?lang=xx"), "does not have the language")


def test_the_interface_and_the_dictionary_change_apart(open_page):
    page = open_page("#/?lang=el", locale="es-ES")
    choose_language(page, "el", "English")
    speaks(page, "en")
    assert homes_dictionary(page) == "es5"
    page.locator("#language").select_option("fr5")
    page.wait_for_function("() => localStorage['polydle:settings'].includes('fr5')")
    choose_language(page, "en", "Español")
    speaks(page, "es")
    assert homes_dictionary(page) == "fr5"


def test_a_language_that_cannot_be_fetched_is_not_chosen(site, open_page):
    site.faults["app/language-*"] = "wrong"
    page = open_page()
    choose_language(page, "en", "Español")
    expect_message(page, "could not be downloaded")
    expect(dialog(page).get_by_label("Interface language")).to_have_value("en")


@pytest.mark.parametrize("fault", ["missing", "wrong", "cut"])
def test_without_its_catalogue_the_page_starts_in_english_and_says_so(site, open_page, fault):
    site.faults["app/language-*"] = fault
    page = open_page(locale="es-ES")
    expect(speaks(page, "en")).to_be_visible()
    expect_message(page, pseudo("could not be downloaded"))


@pytest.mark.parametrize("lost", ["app/page.*", "app/[pl]a*"], ids=["code", "catalogue too"])
def test_a_failed_start_is_explained_in_the_players_language(site, new_context, troubles, lost):
    site.faults[lost] = "missing"
    page = new_context(locale="es-ES").new_page()
    page.goto(site.url)
    expect(page.locator("#boot[data-failed]:visible")).to_contain_text(pseudo("could not start"))
    page.close()
    troubles.clear()


def test_the_need_for_javascript_is_told_in_every_language(site, new_context):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(site.url)
    expect(page.locator("noscript [lang=es]")).to_contain_text(pseudo("needs JavaScript"))


def test_the_installed_app_is_the_same_one_in_every_language(open_page):
    manifests = []
    for locale in ("en-US", "es-ES"):
        page = open_page(locale=locale)
        found = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert found["errors"] == []
        manifests.append(found["manifest"])
    english, spanish = manifests
    assert spanish["description"] == pseudo(english["description"])
    for name in ("id", "startUrl", "scope", "icons", "shareTarget"):
        assert spanish.get(name) == english.get(name)


def test_numbers_dates_lists_and_plurals_are_the_languages(micropython):
    catalogue = {
        "id": "fr",
        "plurals": "00" + "1" * 198,
        "messages": [["{count} word", ["{count} mot", "{count} mots"]], ["a\x04Play", ["Jouer"]]],
    }
    printed = micropython(f"""
        import js
        from polydle import i18n
        from polydle.browser.language import Translation
        from polydle.game.stopwatch import race_text

        i18n.use_language(Translation(js.JSON.parse({json.dumps(catalogue)!r}), ["en-US"]))
        for count in (0, 1, 2, 2301):
            print(i18n.ngettext("{{count}} word", "{{count}} words", count))
        print(i18n.pgettext("a", "Play"), i18n._("Play"), i18n.number_text(2**40), sep="\\n")
        print(i18n.number_text(3.417, 2), i18n.percent_text(0.425, 1), sep="\\n")
        print(i18n.all_of(["A", "B", "Ç"]), i18n.any_of(("A", "B")), sep="\\n")
        print(i18n.language().day(2026, 12, 25), i18n.language().month(2027, 1), sep="\\n")
        print(race_text(7205))
    """)
    assert re.sub("[\u202f\xa0]", " ", printed).splitlines() == [
        *("0 mot", "1 mot", "2 mots", "2 301 mots", "Jouer", "Play", "1 099 511 627 776"),
        *("3,42", "42,5 %", "A, B et Ç", "A ou B", "25 déc. 2026", "janvier 2027"),
        "1:12,05",
    ]


@pytest.mark.parametrize(("locale", "count"), [("es-MX", "12,902"), ("es-ES", "12.902")])
def test_numbers_are_written_as_in_the_browsers_region(open_page, locale, count):
    page = open_page("#/solve", locale=locale)
    expect(page.get_by_test_id("candidates")).to_contain_text(count)


@pytest.mark.slow
def test_a_language_works_offline_in_the_worker_and_after_an_update(site, arrive, new_wording):
    visitor = arrive("home", locale="es-ES", service_workers="allow")
    page = visitor.page
    visitor.sees_offline("ready")
    site.folder = new_wording
    page.evaluate("navigator.serviceWorker.getRegistration().then((found) => found.update())")
    expect(page.locator("#update")).to_be_visible()
    site.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    with page.expect_navigation():
        page.locator("#update").click()
    wait_until_ready(page)
    expect(page.get_by_role("button", name="Ajustes")).to_be_visible()
    assert homes_dictionary(page) == "es5"
    assert catalogues(site.asked) == {"app/language-es"}

    visitor.go("#/words")
    page.locator("textarea").first.fill("12345")
    page.locator("form button.primary").click()
    expect(page.get_by_test_id("message")).to_contain_text(pseudo("words"))

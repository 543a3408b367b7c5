"""Choosing the interface's language, and the dictionary that a first visit starts with."""

import pytest
from pretend import Page


def choose_spanish(page):
    page.act("settings")
    page.act("choose-language", "es")
    return page.app.platform.languages().reloaded_at


@pytest.mark.parametrize("option", ["", "?lang=fr"])
def test_a_choice_is_saved_and_overrides_a_links_language(option):
    page = Page("#/help" + option)
    page.app.platform.tab_storage.set("language", "fr")
    assert choose_spanish(page) == "#/help"
    assert page.app.data.settings.chosen == {"language": "es"}
    assert page.app.platform.tab_storage.get("language") is None


def test_offline_nothing_changes():
    page = Page("#/help")
    page.app.platform.is_online = False
    assert choose_spanish(page) is None
    assert "needs a connection" in page.message
    assert (page.app.dialog.language.chosen, page.app.data.settings.chosen) == ("en", {})


def test_with_unsaved_moves_it_asks_first_and_the_address_carries_the_choice(monkeypatch):
    page = Page("#/play/classic/4/seed-a")
    monkeypatch.setattr(page.device, "set", lambda key, text: False)
    page.play("crane")
    assert choose_spanish(page) is None
    page.act("confirm")
    assert page.app.platform.languages().reloaded_at == "#/play/classic/4/seed-a?lang=es"


@pytest.mark.parametrize(("language", "dictionary"), [("pt", "pt5"), ("de", "en5")])
def test_home_opens_in_the_first_visits_language_until_a_dictionary_is_chosen(language, dictionary):
    data = Page("#/").app.data
    data.device.note_first_language(language)
    assert data.settings.dictionary() == dictionary
    data.settings.set("dictionary", "en6")
    assert data.settings.dictionary() == "en6"

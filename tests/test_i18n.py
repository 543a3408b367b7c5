"""Marked text, numbers and lists, in English and through a catalogue."""

import pytest

from polydle import i18n
from polydle.i18n import _, all_of, any_of, ngettext, npgettext, number_text, pgettext


class Spanish(i18n.Language):
    MESSAGES = {  # noqa: RUF012
        "Board {board}": ["Tablero {board}"],
        "verb\x04Play": ["Jugar"],
        "{count} guess": ["{count} intento", "{count} intentos"],
        "words\x04{count} left": ["queda {count}", "quedan {count}"],
    }

    def translated(self, key, count=None):
        return self.MESSAGES[key][count not in (None, 1)] if key in self.MESSAGES else None


@pytest.fixture
def spanish(monkeypatch):
    monkeypatch.setattr(i18n, "_language", Spanish())


def test_english_is_the_source_with_its_placeholders_filled():
    assert _("{word} fits board {board}.", word="{x}", board=1200) == "{x} fits board 1,200."
    assert pgettext("verb", "Play") == "Play"
    counts = [ngettext("{count} guess", "{count} guesses", count) for count in (0, 1, 2315)]
    assert counts == ["0 guesses", "1 guess", "2,315 guesses"]


def test_a_catalogue_is_asked_by_message_context_and_count(spanish):
    assert _("Board {board}", board=2) == "Tablero 2"
    assert (pgettext("verb", "Play"), _("Play")) == ("Jugar", "Play")
    assert ngettext("{count} guess", "{count} guesses", 3) == "3 intentos"
    assert npgettext("words", "{count} left", "{count} left", 1) == "queda 1"


@pytest.mark.parametrize("value", [0, 0.04, -0.26, 3.417, 999.96, 1234.56, -1234567])
@pytest.mark.parametrize("places", [0, 1, 2])
def test_english_numbers_are_as_python_writes_them(value, places):
    assert number_text(value, places) == f"{value:,.{places}f}"


def test_lists():
    assert [all_of(list("ABC"[:n])) for n in range(4)] == ["", "A", "A and B", "A, B and C"]
    assert any_of(["A", "B", "C"]) == "A, B or C"

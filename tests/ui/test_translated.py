"""On every screen, all text is translated, and fits a small phone when it is 40% longer."""

import re
from pathlib import Path

import pseudo
import pytest
from examples import ENGLISH
from player import settle
from playwright.sync_api import Locator, Page
from tour import tour

READ_SCREEN = Path(__file__).with_name("translated.js").read_text(encoding="utf-8")
PLAIN_WORD = re.compile(r"(?<!\w)[A-Za-z]{2,}(?!\w)")
ADDRESS = re.compile(r"https?://\S+")
NAMES = {"Polydle"}
TYPED = {"cat", "nowhere", "renee", "zzzzz"}
"""What the tour types, and is shown again."""


def has_escaped(text):
    """Whether a text has English in it. Played words are in capitals, or else stand alone."""
    words = {word for word in PLAIN_WORD.findall(ADDRESS.sub("", text)) if not word.isupper()}
    return not all(word in NAMES | TYPED or ENGLISH.is_valid(word) for word in words)


@pytest.fixture
def found_by_english(monkeypatch):
    """Lets the tour find controls by their English names, though they are translated."""

    def either(name, exact):
        if not isinstance(name, str | re.Pattern):
            return name
        pattern = name.pattern if isinstance(name, re.Pattern) else re.escape(name)
        pattern = re.sub(
            r"(?<!\\)[A-Za-z]+", lambda word: f"(?:{word[0]}|{pseudo.pseudo(word[0])})", pattern
        )
        return re.compile(rf"^\s*{pattern}\s*$") if exact else re.compile(pattern, re.IGNORECASE)

    def by_role(find):
        return lambda self, role, name=None, exact=False, **more: find(
            self, role, name=either(name, exact), **more
        )

    def by_text(find):
        return lambda self, text, exact=False: find(self, either(text, exact))

    for kind in (Page, Locator):
        monkeypatch.setattr(kind, "get_by_role", by_role(kind.get_by_role))
        monkeypatch.setattr(kind, "get_by_text", by_text(kind.get_by_text))
        monkeypatch.setattr(kind, "get_by_label", by_text(kind.get_by_label))


@pytest.mark.slow
@pytest.mark.usefixtures("made_up_languages", "found_by_english")
def test_no_text_escapes_translation_or_its_box(open_app):
    page = open_app(f"#/?lang={pseudo.ID}", phone=True, viewport={"width": 360, "height": 560})
    faults = {}
    for stop in tour(page):
        settle(page)
        screen = page.evaluate(READ_SCREEN)
        for text in filter(has_escaped, screen["texts"]):
            faults.setdefault(f"Not translated: {text.strip()}", stop)
        for text in screen["misfits"]:
            faults.setdefault(f"Does not fit: {text}", stop)
    assert not faults, "\n".join(f"{stop}: {fault}" for fault, stop in faults.items())

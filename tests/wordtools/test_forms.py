import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordtools.forms import Form, form_of, longer_form_of


@pytest.mark.parametrize(
    ("word", "stem", "form"),
    [
        ("books", "book", Form.PLURAL),
        ("menus", "menu", Form.PLURAL),
        ("boxes", "box", Form.PLURAL),
        ("ashes", "ash", Form.PLURAL),
        ("flies", "fly", Form.PLURAL),
        ("elves", "elf", Form.PLURAL),
        ("wives", "wife", Form.PLURAL),
        ("baked", "bake", Form.PAST),
        ("asked", "ask", Form.PAST),
        ("tried", "try", Form.PAST),
        ("upped", "up", Form.PAST),
        ("maxed", "maxing", Form.PAST),
        ("freed", "freeing", Form.PAST),
    ],
)
def test_a_regular_ending_on_a_known_stem_is_an_inflection(word, stem, form):
    assert form_of(word, {word: 35, stem: 35}) is form
    assert form_of(word, {word: 35}) is Form.BASE


@pytest.mark.parametrize(("word", "rarity"), [("chaos", "chao"), ("naked", "nake")])
def test_a_familiar_word_does_not_come_from_a_rarity(word, rarity):
    assert form_of(word, {word: 20, rarity: 80}) is Form.BASE


def test_a_rarity_may_come_from_a_rarity():
    assert form_of("zobus", {"zobus": 80, "zobu": 99}) is Form.PLURAL


def test_a_plural_may_be_better_known_than_its_singular():
    assert form_of("dregs", {"dregs": 35, "dreg": 70}) is Form.PLURAL


@pytest.mark.parametrize(("word", "lookalike"), [("brass", "bras"), ("tweed", "twee")])
def test_a_doubled_letter_is_not_an_ending(word, lookalike):
    assert form_of(word, {word: 35, lookalike: 35}) is Form.BASE


@settings(derandomize=True)
@given(st.text("abdeisy", min_size=5, max_size=5), st.integers(10, 99))
def test_a_form_always_shows_in_the_ending(word, level):
    stems = [word[:length] + tail for length in (2, 3, 4) for tail in ("", "y", "ing")]
    form = form_of(word, dict.fromkeys([word, *stems], level))
    assert word.endswith({Form.PLURAL: "s", Form.PAST: "ed", Form.BASE: ""}[form])
    assert (form is Form.PLURAL) == (word.endswith("s") and not word.endswith("ss"))


@pytest.mark.parametrize(
    ("form", "words"),
    [
        (Form.GERUND, "walking making running dying"),
        (Form.COMPARED, "happier happiest"),
        (Form.PLURAL, "walkers"),
        (Form.BASE, "string walker"),
    ],
)
def test_longer_words_have_more_forms(form, words):
    stems = "walk walker make run die happy str"
    levels = dict.fromkeys([*stems.split(), *words.split()], 10)
    assert {longer_form_of(word, levels) for word in words.split()} == {form}

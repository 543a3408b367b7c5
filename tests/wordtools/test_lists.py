import pytest

from polydle.words.catalogue import listing_of
from polydle.words.errors import BadInput
from wordtools.english import EnglishFive
from wordtools.forms import Form
from wordtools.lists import Entry, choose_lists

LEVELS = {"book": 10, "books": 10, "crane": 35, "harry": 35, "emoji": 50, "admin": 70}
RECIPE = EnglishFive(
    length=5,
    names={"harry"},
    scowl_levels=LEVELS,
    game_words={"admin", "books", "crane", "harry", "soare", "longer"},
    zipf_tenths=lambda word: 35 if word in LEVELS else 0,
)


def choose(folder, **edits):
    (folder / "edits").mkdir()
    (folder / "offensive.txt").write_text(edits.pop("offensive", ""))
    for name, text in edits.items():
        (folder / f"edits/{name.replace('_', '-')}.txt").write_text(text)
    return choose_lists(listing_of("en5"), RECIPE, folder)


def unsure(lists):
    return {word for word, entry in lists.valid.items() if entry.unsure}


def test_the_rules_alone(tmp_path):
    lists = choose(tmp_path)
    assert set(lists.valid) == {"admin", "books", "crane", "emoji", "harry", "soare"}
    assert lists.common == {"books", "crane", "emoji", "harry"}
    assert lists.answers == {"crane", "emoji", "harry"}
    assert unsure(lists) == {"emoji"}
    assert lists.valid["books"] == Entry("books", 10, Form.PLURAL, 35)
    assert lists.valid["soare"] == Entry("soare", 99, Form.BASE, 0)


def test_edits_overrule_the_rules(tmp_path):
    lists = choose(
        tmp_path,
        valid_added="janky",
        common_added="# Everyday words\nadmin janky  # both\n",
        common_removed="crane",
        answers_added="books",
        answers_removed="harry",
    )
    assert lists.common == {"admin", "books", "emoji", "harry", "janky"}
    assert lists.answers == {"admin", "books", "emoji", "janky"}
    assert unsure(lists) == {"emoji", "janky"}


@pytest.mark.parametrize(
    ("edit", "word"),
    [
        ("valid_added", "Janky"),
        ("valid_added", "cat"),
        ("common_added", "admni"),
        ("common_added", "crane"),
        ("common_removed", "soare"),
        ("answers_removed", "books"),
        ("answers_added", "soare"),
        ("offensive", "sorae"),
    ],
)
def test_a_misspelt_or_idle_edit_is_named(tmp_path, edit, word):
    with pytest.raises(BadInput, match=f"{edit.replace('_', '-')}.txt: {word} "):
        choose(tmp_path, **{edit: word})


@pytest.mark.parametrize(
    ("level", "zipf_tenths", "common"),
    [(40, 15, True), (10, 14, False), (50, 27, True), (50, 26, False), (55, 60, False)],
)
def test_a_higher_level_needs_a_higher_frequency(level, zipf_tenths, common):
    assert RECIPE.is_common(Entry("crane", level, Form.BASE, zipf_tenths)) is common

import pytest

from polydle.words.errors import BadInput
from wordtools.forms import Form
from wordtools.lists import Entry, Sources, choose_lists, is_common

LEVELS = {"book": 10, "books": 10, "crane": 35, "harry": 35, "emoji": 50, "admin": 70}
SOURCES = Sources(
    scowl_levels=LEVELS,
    npm_words={"admin", "books", "crane", "harry", "soare", "longer"},
    zipf_tenths=lambda word: 35 if word in LEVELS else 0,
)


def choose(folder, **edits):
    (folder / "edits").mkdir()
    for name in ("valid_added", "common_added", "common_removed", "answers_removed"):
        (folder / f"edits/{name.replace('_', '-')}.txt").write_text(edits.get(name, ""))
    (folder / "offensive.txt").write_text(edits.get("offensive", ""))
    return choose_lists(SOURCES, folder)


def test_the_rules_alone(tmp_path):
    lists = choose(tmp_path)
    assert set(lists.valid) == {"admin", "books", "crane", "emoji", "harry", "soare"}
    assert lists.common == {"books", "crane", "emoji", "harry"}
    assert lists.answers == {"crane", "emoji", "harry"}
    assert lists.unsure == {"emoji"}
    assert lists.valid["books"] == Entry(10, Form.PLURAL, 35)
    assert lists.valid["soare"] == Entry(99, Form.BASE, 0)


def test_edits_overrule_the_rules(tmp_path):
    lists = choose(
        tmp_path,
        valid_added="janky",
        common_added="# Everyday words\nadmin janky  # both\n",
        common_removed="crane",
        answers_removed="harry",
    )
    assert lists.common == {"admin", "books", "emoji", "harry", "janky"}
    assert lists.answers == {"admin", "emoji", "janky"}
    assert lists.unsure == {"emoji", "janky"}


@pytest.mark.parametrize(
    ("edit", "word"),
    [
        ("valid_added", "Janky"),
        ("valid_added", "cat"),
        ("common_added", "admni"),
        ("common_added", "crane"),
        ("common_removed", "soare"),
        ("answers_removed", "books"),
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
    assert is_common(Entry(level, Form.BASE, zipf_tenths)) is common

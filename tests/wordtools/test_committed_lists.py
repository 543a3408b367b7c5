"""What the rest of the project relies on in the default dictionary's lists."""

import hashlib
import re
from datetime import date

import pytest

from polydle.words.dictionary import RAREST, STEPS_PER_HALVING
from polydle.words.lists import FOLDER, read_lines, read_pairs, word_list
from wordtools.prior import read_halvings

NAMES = ["valid", "common", "answers", "unsure", "offensive"]
MOST_BOARDS = 2315
HALVINGS = read_halvings(FOLDER)
# The halvings of each form, in the whole steps that a committed weight has.
PLURAL, PAST = (
    round(HALVINGS[form] * STEPS_PER_HALVING) / STEPS_PER_HALVING for form in ("plural", "past")
)

# Released puzzle links deal from these files. Do not update a hash: see Editions in SOURCES.md.
EDITION_1 = {
    "common.txt": "debc2129c0b3ae1b1a793c35f04ee016669fbcef2106fa7cd88621ca2e89d856",
    "answers.txt": "138e2c541705a2a5f7d8bebccafd1cfeac0a14fccdfe1dac8c4804ac41c1b9e3",
}


def words(name):
    return set(word_list(name))


def retirements():
    return [line.split() for line in read_lines("retired.txt")]


def retired():
    return {word for word, _ in retirements()}


@pytest.fixture(scope="module")
def halvings():
    pairs = read_pairs("weights.tsv").items()
    return {word: int(rarity) / STEPS_PER_HALVING for word, rarity in pairs}


@pytest.mark.parametrize("file_name", EDITION_1)
def test_the_dealing_lists_never_change(file_name):
    text = (FOLDER / file_name).read_text(encoding="utf-8")
    assert hashlib.sha256(text.encode()).hexdigest() == EDITION_1[file_name]


@pytest.mark.parametrize("name", NAMES)
def test_a_list_is_distinct_five_letter_words_in_order(name):
    assert list(word_list(name)) == sorted(words(name))
    assert [word for word in word_list(name) if not re.fullmatch("[a-z]{5}", word)] == []


def test_the_lists_nest():
    assert words("answers") < words("common") < words("valid")
    assert words("unsure") | words("offensive") < words("valid")


def test_the_largest_game_can_be_dealt_without_retired_words():
    assert len(words("answers") - retired()) >= MOST_BOARDS


def test_a_retirement_is_an_answer_and_a_date():
    assert retired() <= words("answers")
    assert len(retired()) == len(retirements())
    assert all(date.fromisoformat(day).isoformat() == day for _, day in retirements())


def test_no_offensive_word_is_dealt():
    assert words("offensive") & words("answers") <= retired()


def test_harmless_words_are_not_called_offensive():
    assert not words("offensive") & {"spade", "crack", "balls", "screw", "spice", "title"}


def test_everyday_words_are_common_and_rarities_are_not():
    assert {"admin", "emoji", "intro", "cyber", "inbox", "donut", "books"} <= words("common")
    assert not {"soare", "aahed", "smoko", "calif"} & words("common")


def test_every_valid_word_has_a_weight(halvings):
    assert tuple(halvings) == word_list("valid")
    assert min(halvings.values()) == 0
    assert max(halvings.values()) <= RAREST / STEPS_PER_HALVING


def test_no_answer_weighs_as_little_as_a_plural(halvings):
    assert max(halvings[word] for word in word_list("answers")) < PLURAL


@pytest.mark.parametrize(
    ("least", "most", "examples"),
    [
        (PLURAL, 13, "books boxes flies wives menus taxis carbs seems"),
        (PAST, PLURAL, "baked asked tried upped freed maxed"),
        (0, PAST, "chaos bonus basis alias glass breed embed tweed naked shred"),
        (0, 1.5, "emoji admin cyber inbox"),
        (9, 22, "aalii"),
    ],
    ids=["plurals", "past forms", "words that look like them", "newer words", "obscure words"],
)
def test_weights_follow_the_form_of_a_word(halvings, least, most, examples):
    assert [word for word in examples.split() if not least <= halvings[word] < most] == []


@pytest.mark.parametrize("name", NAMES)
def test_the_manual_gives_the_size_of_each_list(name):
    manual = (FOLDER / "SOURCES.md").read_text(encoding="utf-8")
    assert f"| `{name}.txt` | {len(word_list(name)):,} |" in manual

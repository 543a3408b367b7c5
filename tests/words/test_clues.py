import itertools

import pytest
from examples import any_words, clues
from hypothesis import given, settings

from polydle.words.clues import score, spoken, why_impossible
from polydle.words.hard_mode import why_not_allowed
from polydle.words.phrases import clock_text, percent


@pytest.mark.parametrize(
    ("guess", "answer", "clue"),
    [("level", "hotel", "bbbgg"), ("geese", "those", "bbbgg"), ("added", "dread", "yybyg")],
)
def test_repeated_letters(guess, answer, clue):
    assert score(guess, answer) == clue


@given(any_words, any_words)
def test_a_clue_shows_the_places_and_copies_that_two_words_share(guess, answer):
    clue = score(guess, answer)
    assert [colour == "g" for colour in clue] == [
        a == b for a, b in zip(guess, answer, strict=True)
    ]
    for letter in guess:
        shown = sum(g == letter and c != "b" for g, c in zip(guess, clue, strict=True))
        assert shown == min(guess.count(letter), answer.count(letter))


@settings(max_examples=60)
@given(any_words, clues)
def test_colours_are_impossible_exactly_when_no_letters_give_them(guess, clue):
    spellings = itertools.product({*guess, "_"}, repeat=5)
    possible = any(score(guess, "".join(letters)) == clue for letters in spellings)
    assert (why_impossible(guess, clue) is None) == possible


def test_impossible_colours_say_why():
    assert "T cannot be gray" in why_impossible("title", "byyyg")
    assert "misplaced E has no other place" in why_impossible("crane", "ggggy")


def test_hard_mode_counts_letters():
    assert why_not_allowed("candy", [("cecum", "gbybb")]) == "A guess must use C twice."


def test_hard_mode_is_no_stricter_than_wordle():
    assert why_not_allowed("draft", [("crane", "bybbb")]) is None
    assert why_not_allowed("draft", [("crane", "bbbbg")]) == "Letter 5 must be E."


@given(any_words, any_words)
def test_hard_mode_always_allows_the_answer(guess, answer):
    assert why_not_allowed(answer, [(guess, score(guess, answer))]) is None


def test_wording():
    assert spoken("crane", "bybbg") == "crane: C gray, R yellow, A gray, N gray, E green"
    assert [clock_text(s) for s in (0, 61, 3661)] == ["0:00", "1:01", "1:01:01"]
    chances = (0, 0.0001, 0.051, 0.5, 0.999, 1)
    assert [percent(p) for p in chances] == ["0%", "<0.1%", "5.1%", "50%", ">99%", "100%"]

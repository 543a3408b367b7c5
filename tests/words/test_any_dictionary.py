"""`Dictionary` against the readable rules, over lengths and alphabets, and on MicroPython."""

import json
import unicodedata
from itertools import islice, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from made_up import LETTERS, dictionaries, made_up

from polydle.words.clues import score
from polydle.words.hard_mode import why_not_allowed
from polydle.words.packing import build_dictionary

quickly = settings(max_examples=40)


def listed(dictionary):
    return dictionary.words(dictionary.everything)


def fitting(dictionary, guess, clue):
    return [word for word in listed(dictionary) if score(guess, word) == clue]


def shouted_and_decomposed(word):
    return unicodedata.normalize("NFD", word.upper())


@quickly
@given(st.integers(4, 8), st.integers(1, 64), st.data())
def test_a_dictionary_holds_just_the_words_that_it_was_given(length, letters, data):
    spellings = st.text(LETTERS[-letters:], min_size=length, max_size=length)
    words, other = data.draw(st.sets(spellings, min_size=1)), data.draw(spellings)
    dictionary = build_dictionary("test", words)
    assert (dictionary.length, set(dictionary.alphabet)) == (length, set("".join(words)))
    assert listed(dictionary) == dictionary.answers() == sorted(words)
    assert [dictionary.index(word) for word in sorted(words)] == list(range(len(words)))
    assert dictionary.is_valid(other) == dictionary.is_answer(other) == (other in words)
    assert {dictionary.fold(shouted_and_decomposed(word)) for word in words} == words


@quickly
@given(dictionaries, st.data())
def test_sets_match_the_scorer_on_real_clues_and_on_any_colours(dictionary, data):
    def text(letters):
        return st.text(letters, min_size=dictionary.length, max_size=dictionary.length)

    words = st.sampled_from(listed(dictionary))
    guess = data.draw(words | text(dictionary.alphabet[-3:]))
    for clue in (score(guess, data.draw(words)), data.draw(text("byg"))):
        found, expected = dictionary.fitting(guess, clue), fitting(dictionary, guess, clue)
        assert (dictionary.words(found), dictionary.count(found)) == (expected, len(expected))


def test_micropython_follows_the_rules_as_cpython_does(micropython):
    shapes = product(range(4, 9), [2, 26, 33, 64])
    cases = [made_up(length, letters, 30, 2) for length, letters in shapes]
    typed = [[*map(shouted_and_decomposed, listed(case))] for case in cases]
    printed = micropython(f"""
        import json
        from polydle.words.clues import score
        from polydle.words.dictionary import Dictionary
        from polydle.words.hard_mode import why_not_allowed

        for packed, typed in zip({[case.packed for case in cases]!r}, {typed!r}):
            dictionary = Dictionary(packed)
            words = [dictionary.fold(text) for text in typed]
            for guess, answer in zip(words, words[1:]):
                clue = score(guess, answer)
                left = dictionary.fitting(guess, clue)
                print(json.dumps([
                    dictionary.index(guess), clue, dictionary.words(left), dictionary.count(left),
                    why_not_allowed(words[0], [(guess, clue)]) is None,
                ]))
    """)
    expected = []
    for case in cases:
        words = listed(case)
        for index, guess in enumerate(words[:-1]):
            clue = score(guess, words[index + 1])
            left = fitting(case, guess, clue)
            allowed = why_not_allowed(words[0], [(guess, clue)]) is None
            expected.append([index, clue, left, len(left), allowed])
    assert [json.loads(line) for line in printed.splitlines()] == expected


@pytest.mark.slow
def test_the_longest_list_is_counted_and_filtered_on_both_interpreters(micropython):
    words = [*map("".join, islice(product(LETTERS[:18], repeat=4), 100_000))]
    dictionary = build_dictionary("test", words)
    left = sum(score("abca", word) == "bbbb" for word in words)
    assert dictionary.count(dictionary.everything) == 100_000
    assert dictionary.count(dictionary.fitting("abca", "bbbb")) == left
    # In pieces, as MicroPython takes quadratic time to parse one long literal.
    pieces = [dictionary.packed[at : at + 1000] for at in range(0, len(dictionary.packed), 1000)]
    printed = micropython(f"""
        from polydle.words.dictionary import Dictionary
        dictionary = Dictionary(b"".join({pieces!r}))
        left = dictionary.count(dictionary.fitting("abca", "bbbb"))
        print(dictionary.count(dictionary.everything), left, dictionary.index({words[-1]!r}))
    """)
    assert printed.split() == ["100000", str(left), "99999"]

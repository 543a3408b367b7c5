"""An own list's letters: final forms, letters that it lacks, and lists stored before either."""

import json
from pathlib import Path

import pytest

from polydle.game.dealing import deal
from polydle.game.made import made_code, made_words
from polydle.game.puzzle import parse_puzzle
from polydle.jobs import Jobs
from polydle.saves.lists import OwnList
from polydle.saves.save import decode_save
from polydle.words.clues import score
from polydle.words.own import own_dictionary
from polydle.words.own_letters import dictionary_of

RELEASED = json.loads((Path(__file__).parents[1] / "fixtures/own-lists-v1.json").read_bytes())
"""Lists as the first release stored them, with what it made of each."""


def stored_text(text):
    jobs = Jobs()
    jobs.attachment = text.encode()
    (reply,) = jobs.replies({"kind": "list", "sizes": [len(jobs.attachment), 0], "length": 0})
    return reply["bulk"]


@pytest.mark.parametrize(
    ("text", "guess", "answer", "clue"),
    [("σοφια λογος", "ΣΟΦΙΑ", "λογος", "ygbbb"), ("מורה שלום", "מורה", "שלום", "yybb")],
)
def test_a_final_form_is_the_same_letter(text, guess, answer, clue):
    dictionary, _ = own_dictionary("own", text)
    assert score(dictionary.fold(guess), dictionary.fold(answer)) == clue
    assert dictionary.written(dictionary.fold(answer)) == answer
    assert answer[-1] not in "".join(dictionary.key_rows)


def test_a_word_is_stored_in_one_writing():
    assert stored_text("λογος ΛΟΓΟΣ ςοφια") == "λογος σοφια\n"


@pytest.mark.parametrize("old", RELEASED, ids=lambda old: old["id"])
def test_a_stored_list_keeps_its_order_deals_links_and_games(old):
    dictionary = dictionary_of(old["id"], set(old["text"].split()), set())
    puzzle = parse_puzzle(f"classic/3@{old['id']}/seed-a")

    def written(words):
        return [dictionary.written(word) for word in words]

    assert written(dictionary.words(dictionary.everything)) == old["order"]
    assert written(deal(puzzle, dictionary).answers) == old["deal"]
    made = made_words(old["made"], 2, dictionary)
    assert written(made) == old["made_words"]
    assert made_words(made_code(made, dictionary), 2, dictionary) == made
    game = decode_save(old["save"], puzzle, dictionary).replay(puzzle, dictionary)
    assert written(game.answers) == old["deal"]
    assert game.clue_words() == game.moves and set(game.answers) <= set(game.moves)


@pytest.mark.parametrize("old", [RELEASED[0], RELEASED[1], RELEASED[3]], ids=lambda old: old["id"])
def test_the_same_words_still_make_the_same_id(old):
    assert OwnList("Again", stored_text(old["text"])).id == old["id"]


@pytest.mark.parametrize(
    ("text", "key", "guest"),
    [("blatt katze", "j", "Ü"), ("слово книга", "ж", "Ї"), ("שלום ילדה", "ק", "װ")],
)
def test_a_guess_may_have_any_letter_of_the_script(text, key, guest):
    dictionary, _ = own_dictionary("own", text)
    assert key in "".join(dictionary.key_rows)
    guess = dictionary.letters_in((key + guest) * 4)[: dictionary.length]
    assert guess[:2] == key + guest.lower()
    gray = "b" * dictionary.length
    assert dictionary.fitting(guess, gray) == dictionary.everything
    assert (
        dictionary.fitting(guess, "by" + gray[2:])
        == dictionary.fitting(guess, "bg" + gray[2:])
        == 0
    )
    assert not dictionary.is_valid(guess)


def test_a_lists_words_are_weighed_without_visiting_each():
    dictionary, _ = own_dictionary("own", "crane hotel moist soare", "hotel moist")
    for words in range(dictionary.everything + 1):
        weights = map(dictionary.weight, dictionary.indexes(words))
        assert dictionary.total_weight(words) == pytest.approx(sum(weights))

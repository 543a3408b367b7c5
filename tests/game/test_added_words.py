"""Words that join a dictionary after its release leave every released link as it was."""

import json
from pathlib import Path

import pytest

from polydle.game.challenge import read_challenge
from polydle.game.dealing import deal
from polydle.game.game import Game
from polydle.game.puzzle import parse_puzzle
from polydle.words.builtin import load_dictionary
from polydle.words.catalogue import IDS
from polydle.words.packing import build_dictionary

RELEASED = json.loads((Path(__file__).parents[1] / "fixtures/codes.json").read_text("utf-8"))


def new_game(key):
    puzzle = parse_puzzle(key)
    dictionary = load_dictionary(puzzle.dictionary)
    cards = deal(puzzle, dictionary)
    return Game(puzzle, cards.answers, cards.openers, dictionary)


def test_added_words_go_last_in_the_order_that_they_came():
    valid = ["abbey", "crane", "moist", "zebra"]
    dictionary = build_dictionary("test", valid, common=["zebra"], added=["moist", "abbey"])
    assert dictionary.words(dictionary.everything) == ["zebra", "crane", "moist", "abbey"]
    assert (dictionary.first_size, dictionary.size) == (2, 4)


@pytest.mark.parametrize("id", IDS)
def test_the_first_size_is_the_released_one(id):
    assert load_dictionary(id).first_size == RELEASED["indexes"][id][0]


@pytest.mark.parametrize("key", RELEASED["challenges_in_other_languages"])
def test_a_released_challenge_has_the_same_moves(key):
    code, moves = RELEASED["challenges_in_other_languages"][key]
    rival = read_challenge(code, new_game(key))
    assert (rival.name, rival.game.moves) == ("Zoë", moves.split())

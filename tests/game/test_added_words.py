"""Words that join a dictionary after its release leave every released link as it was."""

import json
from hashlib import sha256
from pathlib import Path

import pytest

from polydle.app.late.friends.code import reader_of
from polydle.app.late.friends.first_code import take_first_standing
from polydle.app.late.friends.moves import game_of, packed_moves
from polydle.game.dealing import deal
from polydle.game.game import Game
from polydle.game.puzzle import parse_puzzle
from polydle.game.standing import Standing
from polydle.words.builtin import load_dictionary
from polydle.words.catalogue import IDS
from polydle.words.lists import added_words
from polydle.words.packing import build_dictionary

RELEASED = json.loads((Path(__file__).parents[1] / "fixtures/codes.json").read_text("utf-8"))
# Links give added words by index too. After adding more, pin the new size and hash.
GROWN = {
    "es5": (11289, "f271bfc362176cf4f48484f38bfa8d109f26f7e6fa6377ae6aa1c876c014e0bc"),
    "pt5": (18366, "dd7347a0d3d503768999c8b75811dd6993e95c7a09cb94187068c68095f026df"),
    "fr5": (7164, "2b11383b781e927b5ed2e7944d7afc615d46259521ac0f6b8692e8cd7e6094dd"),
}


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


@pytest.mark.parametrize("id", GROWN)
def test_added_words_keep_their_places(id):
    size, digest = GROWN[id]
    words = load_dictionary(id).words((1 << size) - 1)
    assert sha256(" ".join(words).encode()).hexdigest() == digest


@pytest.mark.parametrize("id", GROWN)
def test_added_words_have_their_accents_and_are_neither_common_nor_probes(id):
    dictionary = load_dictionary(id)
    added = dictionary.everything >> dictionary.first_size << dictionary.first_size
    assert [*map(dictionary.written, dictionary.words(added))] == added_words(id)
    assert not added & (dictionary.common | dictionary.suggestible)


def test_spanish_accepts_loanwords_and_forms_that_its_spelling_dictionary_lacks():
    words = ["cocoa", "mamba", "donut", "rasta", "genia", "kefir"]
    assert all(map(load_dictionary("es5").is_valid, words))


@pytest.mark.parametrize("key", RELEASED["challenges_in_other_languages"])
def test_a_released_challenge_has_the_same_moves(key):
    code, moves = RELEASED["challenges_in_other_languages"][key]
    ours = new_game(key)
    zoe = take_first_standing(reader_of(code, ours.puzzle), ours, [])
    assert (zoe.name, game_of(zoe, ours).moves) == ("Zoë", moves.split())


def test_shared_moves_are_read_whichever_side_has_more_words():
    def game_with(added, moves=()):
        dictionary = build_dictionary(
            "test", ["crane", "zebra", *added], common=["zebra"], added=added
        )
        game = Game(parse_puzzle("classic/1/seed-a"), ["zebra"], [], dictionary)
        game.play_all(list(moves))
        return game

    def received(sent, added):
        standing = Standing("", "", sent.result(9, 0), 1, 0, packed_moves(sent, 9))
        game = game_of(standing, game_with(added))
        return game and game.moves

    older, newer = ["crane", "zebra"], ["abbey", "crane", "zebra"]
    assert received(game_with([], older), ["moist", "abbey"]) == older
    assert received(game_with(["moist", "abbey"], older), []) == older
    assert received(game_with(["moist", "abbey"], newer), ["moist", "abbey", "hotel"]) == newer
    assert received(game_with(["moist", "abbey"], newer), ["moist"]) is None

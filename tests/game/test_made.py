"""The codes of made puzzles, and games whose words are not in the dictionary."""

import json
from pathlib import Path

import pytest
from examples import ENGLISH, Device, any_words, guess, new_game
from hypothesis import given
from hypothesis import strategies as st

from polydle.app.late.friends.moves import game_of, packed_moves
from polydle.app.late.rounds import made_rounds, rounds_of
from polydle.game.codes import Reader, Writer
from polydle.game.dealing import deal
from polydle.game.made import made_code, made_words
from polydle.game.modes import MODES
from polydle.game.puzzle import parse_puzzle
from polydle.game.standing import Standing
from polydle.saves.device import KEPT_MADE
from polydle.saves.save import Save, decode_save
from polydle.words.builtin import load_dictionary
from polydle.words.clues import score
from polydle.words.errors import BadInput
from polydle.words.hard_mode import HARD
from polydle.words.own_letters import dictionary_of

RELEASED = json.loads((Path(__file__).parents[1] / "fixtures/codes.json").read_text("utf-8"))
NAMES = "classic/2/made-" + made_code(["priya", "happy"], ENGLISH)
letters = st.text(ENGLISH.alphabet, min_size=4, max_size=8)


@pytest.mark.parametrize(("key", "words"), RELEASED["made_of_any_words"].items())
def test_released_codes_deal_the_same_words(key, words):
    puzzle = parse_puzzle(key)
    dictionary = load_dictionary(puzzle.dictionary)
    assert deal(puzzle, dictionary).answers == words
    released = [one for one in RELEASED["made_of_any_words"] if ("@es5" in one) == ("@es5" in key)]
    assert [one.key for one in rounds_of(puzzle, dictionary)] == released


def test_listed_words_of_one_length_keep_their_released_link():
    assert made_rounds(MODES[0], ["hotel", "aalii"], ENGLISH)[0].key == RELEASED["made"]


@given(st.lists(letters, min_size=1, max_size=32, unique=True))
def test_every_round_deals_its_words_and_leads_to_all_the_others(words):
    rounds, dealt = made_rounds(MODES[0], words, ENGLISH), []
    for puzzle in rounds:
        dictionary = load_dictionary(puzzle.dictionary)
        dealt += deal(parse_puzzle(puzzle.key), dictionary).answers
        assert [one.key for one in rounds_of(puzzle, dictionary)] == [one.key for one in rounds]
        with pytest.raises(BadInput, match="cut short"):
            deal(parse_puzzle(puzzle.key[:-1]), dictionary)
    assert dealt == sorted(words, key=len)


def test_a_release_that_knows_only_the_first_version_asks_for_an_update():
    with pytest.raises(BadInput, match="newer"):
        Reader(NAMES.partition("made-")[2], "made/en5/2", "damaged", "newer")


@pytest.mark.parametrize(
    ("id", "counts"),
    [("en5", [0, 2, 0, 0, 0]), ("en5", [32, 1, 0, 0, 0]), ("es5", [1, 1, 0, 0, 0])],
)
def test_a_code_that_make_could_not_have_written_is_refused(id, counts):
    writer = Writer()
    for count in counts:
        writer.put(count, 33)
    with pytest.raises(BadInput, match="altered"):
        made_words(writer.code(f"made/{id}/1", 2), 1, load_dictionary(id))


def test_an_own_list_takes_letters_and_more_words_than_it_has():
    own, words = dictionary_of("own-1", {"crane"}, set()), ["juzzy", "priya", "crane"]
    [puzzle] = made_rounds(MODES[0], words, own)
    assert deal(puzzle, own).answers == words
    assert decode_save(Save(words, [], words).encode(), puzzle, own).moves == words


def test_only_its_own_unlisted_words_can_be_guessed():
    game = new_game(NAMES)
    assert (game.refusal("priya"), game.refusal("crane")) == (None, None)
    assert game.refusal("priyo") == "PRIYO is not in the word list."
    game.difficulty = HARD
    game.play_all(["happy", "prima"])
    assert game.refusal("priya") is None
    assert game.refusal("crane") is not None


def test_a_board_is_certain_only_once_it_is_spelled_out():
    game = new_game(NAMES, "prion", "pupal", "pasta")
    assert not game.is_certain(0)
    game.play("satyr")
    assert game.is_certain(0)


@given(any_words, st.lists(any_words, max_size=3), any_words)
def test_a_word_fits_if_it_would_have_given_the_same_clues(answer, moves, word):
    game = new_game("classic/2/made-" + made_code([answer, "zzzzz"], ENGLISH), *moves)
    assert game.fits(0, word) == all(score(move, word) == score(move, answer) for move in moves)


def test_unlisted_words_survive_a_link_and_an_import():
    here, there = Device(), Device()
    play = here.open(NAMES)
    guess(play, "priya")
    there.take(here.export())
    assert there.open(NAMES).game.moves == ["priya"]
    guess(play, "crane", "happy")
    there.take(here.export())
    assert there.open(NAMES).game.status == "won"
    sent = Standing("", "Kim", play.result(), 2, 0, packed_moves(play.game, 0))
    assert game_of(sent, new_game(NAMES)).moves == ["priya", "crane", "happy"]


def test_a_device_remembers_only_the_latest_puzzles_that_it_made():
    device, words = Device().data.device, ENGLISH.answers()[: KEPT_MADE + 1]
    puzzles = [made_rounds(MODES[0], [word], ENGLISH)[0] for word in words]
    for puzzle in puzzles:
        device.note_made([puzzle])
    assert [device.has_made(puzzle) for puzzle in puzzles] == [False] + [True] * KEPT_MADE
    assert not device.has_made(parse_puzzle("classic/1/seed-" + puzzles[-1].when))

"""Games and puzzles that travel in a link."""

import json
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote

import pytest
from examples import ENGLISH, Device, dealt, guess, new_game, valid_words
from hypothesis import given
from hypothesis import strategies as st

from polydle.app.game.challenge import pace, to_beat, who_won
from polydle.app.routes import parse_route, puzzle_route
from polydle.game.challenge import challenge_code, read_challenge, tidy_name
from polydle.game.dealing import deal
from polydle.game.game import Game
from polydle.game.made import made_code
from polydle.game.modes import MODES
from polydle.game.puzzle import parse_puzzle
from polydle.words.builtin import load_dictionary
from polydle.words.catalogue import IDS
from polydle.words.errors import BadInput

RELEASED = json.loads((Path(__file__).parents[1] / "fixtures/codes.json").read_text("utf-8"))
SITE = "https://some-long-user-name.github.io/polydle/"
KEY = "classic/2/2026-12-25"


def finished(key, *moves):
    game = new_game(key, *dealt(key).openers)
    for word in moves:
        if not game.refusal(word):
            game.play(word)
    game.give_up()
    return game


def link_to_beat(game, seconds=70, name="Sam"):
    code = challenge_code(game, game.result(seconds, 0), name)
    return puzzle_route(game.puzzle, "play", game.difficulty).but(challenge=code).link()


@given(st.sampled_from(MODES), st.integers(1, 9), st.text(max_size=30), st.data())
def test_a_game_comes_out_of_its_code_as_it_went_in(mode, boards, name, data):
    hundredths = data.draw(st.none() | st.integers(0, 99))
    key = f"{mode.name}/{boards}/seed-a"
    moves = data.draw(st.lists(valid_words | st.sampled_from(dealt(key).answers), max_size=30))
    game = finished(key, *moves)
    game.splits = [700 * at for at in range(len(game.solved))] * mode.rules.timed
    rival = read_challenge(
        challenge_code(game, game.result(99, 2, hundredths), name), new_game(key)
    )
    assert vars(rival.result) == vars(game.result(99, 2, hundredths))
    assert (rival.game.moves, rival.game.splits) == (game.moves, game.splits)
    assert rival.name == (tidy_name(name) or "Your friend")


@pytest.mark.parametrize("id", ["en5", "en8"])
@pytest.mark.parametrize("boards", [1, 30, 60])
def test_sixty_guesses_take_under_400_characters(id, boards):
    dictionary = load_dictionary(id)
    puzzle = parse_puzzle(f"speed/{boards}@{id}/2026-12-25")
    game = Game(puzzle, deal(puzzle, dictionary).answers, [], dictionary)
    game.play_all([dictionary.word(dictionary.size - 1 - n) for n in range(60 - boards)])
    game.play_all(game.answers)
    game.splits = [20_000 * at for at in range(boards)]
    assert len(SITE + link_to_beat(game, 12_000, "Александра Ивановна")) < 400


def test_a_longer_game_carries_its_score_alone():
    key = "classic/70/seed-a"
    link = link_to_beat(finished(key, *dealt(key).answers))
    rival = read_challenge(parse_route(link).challenge, new_game(key))
    assert (rival.game, rival.result.guesses, rival.result.won) == (None, 70, True)
    assert len(link) < 70


@pytest.mark.parametrize(
    "mangle",
    [
        str.upper,
        lambda link: link + ").",
        lambda link: link + "*_",
        lambda link: link + "?utm_source=chat&x=1",
        lambda link: "#" + quote(link[1:], safe=""),
    ],
)
def test_a_challenge_survives_chat_apps_and_stays_with_the_save(mangle):
    first, second = dealt(KEY).answers
    device = Device()
    play = device.open(KEY)
    play.follow(parse_route(mangle(link_to_beat(finished(KEY, "crane", first, "moist", second)))))
    guess(play, "crane", "fuzzy")
    play = device.open(KEY)
    play.follow(parse_route("#/play/" + KEY))
    assert to_beat(play.friend, play.game) == "To beat: Sam, 4 guesses"
    assert pace(play.friend, play.game, 0) == "Solved by now: you 0, them 1"
    guess(play, "moist", first, second)
    assert who_won(play.friend, play.game, play.result()) == "Sam wins by 1 guess."


def test_every_cut_and_every_changed_letter_is_noticed_and_leaves_the_plain_puzzle():
    start, code = link_to_beat(finished(KEY, "crane", *dealt(KEY).answers)).split("c=")
    cut = [code[:end] for end in range(len(code))]
    changed = [code[:at] + ("a" if c != "a" else "b") + code[at + 1 :] for at, c in enumerate(code)]
    for damaged in cut + changed:
        play = Device().open(KEY)
        with pytest.raises(BadInput, match=r"cut short or altered.*puzzle without it"):
            play.follow(parse_route(f"{start}c={damaged}"))
        assert (play.friend, play.game.over) == (None, False)
    with pytest.raises(BadInput, match="altered"):
        read_challenge(code, new_game("classic/2/2026-12-24"))


def test_a_name_is_one_short_plain_line():
    assert tidy_name(" <b>Sam\n\u202eSmith</b> the Third") == "<b>Sam Smith</b>"


@given(st.lists(valid_words, min_size=1, max_size=32, unique=True))
def test_a_made_puzzle_deals_its_words_and_does_not_show_them(words):
    puzzle = parse_puzzle(f"jumble/{len(words)}/made-{made_code(words, ENGLISH)}")
    link = puzzle_route(puzzle).link()
    cards = deal(parse_route(link.upper() + ").").puzzle("2026-12-25"), ENGLISH)
    assert (cards.answers, {*cards.openers} & {*words}) == (words, set())
    assert not any(word in link.partition("made-")[2] for word in words)
    with pytest.raises(BadInput, match="cut short"):
        deal(parse_route(link[:-1]).puzzle("2026-12-25"), ENGLISH)


def test_a_made_puzzle_stays_out_of_statistics_here_and_after_an_import():
    key = "classic/2/made-" + made_code(["aalii", "hotel"], ENGLISH)
    here, there = Device().win(key), Device()
    there.take(here.export())
    assert there.open(key).game.status == "won"
    assert not any(name.startswith("results:") for name in [*here.entries, *there.entries])


def test_released_codes_keep_their_meaning():
    """A challenge names a word by its index, so words may only be added at a list's end."""
    for id in IDS:
        size, digest = RELEASED["indexes"][id]
        words = load_dictionary(id).words((1 << size) - 1)
        assert sha256(" ".join(words).encode()).hexdigest() == digest
    assert dealt(RELEASED["made"]).answers == ["hotel", "aalii"]
    rival = read_challenge(RELEASED["challenge"], new_game(KEY))
    assert (rival.name, rival.game.moves) == ("Zoë", ["crane", *dealt(KEY).answers])


def test_a_reply_stays_with_the_finished_game_and_ones_own_link_is_no_rival():
    device, answers = Device().win(KEY), dealt(KEY).answers
    play = device.open(KEY)
    with pytest.raises(BadInput, match="your own challenge"):
        play.follow(parse_route(link_to_beat(play.game, 0, "")))
    play.follow(parse_route(link_to_beat(finished(KEY, answers[0]))))
    assert not play.owes_reply
    play = device.open(KEY)
    play.follow(parse_route("#/play/" + KEY))
    assert to_beat(play.friend, play.game) == "To beat: Sam, 1 of 2 solved"
    assert who_won(play.friend, play.game, play.result()) == "You win."

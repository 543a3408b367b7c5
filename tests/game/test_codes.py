"""Games and puzzles that travel in a link."""

import json
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote

import pytest
from examples import ENGLISH, Device, dealt, new_game, valid_words
from hypothesis import given
from hypothesis import strategies as st
from pretend import Page

from polydle.app.late.friends.code import code_of, reader_of, take_standings
from polydle.app.late.friends.first_code import take_first_standing
from polydle.app.late.friends.moves import game_of, packed_moves
from polydle.app.late.names import tidy_name
from polydle.app.routes import parse_route, puzzle_route
from polydle.game.codes import Writer, leading_code
from polydle.game.dealing import deal
from polydle.game.game import Game
from polydle.game.made import made_code
from polydle.game.modes import MODES
from polydle.game.puzzle import parse_puzzle
from polydle.game.standing import Standing
from polydle.saves import tables
from polydle.saves.tables import MOST_PLAYERS, line_of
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


def first_standing(code, key):
    return take_first_standing(reader_of(code, parse_puzzle(key)), new_game(key), [])


def standing_of(game, name="Sam", seconds=70, hundredths=None, player="abcdefg"):
    result, moves = game.result(seconds, 2, hundredths), packed_moves(game, seconds)
    return Standing(player, name, result, len(game.solved), game.difficulty, moves)


def link_of(game, sender, others=()):
    code = code_of(game.puzzle, sender, list(others), 400)
    return puzzle_route(game.puzzle, "play", game.difficulty).but(challenge=code).link()


def read(link, puzzle):
    return take_standings(reader_of(leading_code(parse_route(link).challenge), puzzle), puzzle)


@given(st.sampled_from(MODES), st.integers(1, 9), st.text(max_size=30), st.data())
def test_a_game_comes_out_of_its_code_as_it_went_in(mode, boards, name, data):
    hundredths = data.draw(st.none() | st.integers(0, 99)) if mode.rules.timed else None
    player = data.draw(st.text("09az", min_size=7, max_size=7))
    key = f"{mode.name}/{boards}/seed-a"
    moves = data.draw(st.lists(valid_words | st.sampled_from(dealt(key).answers), max_size=30))
    game = finished(key, *moves)
    game.splits = [700 * at for at in range(len(game.solved))] * mode.rules.timed
    sent = standing_of(game, name, 99, hundredths, player)
    for came in read(link_of(game, sent, [sent]), game.puzzle):
        assert (came.player, came.name) == (player, tidy_name(name))
        assert vars(came.result) == vars(sent.result)
        theirs = game_of(came, new_game(key))
        assert (theirs.moves, theirs.splits) == (game.moves, game.splits)


@given(st.integers(0, 36**60), st.sampled_from(MODES))
def test_any_digits_under_a_true_checksum_are_refused_or_can_be_stored(number, mode):
    ours, writer = new_game(f"{mode.name}/2/seed-a"), Writer()
    writer.put(number - number % MOST_PLAYERS, 1)
    with suppress(BadInput):
        reader = reader_of(writer.code(ours.puzzle.key, 2), ours.puzzle)
        came = take_standings(reader, ours.puzzle)
        assert len(tables.decode(tables.encode(came), ours.puzzle)) == 1
        game = game_of(came[0], ours)
        assert game is None or len(game.solved) == came[0].solved


@pytest.mark.parametrize("id", ["en5", "en8"])
@pytest.mark.parametrize("boards", [1, 30, 60])
def test_sixty_guesses_take_under_400_characters(id, boards):
    dictionary = load_dictionary(id)
    puzzle = parse_puzzle(f"speed/{boards}@{id}/2026-12-25")
    game = Game(puzzle, deal(puzzle, dictionary).answers, [], dictionary)
    game.play_all([dictionary.word(dictionary.size - 1 - n) for n in range(60 - boards)])
    game.play_all(game.answers)
    game.splits = [20_000 * at for at in range(boards)]
    assert len(SITE + link_of(game, standing_of(game, "Александра Ивановна", 12_000))) < 400


def test_a_longer_game_carries_its_score_alone():
    key = "classic/70/seed-a"
    game = finished(key, *dealt(key).answers)
    link = link_of(game, standing_of(game))
    for came in (read(link, game.puzzle)[0], first_standing(RELEASED["without_moves"], key)):
        assert (came.moves, came.result.guesses, came.result.won) == ("", 70, True)
    assert len(link) < 70


def test_a_crowd_is_cut_to_the_room_and_scores_come_before_moves():
    game = finished(KEY, "crane", "moist", "fuzzy", *dealt(KEY).answers)
    crowd = [standing_of(game, player=f"{at:07d}") for at in range(39)]
    link = link_of(game, standing_of(game), crowd)
    sender, *others = read(link, game.puzzle)
    assert len(parse_route(link).challenge) <= 400 and sender.moves and not others[-1].moves
    assert [one.player for one in others] == [one.player for one in crowd[: len(others)]]
    assert len(others) > 12 and not any(one.is_first_hand for one in others)


def test_moves_that_do_not_give_the_score_are_not_shown():
    boast = standing_of(finished(KEY, "crane", "moist"))
    boast.solved, boast.result.won = 2, True
    assert game_of(boast, new_game(KEY)) is None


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
def test_a_code_survives_chat_apps(mangle):
    game = finished(KEY, "crane", *dealt(KEY).answers)
    page = Page(mangle(link_of(game, standing_of(game))))
    assert page.screen.rivals.to_beat == "To beat: Sam · 3 guesses · 2 hints"


def test_a_code_is_for_one_puzzle_and_a_newer_one_says_so():
    with pytest.raises(BadInput, match="altered"):
        reader_of(RELEASED["challenge"], parse_puzzle("classic/2/2026-12-24"))
    with pytest.raises(BadInput, match="newer version"):
        reader_of(Writer().code(KEY, 3), parse_puzzle(KEY))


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
    """A shared game names a word by its index, so words may only be added at a list's end."""
    for id in IDS:
        size, digest = RELEASED["indexes"][id]
        words = load_dictionary(id).words((1 << size) - 1)
        assert sha256(" ".join(words).encode()).hexdigest() == digest
    assert dealt(RELEASED["made"]).answers == ["hotel", "aalii"]
    zoe = first_standing(RELEASED["challenge"], KEY)
    assert (zoe.name, game_of(zoe, new_game(KEY)).moves) == ("Zoë", ["crane", *dealt(KEY).answers])


@pytest.mark.parametrize("key", RELEASED["groups"])
def test_released_codes_of_a_group_keep_their_meaning(key):
    code, *players = RELEASED["groups"][key]
    ours = new_game(key)
    came = take_standings(reader_of(code, ours.puzzle), ours.puzzle)
    assert [[line_of(one), " ".join(game_of(one, ours).moves)] for one in came] == players

"""Sequence, Jumble and hard mode."""

import pytest
from examples import ENGLISH, Device, answers, dealt, guess, new_game, valid_words
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from pretend import Page

from polydle.app.game.handover import handover_route
from polydle.app.game.hints import STEPS
from polydle.app.routes import parse_route, puzzle_route
from polydle.app.subject import GameSubject
from polydle.game.dealing import deal
from polydle.game.puzzle import parse_puzzle
from polydle.game.share import share_text
from polydle.saves.save import Save
from polydle.search.service import respond
from polydle.words.builtin import load_dictionary
from polydle.words.clues import score
from polydle.words.errors import BadInput
from polydle.words.hard_mode import HARD, ULTRA, why_not_allowed


def test_a_board_whose_word_was_played_falls_when_it_is_revealed():
    first, second, third, _ = dealt("sequence/4/seed-a").answers
    play = Device().open("sequence/4/seed-a")
    guess(play, third, second)
    assert (play.game.left, play.game.open_boards(), play.last_move()[0]) == (4, [0], "")
    guess(play, first)
    assert (play.game.open_boards(), play.game.spare_guesses) == ([3], None)
    assert f"played {second.upper()}, {third.upper()}, so 2 more are solved" in play.last_move()[0]
    assert [play.game.row_count(board) for board in range(4)] == [3, 2, 1, 3]


def everything_shown(hidden, moves, difficulty, probe):
    """All that a player can see of a Sequence, or be advised."""
    device, save = Device(), Save(hidden, [], [])
    device.data.games.keep(parse_puzzle("sequence/3/seed-a"), save)
    device.data.settings.set("warn", "on")
    page, seen = Page(f"#/play/sequence/3/seed-a?hard={difficulty}", device), []
    play, game = page.screen.play, page.screen.play.game
    assert (game.answers, game.difficulty) == (hidden, difficulty)
    for word in moves:
        page.press(*["backspace"] * 5)
        page.play(word)
        seen.append((page.message, page.spoken))
    page.act("hint")
    for step in STEPS:
        page.act("take-hint", step)
        page.wait()
        seen.append((page.screen.hints.text(), page.screen.grid.viewport.in_view))
    play.type_word(probe)
    boards = game.open_boards()
    known = [(game.known(b), game.coverage.best_colours(game.answers[b])) for b in boards]
    status = (game.left, game.spare_guesses, game.solved, game.tally())
    return seen, page.worker.asked, play.flag(), boards, known, status, handover_route(game).link()


@settings(max_examples=40)
@given(st.lists(answers, min_size=5, max_size=5, unique=True), st.data())
def test_a_hidden_board_changes_nothing_that_is_shown_or_advised(words, data):
    first, *others = words
    played = st.sampled_from(others) | valid_words.filter(lambda word: word != first)
    rest = data.draw(st.lists(played, max_size=5)), data.draw(st.integers(0, 2)), data.draw(played)
    assert everything_shown([first, *others[:2]], *rest) == everything_shown(
        [first, *others[2:]], *rest
    )


def reviewed(game):
    request = GameSubject(game, Device().data).request
    return [reply for reply in respond(request) if reply and "row" in reply]


def test_a_sequence_is_reviewed_by_what_was_visible():
    def first_rows(hidden):
        game = Save(hidden, [], ["crane", "moist", *hidden]).replay(
            parse_puzzle("sequence/2/seed-a"), ENGLISH
        )
        return reviewed(game)[:3]

    assert first_rows(["hotel", "fuzzy"]) == first_rows(["hotel", "crank"])


@given(st.integers(1, 40), st.integers())
def test_jumble_plays_three_common_words_that_are_no_answer(boards, seed):
    play = Device().open(f"jumble/{boards}/seed-{seed}")
    game = play.game
    assert (len({*game.moves}), game.solved, game.spare_guesses, play.typed) == (3, [], 3, "")
    assert all(map(ENGLISH.is_common, game.moves))


def test_jumble_can_be_played_with_every_answer():
    spanish = load_dictionary("es5")
    cards = deal(parse_puzzle(f"jumble/{spanish.answer_count()}@es5/seed-a"), spanish)
    assert len({*cards.openers} - {*cards.answers}) == 3
    assert all(map(spanish.is_common, cards.openers))


def test_jumbles_openers_are_saved_once_and_never_scored():
    device, key = Device(), "jumble/1/seed-a"
    guess(device.open(key), "crane")
    play = device.open(key)
    guess(play, *play.game.answers)
    assert ["skill" in reply["row"] for reply in reviewed(play.game)] == [False] * 3 + [True] * 2


@given(st.integers(), st.lists(valid_words, max_size=4), valid_words, st.sampled_from([1, 2]))
def test_hard_mode_asks_for_the_rule_on_one_open_board(seed, moves, word, difficulty):
    game = new_game(f"classic/2/seed-{seed}", *moves)
    assume(word not in moves and not game.over)
    game.difficulty = difficulty

    def keeps(answer):
        history = [(move, score(move, answer)) for move in moves]
        if difficulty == ULTRA:
            return all(score(move, word) == clue for move, clue in history)
        return why_not_allowed(word, history) is None

    open_answers = [game.answers[board] for board in game.open_boards()]
    assert (game.refusal(word) is None) == any(map(keeps, open_answers))
    assert "None" not in (game.refusal(word) or "")
    assert [game.refusal(answer) for answer in open_answers] == [None] * len(open_answers)


def test_difficulty_is_chosen_before_the_first_guess_and_stays_with_the_game():
    device, key = Device(), "classic/1/2026-12-25"
    play = device.open(key)
    play.follow(parse_route(f"#/play/{key}?hard=1"))
    guess(play, "later")
    with pytest.raises(BadInput, match="Hard mode: Letter 1 must be L"):
        guess(play, "crane")
    play = device.open(key)
    play.choose_difficulty(ULTRA)
    with pytest.raises(BadInput, match="under way at Hard"):
        play.follow(parse_route(f"#/play/{key}?hard=ultra"))
    guess(play, "lefty")
    assert play.game.difficulty == HARD
    link = puzzle_route(play.puzzle, "play", play.game.difficulty).link()
    text = share_text(play.game, play.result(), link)
    assert "hard mode" in text
    assert text.endswith(key + "?hard=1")
    assert len(device.data.results.all("classic/1")) == 1


def test_ultra_is_advised_only_what_it_may_play():
    request = {"kind": "rank", "rows": [["might", ["bgggg"]]], "hard": True, "ultra": True}
    *_, reply = filter(None, respond(request))
    assert reply["suggestions"]
    assert all(suggestion["candidate"] for suggestion in reply["suggestions"])

"""Aids to thinking: blanks, what hints cost, and refusals that can be checked."""

import re

import pytest
from examples import ENGLISH, dealt
from pretend import Page

from polydle.app.game.hints import COUNTS, GUESS, LETTER, STEPS
from polydle.game.made import made_code

KEY = "classic/4/seed-a"


def with_hints(key, *words, **options):
    page = Page("#/play/" + key, **options)
    page.play(*words)
    page.act("hint")
    return page


def test_blanks_lay_a_word_out_and_enter_refuses_them_at_no_cost():
    page = Page("#/play/perfect/4/seed-a")
    page.play("")
    page.press("c", "space", "a", "_", "e", "space")
    assert (page.screen.play.typed, page.screen.flag) == ("c_a_e", "")
    page.press("enter")
    assert page.message == "Replace the blanks with letters first."
    assert (len(page.game.moves), page.game.strikes) == (1, [])
    page.go("#/help")
    page.back()
    page.press("backspace", "backspace", "n")
    assert page.screen.play.typed == "c_an"


def test_blanks_can_be_pasted_and_leave_accents_working():
    page = Page(f"#/play/{KEY}?dict=es5")
    page.paste("_A_N")
    page.press("\u0303")
    assert page.screen.play.typed == "_a_ñ"


def test_space_is_left_to_the_browser_once_the_game_is_over():
    page = Page("#/play/" + KEY)
    page.play(*dealt(KEY).answers)
    assert not page.app.press("space")


@pytest.mark.parametrize("worker_is_up", [True, False])
@pytest.mark.parametrize("steps", [[LETTER, GUESS], [GUESS, LETTER, GUESS]])
@pytest.mark.parametrize(
    ("key", "words"),
    [
        (KEY, ["fuzzy"]),
        (KEY, []),
        ("classic/1/seed-b?hard=1", ["crane"]),
        ("classic/1/made-" + made_code(["vixen"], ENGLISH), []),
    ],
)
def test_a_suggested_guess_uses_a_revealed_letter(key, words, steps, worker_is_up):
    page = with_hints(key, *words, worker_is_up=worker_is_up)
    for step in steps:
        page.act("take-hint", step)
    page.worker.work()
    page.wait()
    board, at = divmod(page.game.revealed[0], 5)
    guess = page.screen.hints.guess()
    assert guess[at] == page.game.answers[board][at]
    assert (page.game.refusal(guess), page.screen.play.hints) == (None, 2)


def test_the_words_left_allow_for_a_revealed_letter():
    page = with_hints("classic/1/seed-a", "fuzzy")
    page.act("take-hint", COUNTS)
    before = page.screen.hints.count(0)
    page.act("take-hint", LETTER)
    assert 0 < page.screen.hints.count(0) < before


@pytest.mark.parametrize("step", STEPS)
def test_a_hint_seen_again_after_a_reload_is_free_until_the_next_guess(step):
    page, seen = with_hints(KEY, "crane"), []
    for _ in range(2):
        page.act("take-hint", step)
        seen.append((page.screen.hints.text(), page.screen.play.hints))
        page.reload()
        page.act("hint")
    assert seen == [(seen[0][0], 1)] * 2
    page.play("fuzzy")
    page.act("hint")
    page.act("take-hint", step)
    assert page.screen.play.hints == 2


@pytest.mark.parametrize(("words", "hints"), [([], 0), (["crane"], 1)])
def test_the_solver_is_free_before_any_guess_and_then_counts_once_a_turn(words, hints):
    page = with_hints("speed/4/seed-a", *words)
    for _ in range(2):
        page.act("to-solver")
        page.back()
    assert (page.screen.play.hints, bool(page.screen.play.stopwatch.at)) == (hints, bool(words))


@pytest.mark.parametrize("difficulty", [1, 2])
@pytest.mark.parametrize("board", [0, 17, 31])
def test_a_hard_mode_refusal_names_a_board_in_view(board, difficulty):
    key = "classic/32/seed-a"
    page = Page(f"#/play/{key}?hard={difficulty}")
    page.play(*dealt(key).answers[5:13])
    page.act("select", board)
    page.press("escape")
    for keys in ("fuzzy", ["enter"]):
        page.press(*keys)
        named = int(re.search(r"Board (\d+):", page.message)[1]) - 1
        assert named in page.screen.grid.viewport.in_view

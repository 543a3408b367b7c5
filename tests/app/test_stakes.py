"""The target: when it passes, and how a result and its shared text stand against it."""

import pytest
from examples import dealt, misses
from pretend import Page

from polydle.app.late.game_menu import GameMenu

KEY = "classic/2/seed-a"


def messages(page, words):
    return [page.play(word) or page.message for word in words]


def test_the_moment_that_the_target_passes_is_marked_once():
    page, wasted = Page("#/play/classic/1/seed-a"), misses("classic/1/seed-a", 8)
    assert "target" not in "".join(messages(page, wasted[:4]))
    assert messages(page, wasted[4:5]) == ["One guess left to finish on target."]
    assert page.game.tally() == ("5/6", "guesses")
    assert messages(page, wasted[5:]) == [
        "Target missed. There is no limit, so play on.",
        "",
        "",
    ]
    assert (page.game.tally(), page.game.status) == (("8/6", "target missed"), "playing")


def test_a_target_that_is_out_of_reach_is_told_of_once():
    key = "classic/4/seed-a"
    page = Page("#/play/" + key)
    said = messages(page, misses(key, 6) + dealt(key).answers[:2])
    assert ["out of reach" in message for message in said] == [False] * 5 + [True, False, False]
    page.act("menu")
    assert page.app.dialog.stakes().startswith("The target was 9 guesses.")


@pytest.mark.parametrize(
    ("wasted", "headline", "score"),
    [
        (4, "Solved, with 1 to spare!", "6/7 guesses, on target"),
        (5, "Solved, right on target!", "7/7 guesses, on target"),
        (6, "Solved, but 1 over target.", "8/7 guesses, 1 over target"),
    ],
)
def test_the_result_and_the_share_tell_on_target_from_over_it(wasted, headline, score):
    page = Page("#/play/" + KEY)
    page.play(*misses(KEY, wasted), *dealt(KEY).answers)
    page.share()
    assert page.screen.result.headline == headline
    assert page.browser.copied.split("\n")[1].startswith(score)
    assert page.game.progress().has_passed_target == (wasted == 6)


@pytest.mark.parametrize("wasted", [2, 6])
def test_a_shared_grid_can_be_pasted_into_the_solver(wasted):
    key = "classic/1/seed-a"
    page = Page("#/play/" + key)
    page.play(*misses(key, wasted), *dealt(key).answers)
    page.share()
    page.go("#/solve")
    page.paste(page.browser.copied)
    page.wait()
    assert page.message.startswith(f"Read {wasted + 1} rows.")


def test_sequence_never_calls_a_target_lost_that_is_then_met():
    key = "sequence/4/seed-a"
    first, *later = dealt(key).answers
    page = Page("#/play/" + key)
    said = messages(page, later + misses(key, 5))
    page.act("menu")
    assert page.app.dialog.stakes() == "The target is 11 guesses. You can play on past it."
    page.act("close")
    assert ("target" in "".join(said), page.game.tally()) == (False, ("8/11", "guesses"))
    page.play(first)
    assert page.screen.result.headline == "Solved, with 2 to spare!"


def test_a_word_played_in_sequence_is_not_missed_after_giving_up():
    third = dealt("sequence/4/seed-a").answers[2]
    page = Page("#/play/sequence/4/seed-a")
    page.play(third, "crane")
    page.act("give-up")
    page.act("confirm")
    for _ in ("before a reload", "after it"):
        assert (page.game.open_boards(), page.game.row_count(2)) == ([0, 1, 3], 1)
        assert page.screen.result.outcome.startswith("1 of 4 solved")
        page.reload()


def test_the_menu_counts_the_guesses_to_spare():
    page, wasted = Page("#/play/" + KEY), misses(KEY, 5)
    for words, ending in [(wasted[:4], "You have 1 to spare."), (wasted[4:], "must find a word.")]:
        page.play(*words)
        assert GameMenu(page.app.new_scope(), page.screen.play).stakes().endswith(ending)

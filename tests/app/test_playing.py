"""Playing a game: its moves, messages, hints and result."""

import re

import pytest
from examples import COMMON, dealt, misses
from pretend import TODAY, Page

from polydle.app.game.hints import BOARD, COUNTS, GUESS, LETTER
from polydle.app.game.play import MISFIT
from polydle.game.modes import MODES
from polydle.game.rules import OBSCURE
from polydle.words.clues import score

KEY = "classic/2/seed-a"
ANSWERS = dealt(KEY).answers
EVERY_MODE = [mode.name for mode in MODES]


def playing(key, *words):
    page = Page("#/play/" + key)
    page.play(*words)
    return page


def result_of(page):
    page.wait(0)
    return page.screen.result


@pytest.mark.parametrize("mode", EVERY_MODE)
def test_a_game_is_won_and_counted_once(mode):
    key = f"{mode}/4/seed-a"
    cards = dealt(key)
    words = ["", *cards.order[1:]] if cards.order else ["crane", *cards.answers]
    page = playing(key, *words)
    assert page.screen.result.headline in page.spoken
    for _ in ("before a reload", "after it"):
        game = page.game
        assert (game.status, game.own_moves > 0, game.strikes) == ("won", True, [])
        assert [game.answers[board] for board in game.solved] == (cards.order or cards.answers)
        assert result_of(page).stats.played == 1
        page.reload()


def test_perfect_is_lost_and_explained():
    key = "perfect/4/seed-a"
    order, wrong, page = dealt(key).order, misses(key, 3), playing(key)
    page.press("backspace")
    assert page.screen.play.typed == order[0]
    page.play("")
    marks = vars(page.screen.grid.key_marks())
    page.press(*"aalii")
    assert page.screen.flag == OBSCURE
    page.play("", wrong[0])
    assert "strike 1 of 3" in page.message
    assert page.game.verdicts == ["clue", "obscure", "strike"]
    assert vars(page.screen.grid.key_marks()) == marks
    page.play(*wrong[1:])
    assert (page.game.status, len(page.game.strikes), page.game.left) == ("lost", 3, 3)
    forced = [page.game.answers[board] for board in page.screen.result.play_out.boards]
    assert sorted(forced) == sorted(order[1:])
    for step, word in ((1, forced[1]), (-2, forced[2])):
        page.act("step", step)
        assert f"leave only {word.upper()}" in page.spoken


def test_unknown_and_repeated_words_cost_nothing():
    page = playing(KEY, "crane", "crane")
    assert "already played" in page.message
    page.press(*["backspace"] * 5, *"zzzzz")
    assert "not in the word list" in page.message
    page.press("enter", "enter")
    assert (page.game.tally(), page.screen.refusals) == (("1/7", "guesses"), 2)


def test_a_pasted_word_is_typed_and_a_longer_text_is_not():
    page = playing(KEY)
    page.paste(" Crane\n")
    page.paste("far too long")
    assert page.screen.play.typed == "crane"


def test_a_word_that_cannot_fit_the_selected_board_is_flagged_unless_that_is_off():
    page = playing("classic/4/seed-a", "agate")
    page.act("select", 0)
    page.press(*"fuzzy")
    assert (page.screen.flag, page.message) == (MISFIT, "FUZZY cannot fit board 1.")
    page.choose(warn="off")
    assert page.screen.flag == ""


def test_each_guess_is_spoken():
    page, third = playing("classic/4/seed-a"), dealt("classic/4/seed-a").answers[2]
    page.press("arrowright")
    assert page.spoken == "Board 1: no letter in place."
    page.play(third)
    assert "solves board 3." in page.message
    assert page.spoken.startswith("3 boards left. Board 1, " + third.upper())


@pytest.mark.parametrize("mode", EVERY_MODE)
def test_giving_up_asks_once_and_records_a_loss(mode):
    page = playing(f"{mode}/4/seed-a")
    page.act("give-up")
    page.act("close")
    assert page.game.status == "playing"
    page.act("give-up")
    page.act("confirm")
    page.reload()
    assert (page.game.status, page.game.own_moves, page.game.left) == ("lost", 0, 4)
    assert "\nseed-a/0/" in page.device.entries[f"results:{mode}/4"]


def test_a_win_with_no_guess_to_spare_is_not_on_target():
    page = playing(KEY)
    assert page.game.spare_guesses == 5
    page.play(*misses(KEY, 6))
    assert page.game.spare_guesses < 0
    page.play(*ANSWERS)
    stats = result_of(page).stats
    assert (stats.wins.count, stats.on_target.count) == (1, 0)


def test_the_first_game_teaches_and_the_second_does_not():
    page = playing("classic/4/seed-a")
    for word, lesson in [("crane", "✓ is"), ("moist", "Each key"), ("bulgy", "click a board")]:
        page.play(word)
        assert lesson in page.message
    page.go("#/play/classic/4/seed-b")
    page.play("crane")
    assert page.message == ""


def test_a_game_opens_with_an_aim_that_suits_its_size():
    assert "every board" in playing("classic/4/seed-a").message
    for mode in ("classic", "sequence", "jumble"):
        message = playing(mode + "/1/seed-a").message
        assert "word" in message
        assert "words" not in message


def test_a_sequence_says_when_a_played_word_falls():
    first, second, *_ = dealt("sequence/4/seed-a").answers
    page = playing("sequence/4/seed-a", "crane", second)
    assert (page.game.left, page.screen.grid.viewport.showing) == (4, [0])
    page.play(first)
    assert ("1 more is solved" in page.message, page.screen.grid.viewport.showing) == (True, [2])


def test_hard_mode_is_chosen_before_the_first_guess_and_marked_after_the_last():
    page = playing("classic/1/2026-12-25")
    page.act("difficulty", 2)
    page.play("later", "lathe")
    assert "Ultra: The word has no A" in page.message
    assert not page.screen.play.may_choose_difficulty()
    page.reload()
    page.play("lefty")
    assert "ultra" in page.screen.result.outcome
    page.share()
    assert re.search(r"ultra(.|\n)*2026-12-25\?hard=2&c=\w+$", page.browser.copied)


@pytest.mark.parametrize(("link", "place"), [("#/play/" + KEY, "game"), ("#/solve", "solver")])
def test_help_leads_back_to_what_was_being_typed(link, place):
    page = Page(link)
    page.press(*"cra")
    draft = page.screen.draft()
    page.go("#/help")
    assert page.screen.way_back_label == "Back to the " + place
    page.go(page.screen.way_back)
    assert (page.screen.draft(), '"cra"' in draft) == (draft, True)


# Hints


def test_hints_come_in_steps_and_mark_the_game():
    page = playing(KEY, "crane")
    page.act("hint")
    for step, told in [
        (COUNTS, "on board 2"),
        (BOARD, "Look at board"),
        (LETTER, ", letter "),
        (GUESS, "the solver would play it"),
    ]:
        page.act("take-hint", step)
        page.worker.work()
        assert told in page.screen.hints.text() == page.spoken
    suggested = page.screen.hints.guess()
    page.act("use-hint")
    assert (page.screen.play.typed, page.screen.hints.is_open) == (suggested, False)
    page.play("", *[word for word in ANSWERS if word != suggested])
    assert ("hinted ×4" in result_of(page).outcome, result_of(page).stats.hinted) == (True, 1)
    page.share()
    assert "Copied" in page.message
    assert re.search(rf"hinted(.|\n)*#/play/{KEY}\?c=\w+$", page.browser.copied)


def test_a_revealed_letter_stays_on_its_board():
    page = playing("classic/1/seed-a")
    page.act("hint")
    page.act("take-hint", LETTER)
    [(at, letter)] = [(at, letter) for at, letter in enumerate(page.game.known(0)[0]) if letter]
    page.play("fuzzy")
    page.reload()
    assert page.game.known(0)[0][at] == letter == page.game.answers[0][at]


def test_only_a_steps_own_button_spends_a_hint_and_only_once():
    page = playing(KEY, "crane")
    for _ in range(3):
        page.act("hint")
        page.press("?")
    assert '"hints": 0' in page.device.entries["game:" + KEY]
    for _ in range(3):
        page.act("take-hint", COUNTS)
    assert '"hints": 1' in page.device.entries["game:" + KEY]


def test_opening_the_solver_counts_as_a_hint():
    page = playing(KEY, "crane")
    page.act("to-solver")
    assert page.link == ":".join(["#/solve/crane", *(score("crane", word) for word in ANSWERS)])
    page.back()
    page.play(*ANSWERS)
    assert "hinted" in page.screen.result.outcome


def test_perfect_opens_in_the_solver_with_its_forced_word_first():
    cards, page = dealt("perfect/40/seed-a"), playing("perfect/40/seed-a", "")
    page.act("to-solver")
    suggested = [entry["word"] for entry in page.screen.advice.suggestions()]
    assert (suggested[0] in cards.answers, set(suggested) <= set(COMMON)) == (True, True)
    numbers = page.screen.solve.sheet.numbers
    assert cards.answers.index(cards.order[0]) + 1 not in numbers
    assert numbers[-1] > 32


# The result


def test_the_result_leads_on_and_starts_no_download():
    page = Page("#/play/classic/4", worker_is_up=False)
    page.play(*dealt("classic/4/" + TODAY).answers)
    page.wait()
    result = page.screen.result
    assert (result.headline, result.next_daily.series) == ("Solved, with 5 to spare!", "speed/4")
    assert (page.worker.has_started, result.skill()) == (False, "")
    page.act("practice")
    assert page.link == "#/play/classic/4/seed-a"


def test_the_skill_is_worked_out_once_the_worker_is_at_hand():
    page = playing(KEY, "crane", *ANSWERS)
    page.wait()
    assert page.screen.result.skill() == "Working out your skill…"
    page.worker.work()
    assert re.fullmatch(r"Skill \d+ · The solver takes \d guesses", page.screen.result.skill())
    assert [grade.label for grade in page.app.data.reviews.all()] == ["Classic 2, 3 guesses"]


def test_without_a_clipboard_the_text_is_offered_to_copy():
    page = playing(KEY, *ANSWERS)
    page.browser.can_copy = False
    page.share()
    assert page.app.dialog.fields["share-text"].startswith("Polydle Classic 2")
    assert page.app.cues[-1] == ("select", ("share-text",))


def test_persistent_storage_is_asked_for_after_a_finished_game():
    page = playing(KEY, "crane")
    assert not page.browser.has_asked_to_persist
    page.play(*ANSWERS)
    assert page.browser.has_asked_to_persist


@pytest.mark.parametrize(
    ("key", "step"),
    [("classic/2/" + TODAY, "next"), (KEY, "practice"), ("speed/2/" + TODAY, "practice")],
)
def test_the_result_has_one_next_step_and_the_rest_stays_as_it_was_left(key, step):
    page = playing(key, *dealt(key).answers)
    assert (page.screen.result.next_step(), page.screen.result.shows_more()) == (step, False)
    page.act("toggle-more")
    page.reload()
    assert page.screen.result.shows_more()

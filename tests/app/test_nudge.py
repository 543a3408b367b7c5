"""A nudge says only what is true of the words that fit, and names none until it is asked to."""

import re

from examples import ENGLISH, Device, answers, fitting, valid_words
from hypothesis import assume, given, settings
from pretend import Page

from polydle.app.solver.nudge import STEPS
from polydle.words.clues import score


def nudged(rows, steps=0, device=None):
    page = Page(f"#/solve/{rows}?nudge=1", device)
    for _ in range(steps):
        page.act("nudge")
    return page, page.screen.solve, page.screen.nudge


@settings(max_examples=60)
@given(answers, valid_words, valid_words)
def test_a_step_states_as_fact_only_what_every_word_bears_out(answer, first, second):
    assume(answer not in (first, second))
    history = [(word, score(word, answer)) for word in (first, second)]
    words = fitting(history)
    count, letter, repeat, start = nudged(",".join(map(":".join, history)), 4)[2].lines()
    assert sum(int(n.replace(",", "")) for n in re.findall(r"\d[\d,]*", count)) == len(words)
    if "%" not in letter:
        sure = re.search(r"the letter (\w)\.", letter)
        assert all(sure[1].lower() in w if sure else {*w} <= {*first, *second} for w in words)
    assert ("%" in repeat) == (len({len({*word}) < 5 for word in words}) == 2)
    assert "%" in repeat or ("No letter" in repeat) == (len({*answer}) == 5)
    assert ("%" in start) == (len({word[0] for word in words}) > 1)
    assert "%" in start or start == f"The word starts with {answer[0].upper()}."
    assert not re.search(r"[A-Z]{5}|\b(100|0)%", " ".join([count, letter, repeat, start]))


def test_the_guess_and_the_list_come_last_and_a_new_row_hides_them_again():
    page, _, nudge = nudged("crane:bbbby", 5)
    page.worker.rank("split")
    assert (nudge.lines()[-1], nudge.hides_words) == ("SPLIT could be the answer.", True)
    page.act("nudge")
    assert (nudge.hides_words, nudge.next_step()) == (False, "")
    page.press(*"moist")
    assert not nudge.hides_words
    page.press("enter")
    assert (nudge.hides_words, nudge.lines(), nudge.next_step()) == (True, [], STEPS[0])


def test_a_word_is_checked_without_naming_a_better_one():
    page, _, nudge = nudged("crane:bbbby")
    page.worker.reply(suggestions=[{"word": "split", "candidate": False, "expected": 2.5}])
    for word, expected, verdict in [
        ("hotel", 2.52, "HOTEL fits your clues. It is an excellent guess"),
        ("crest", 2.9, "CREST does not fit. The word has no C. It is a fair guess"),
    ]:
        page.fill(checked=word)
        page.act("check")
        page.worker.reply(suggestion={"word": word, "expected": expected})
        assert nudge.check_text().startswith(verdict)
        assert "SPLIT" not in nudge.check_text()


def test_the_last_word_does_not_give_itself_away_by_turning_green():
    page, solve, _ = nudged("fiord:gbggg")
    page.press(*"fjord")
    assert solve.sheet.draft == ("fjord", ("bbbbb",))


def test_past_answers_are_not_likely():
    device = Device()
    device.data.past.add(["fjord"])
    assert nudged("fiord:gbggg", 1, device)[2].lines()[0].startswith("No likely word")
    assert ENGLISH.is_common("fjord")


def test_a_link_that_shows_the_words_does_not_show_them_to_a_friend():
    device = Device()
    nudged("crane:bbbby", device=device)
    assert Page("#/solve", device).screen.solve.nudging
    solve = Page("#/solve/crane:bbbby?nudge=0", device).screen.solve
    assert (solve.nudging, solve.route().link()) == (False, "#/solve/crane:bbbby")


def check(page, word):
    page.fill(checked=word)
    page.act("check")
    return page.screen.nudge.check_text()


def test_a_word_that_the_game_would_refuse_is_not_praised():
    page = Page("#/solve/slate:bbbyb,might:bgggg?nudge=1&hard=1")
    page.worker.work()
    assert check(page, "frown").startswith("In hard mode the game would refuse FROWN. ")
    assert check(page, "zight").endswith("so the game would probably refuse it.")
    assert page.worker.running is None


def test_a_mistyped_word_clears_the_last_verdict():
    page, _, nudge = nudged("crane:bbbby")
    check(page, "hotel")
    page.worker.work()
    assert nudge.check_text().startswith("HOTEL fits")
    assert (check(page, "hote"), page.screen.advice.adviser.assessment) == ("", None)


def test_the_guess_is_for_the_selected_board_and_spoils_no_other():
    page, solve, nudge = nudged("slant:bbbbb:gbggy,cubed:bbbyb:bbbbg", 5)
    page.worker.work()
    others = ENGLISH.words(solve.words(1))
    assert page.screen.advice.adviser.question.request["rows"] == (
        ("slant", ("bbbbb",)),
        ("cubed", ("bbbyb",)),
    )
    word = nudge.lines()[-1][:5].lower()
    assert word not in others
    assert ("answer" in nudge.lines()[-1]) == (word in ENGLISH.words(solve.words(0)))

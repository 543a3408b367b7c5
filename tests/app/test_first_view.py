"""What the solver shows first: one suggestion, its reason, and the keyboard only when needed."""

import re

import pytest
from examples import ENGLISH, Device, answers, fitting, valid_words
from hypothesis import assume, given, settings
from pretend import Page

from polydle.app.solver.editing import DRAFT
from polydle.words.clues import score

SHEET = "#/solve/crane:bybbg"


def advised(link, *words, device=None):
    """A sheet on which the worker has suggested these words, or else done its real work."""
    page = Page(link, device)
    page.worker.rank(*words) if words else page.worker.work()
    page.wait()
    return page, page.screen.advice.headline


def test_a_word_that_cannot_win_says_why_and_has_the_likeliest_answer_beside_it():
    page, headline = advised(SHEET)
    assert (headline.word, headline.likeliest) == ("south", "store")
    assert headline.reason == "Tests S, O, U, T and H, and usually leaves about 5 words."
    assert page.screen.advice.headline_label() == "Best to narrow it down"


@pytest.mark.parametrize(
    ("rows", "word", "reason"),
    [
        ("crane:bbbby,moist:bgbby", "hotel", "Its chance of being the answer is 48%."),
        ("fiord:gbggg", "fjord", "No other word fits."),
        ("fiord:bbbbb:gbggg", "fjord", "No other word fits board 2."),
        ("crane:bybbg", "nacre", "Tries your letters in new places, and usually leaves about"),
        ("crane:bybbg:bbbbb", "react", "Tests T, and usually leaves about"),
    ],
)
def test_the_reason_suits_the_position(rows, word, reason):
    _, headline = advised("#/solve/" + rows, word)
    assert headline.reason.startswith(reason)
    assert bool(headline.likeliest) != headline.can_win


@settings(max_examples=25)
@given(answers, valid_words, answers)
def test_the_number_in_the_reason_is_the_median_by_the_plain_scorer(answer, first, guess):
    history = [(first, score(first, answer))]
    words = fitting(history)
    assume(first != answer and guess not in words and len(words) <= 400)
    reason = advised("#/solve/" + ":".join(history[0]), guess)[1].reason
    clues = [score(guess, word) for word in words]
    sizes = {clue: clues.count(clue) for clue in set(clues)}
    weighed = [
        (sizes[clue], ENGLISH.weight(ENGLISH.index(w)))
        for w, clue in zip(words, clues, strict=True)
    ]
    half = sum(weight for _, weight in weighed) / 2
    median = min(n for n in sizes.values() if sum(w for size, w in weighed if size <= n) >= half)
    stated = re.search(r"about ([\d,]+)", reason)
    left = int(stated[1].replace(",", "")) if stated else 1
    assert left == median if median < 20 else abs(left - median) <= 5


def test_a_vulgar_word_is_listed_but_never_suggested():
    page, headline = advised(
        "#/solve/pitch:bgggg,ditch:bgggg,witch:bgggg,hitch:bgggg", "bitch", "fable"
    )
    assert page.screen.solve.words(0) & ENGLISH.set_of(["bitch"])
    assert (headline.word, ENGLISH.is_vulgar(headline.likeliest)) == ("fable", False)


def test_the_keyboard_gives_up_its_room_until_the_empty_row_is_tapped():
    page = Page("#/solve")
    needs_keyboard = page.screen.editing.needs_keyboard
    assert needs_keyboard()
    page.play("crane")
    assert not needs_keyboard()
    page.press("enter")
    page.act("tile", DRAFT, 0, 2)
    assert (needs_keyboard(), page.message) == (True, "")
    page.act("fill", "moist")
    assert (needs_keyboard(), page.screen.solve.sheet.draft[0]) == (False, "moist")
    page.act("remove-row", DRAFT)
    page.press(*"sp")
    assert page.screen.solve.sheet.draft[0] == "sp"
    assert Page("#/solve/:bybbg").screen.editing.needs_keyboard()


def test_the_ranking_stays_open_for_whoever_opens_it_and_a_strategy_opens_it():
    assert Page(SHEET + "?strategy=best").screen.advice.is_open
    page = Page(SHEET)
    for is_open in (False, True, False):
        assert Page("#/solve", page.device).screen.advice.is_open == is_open
        page.act("ranking")


def test_an_opening_for_past_answers_is_remembered_and_the_usual_one_shows_meanwhile(monkeypatch):
    usual = [{"word": "crate", "candidate": True}]
    monkeypatch.setattr("polydle.app.adviser.opening", lambda *_: usual)
    device = Device()
    device.data.past.add(["crate", "hotel"])

    def visit():
        page = Page("#/solve", device)
        return page, (page.screen.advice.adviser.state, page.screen.advice.headline.word)

    page, shown = visit()
    assert shown == ("pending", "crate")
    page.worker.rank("slate")
    page, shown = visit()
    assert (shown, page.worker.asked) == (("ready", "slate"), [])
    device.entries["opening"] = device.entries["opening"][:-9]
    assert visit()[1] == ("pending", "crate")
    advised("#/solve", "slate", device=device)
    device.data.past.add(["slate"])
    assert visit()[1] == ("pending", "crate")

import re

import pytest
from examples import ENGLISH, Device, dealt, fitting, guess, misses, reviewed
from pretend import TODAY, Page

from polydle import i18n
from polydle.app.late.history_label import label_text
from polydle.app.late.review import explaining
from polydle.app.late.review.sheet_subject import subject_of
from polydle.app.late.typed_games import reviewing
from polydle.app.routes import parse_route
from polydle.game.calendar import days_after
from polydle.saves.reviews import KEPT, Grade
from polydle.words.errors import BadInput


def subject(path, device=None):
    return subject_of(parse_route("#/review/" + path), (device or Device()).data, TODAY)


def test_words_alone_are_a_game_that_ends_with_its_answer():
    found = subject("solve/crane,moist,hotel")
    rows = (("crane", ("bbbby",)), ("moist", ("bgbby",)), ("hotel", ("ggggg",)))
    assert (found.request["rows"], found.outcome) == (rows, "Won in 3 guesses.")
    left = fitting([("crane", "bbbby"), ("moist", "bgbby")])
    assert sorted(ENGLISH.words(found.words(0, 2))) == left


def test_a_lost_game_says_so():
    found = subject("solve/crane,moist?answer=hotel")
    assert found.outcome == "Lost after 2 guesses. The answer was HOTEL."
    assert found.review_link == "#/review/solve/crane:bbbby,moist:bgbby?answer=hotel"
    device, key = Device(), "perfect/3/seed-a"
    guess(device.open(key), dealt(key).openers[0], *misses(key, 3))
    assert subject("play/" + key, device).outcome.startswith("Lost, with")


@pytest.mark.parametrize(
    ("path", "problem"),
    [
        ("crane,mois", "“mois” is not a word of 5"),
        ("crane:ggbbb?answer=hotel", "would not give CRANE"),
        ("crane:bbbby,:ggggg", "Row 2 has no word"),
    ],
)
def test_a_bad_link_says_why(path, problem):
    with pytest.raises(BadInput, match=problem):
        subject("solve/" + path)


@pytest.mark.parametrize(
    ("text", "answer", "path"),
    [
        ("Crane, MOIST hotel", "", "crane,moist,hotel"),
        ("crane moist", " Hotel", "crane,moist?answer=hotel"),
        ("crane bbbby\nhotel ggggg", "", "crane:bbbby,hotel:ggggg"),
    ],
)
def test_a_typed_game_becomes_a_link(text, answer, path):
    assert list(reviewing(text, answer, ENGLISH))[-1].link() == "#/review/solve/" + path


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("crane hotle", "typo"),
        ("hotel crane hotel", "after it"),
        (" ", "Type"),
        ("crane slate bbbby\nhotel ggggg", "Row 1 is in doubt"),
        ("crane bbbby\nthen MOIST\nhotel ggggg", "Line 2"),
    ],
)
def test_a_slip_is_queried_before_it_reaches_the_history(text, problem):
    with pytest.raises(BadInput, match=problem):
        list(reviewing(text, "", ENGLISH))


def test_a_games_own_answer_is_not_held_against_it():
    device = Device()
    device.data.past.add(["hotel", "towel"])
    assert subject("solve/crane,hotel", device).request["past"] == ["towel"]


def test_past_answers_and_reviews_travel_in_an_export():
    here, there = Device(), Device()
    here.data.past.add(["hotel", "towel"])
    there.data.past.add(["crane", "hotel"])
    for device, skill in ((here, 70), (there, 90)):
        device.data.reviews.note(reviewed("solve/a", "A"), TODAY, skill, 50)
    here.data.reviews.note(reviewed("solve/b", "B, lost"), "2026-12-24", 10, 20)
    assert there.take(here.export()) == "Added 1 past answer. Added 1 review."
    assert there.data.past.words() == ["crane", "hotel", "towel"]
    assert [(one.label, one.skill) for one in there.data.reviews.all()] == [
        ("B, lost", 10),
        ("A", 90),
    ]


def test_the_history_keeps_its_latest_reviews_in_order():
    reviews = Device().data.reviews
    for number in range(KEPT + 1):
        reviews.note(reviewed(str(number), str(number)), days_after(TODAY, number // 7), 50, 50)
    reviews.forget(f"#/review/{KEPT}")
    assert [int(grade.label) for grade in reviews.all()] == list(range(101, KEPT))


class Bracketed(i18n.Language):
    """A language whose every message is the English in brackets."""

    def translated(self, key, count=None):
        return f"[{key}]"


def test_a_label_is_stored_in_english_whatever_the_language(monkeypatch):
    device = Device().win("classic/2/seed-a")
    monkeypatch.setattr(i18n, "_language", Bracketed())
    assert subject("play/classic/2/seed-a", device).label == "Classic 2, 3 guesses"
    assert subject("solve/hotel").label == "HOTEL, 1 guess"
    assert subject("solve/crane?answer=hotel").label == "HOTEL, lost"


@pytest.mark.parametrize(
    ("path", "label", "translated"),
    [
        ("solve/a", "HOTEL, 1 guess", "[HOTEL, 1 guess]"),
        ("solve/a", "4 boards, lost", "[[4 board], lost]"),
        ("play/classic/2000/seed-a", "Classic 2,000, 2,004 guesses", ", 2,004 guess]"),
        ("solve/a", "Something, else", "Something, else"),
    ],
)
def test_a_stored_label_is_translated_when_it_is_shown(monkeypatch, path, label, translated):
    grade = Grade("#/review/" + path, TODAY, 0, 80, 50, label)
    assert label_text(grade, TODAY) == label
    monkeypatch.setattr(i18n, "_language", Bracketed())
    assert label_text(grade, TODAY).endswith(translated)


# On the page


def judged(link, device=None):
    page = Page(link, device)
    page.worker.work()
    assert page.screen.review.done
    return page


def remarks(page):
    screen = page.screen
    rows = enumerate(zip(screen.review.rows, screen.subject.verdicts, strict=True))
    return [explaining.row_line(turn, *row, screen.subject) for turn, row in rows]


def test_a_game_in_progress_is_not_reviewed():
    page = Page("#/play/classic/2/seed-a")
    page.play("crane")
    page.go("#/review/play/classic/2/seed-a")
    assert "Finish Classic 2" in page.message


def test_a_review_points_out_a_guess_that_could_not_win_and_a_word_that_was_certain():
    device, key = Device(), "classic/2/seed-a"
    guess(device.open(key), "crane", "nacre", *dealt(key).answers)
    assert "NACRE tested" in remarks(judged("#/review/play/" + key, device))[1]
    page = judged("#/review/solve/fiord:gbggg,fiord:gbggg?words=common")
    assert "FIORD could not be the answer" in remarks(page)[1]


def test_a_turn_is_compared_and_played_out_and_the_review_shared_without_spoilers():
    page = judged("#/review/solve/crane,moist,hotel?words=common")
    page.act("compare", 1)
    comparison = page.screen.comparisons[1]
    for word, text in (("tow", "not a word of 5"), ("towel", "finishes in 3 guesses")):
        page.fill(**{"what-if-1": word})
        page.act("what-if", 1)
        page.worker.work()
        assert text in comparison.what_if_text()
    page.act("share")
    assert "Skill" in page.browser.copied
    assert not re.search("crane|moist|hotel", page.browser.copied.lower())


def test_a_review_of_100_boards_can_be_cancelled_and_started_again():
    device, key = Device(), "perfect/100/seed-a"
    guess(device.open(key), *dealt(key).order)
    page = Page("#/review/play/" + key, device)
    page.act("cancel")
    assert page.worker.running is None
    page.act("restart")
    page.worker.work()
    assert (page.screen.review.done, len(page.screen.review.rows)) == (True, 100)


def test_a_lost_game_joins_the_history_and_is_judged_again_in_hard_mode():
    page = Page("#/analyse")
    page.fill(game="moist fuzzy", answer="hotel")
    page.act("analyse")
    page.worker.reply(row={"skill": 70, "luck": 40})
    page.choose(hard="on")
    assert (page.screen.subject.title, page.worker.asked[-1]["difficulty"]) == ("hard mode", 1)
    page.back()
    [grade] = page.screen.grades
    assert (grade.label, grade.skill) == ("HOTEL, lost", 70)
    page.act("delete", grade.link)
    assert page.screen.grades == []


@pytest.mark.parametrize(
    ("expected", "verdict"),
    [
        (3.51, "FUZZY is as good as the best."),
        (4.0, "FUZZY takes 0.50 more guesses a game than SLATE. That is about one more guess"),
    ],
)
def test_an_opener_is_judged_against_the_best(expected, verdict):
    page = Page("#/analyse")
    for opener in ("one two three four", "Fuzzy"):
        page.fill(opener=opener)
        page.act("judge")
        assert ("Type one opener" in page.screen.judge.text()) == (opener != "Fuzzy")
    yours = {"words": page.worker.running["request"]["words"], "expected": expected}
    page.worker.reply(yours=yours, best={"words": ["slate"], "expected": 3.5})
    assert page.screen.judge.text().startswith(verdict)


def test_three_openers_are_judged_for_a_number_of_boards():
    page = Page("#/analyse")
    page.choose(hard="on")
    page.fill(opener="crane, moist + bulgy", boards=" 4")
    page.act("judge")
    request = page.worker.running["request"]
    assert (request["words"], request["boards"]) == (["crane", "moist", "bulgy"], 4)
    assert request["difficulty"] == 0
    yours, best = {"words": request["words"], "expected": 7.7}, {"words": ["slate"], "expected": 7}
    page.worker.reply(yours=yours, best=best)
    assert page.screen.judge.text() == (
        "On 4 boards, CRANE + MOIST + BULGY takes 0.7 more guesses a game than SLATE."
    )


@pytest.mark.parametrize(
    ("opener", "boards", "problem"),
    [
        *[("crane", boards, "from 1 to 32") for boards in ("", "0", "33", "four", "2.5", "²")],
        ("crane abcde", "1", "ABCDE is not in the word list"),
    ],
)
def test_the_judge_says_what_it_cannot_take(opener, boards, problem):
    page = Page("#/analyse")
    page.fill(opener=opener, boards=boards)
    page.act("judge")
    assert (problem in page.screen.judge.text(), page.worker.running) == (True, None)

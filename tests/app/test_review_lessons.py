"""A review's lesson and lines, as a player reads them."""

import re
from itertools import product

import pytest
from examples import ENGLISH, Device, dealt, guess, misses
from pretend import Page

from polydle.app.late.review import explaining, mistakes
from polydle.words.clues import score
from polydle.words.lists import word_list


def judged(link, device=None):
    page = Page(link, device)
    page.worker.work()
    return page


def lesson(page):
    screen = page.screen
    return explaining.lesson_text(screen.review.lesson, screen.review, screen.subject)


def lines(page):
    subject, rows = page.screen.subject, page.screen.review.rows
    return [
        explaining.row_line(at, row, subject.verdicts[at], subject) for at, row in enumerate(rows)
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "text"),
    [
        (
            "crane,moist,motel,hotel",
            "Guess 2, MOIST, had shown that the word has no M. HOTEL fitted",
        ),
        ("crane,batch,match,patch", r"MATCH, tried just one of 5 .* _ATCH \(.*at most 2 of"),
        ("slate,might,fight,night,right,tight?hard=1", "The turn to avoid that was guess 2"),
        (
            "light,might,night,sight,fight?hard=1",
            "After your opener, LIGHT, that was hard to avoid",
        ),
        ("stare,tears,blond,pound", "testing T, E, A, R and S again.* It mattered more to try"),
        (
            "audio,house,mouse,rouse",
            "HOUSE, missed the chance to test C, R and T. .* CRUST leaves fewer",
        ),
        ("stare,cloud,pinky,chomp", "PINKY, could not be the answer. .* Even a miss"),
        (
            "crane,moist,toked,hotel",
            r"TOKED, fitted the clues, but its chance of being right was .*%\. .* \d\d%",
        ),
        ("slate,crony,dumpy,jumpy", "Your best move was guess 3, DUMPY.* Luck was against you"),
        ("slate,might,frown,night?hard=1", "Hard mode would have refused guess 3, FROWN"),
        ("slate,abcde,hotel", "ABCDE is not in our word list, so the game would have refused it"),
        ("slate:bbbbb,crony:ggggy", "no word in our list fits the colours of guess 2"),
    ],
)
def test_a_lesson_is_two_or_three_sentences_and_every_guess_has_a_line(game, text):
    page = judged("#/review/solve/" + game)
    assert re.search(text, lesson(page))
    assert len(re.findall(r"\.( |$)", lesson(page))) in (2, 3)
    assert all(line.endswith(".") for line in lines(page))
    assert lesson(page) in page.spoken
    page.act("share")
    assert not re.search("[A-Z]{5}", page.browser.copied)


def test_a_certain_word_is_shown_with_its_board_and_its_clues():
    device, key = Device(), "perfect/6/seed-a"
    guess(device.open(key), *dealt(key).order[:2], *misses(key, 3))
    assert lesson(judged("#/review/play/" + key, device)).startswith(
        "Before guess 3, BASIN was the only common word that fitted board 4. "
        "The clues from ROBIN and RABBI had ruled out the rest."
    )


def test_a_gamble_that_came_off_names_the_certain_word_that_it_passed_over():
    rows = "crane:bbbby:bbbbb,moist:bgbby:bbbbb,towel:ygbgg:bbbbb,puppy:bbbbb:ggggg"
    page = Page(f"#/review/solve/{rows}?words=common")
    page.worker.running["request"]["opener"] = ["crane", "moist", "towel"]
    page.worker.work()
    assert re.fullmatch(
        "A gamble that came off.* HOTEL was already certain on board 1.", lines(page)[3]
    )


def test_a_sequence_counts_the_words_of_its_one_board():
    device, key = Device(), "sequence/4/seed-d"
    guess(device.open(key), "slate", "round", *dealt(key).answers)
    assert "fewer likely words than ROUND" in lines(judged("#/review/play/" + key, device))[1]


def test_a_vulgar_word_that_was_not_played_is_never_named():
    """Each of these games leaves only such a word, and then passes it over."""
    vulgar = [*word_list("offensive"), *word_list("vulgar")]
    for word in [word for word in vulgar if len(set(word)) == 5][::30]:
        near = [word[:at] + "q" + word[at + 1 :] for at in (0, 4)]
        rows = [f"{tried}:{score(tried, word)}" for tried in [*near, "fuzzy"]]
        page = Page("#/review/solve/" + ",".join(rows))
        page.worker.running["request"]["opener"] = near
        page.worker.work()
        assert page.screen.review.rows[2]["best"] == word
        assert word not in " ".join([lesson(page), *lines(page)]).lower()
        page.act("compare", 2)
        assert [split.guess for split in page.screen.comparisons[2].splits] == ["fuzzy"]


FACTS = {
    "board": 0,
    "better": "hotel",
    "chance": 0.1,
    "better_chance": 0.5,
    "likely": 4,
    "pattern": "_otel",
    "words": ["hotel", "motel"],
    "most": 2,
    "letters": ["c", "e"],
    "untried": ["h"],
    "left": (9.7, 6.8),
    "clue": {"turn": 0, "fault": "gray", "letter": "c", "number": 0},
}
VARIANTS = [
    {},
    {"likely": 1},
    {"likely": 1, "better_chance": 1},
    {"chance": 0, "most": 1, "untried": [], "better": ""},
    *[
        {"clue": {"turn": 0, "fault": fault, "letter": "e", "number": number}}
        for fault in ("green", "yellow", "missing", "extra")
        for number in (1, 2)
    ],
]


@pytest.mark.parametrize("words", ["", "?words=common"])
@pytest.mark.parametrize("rows", ["crane:bbbby,moist:bgbby", "crane:bbbby:bbbbb,moist:bgbby:bbbbb"])
def test_every_kind_of_mistake_is_told_in_whole_sentences(rows, words):
    subject = Page(f"#/review/solve/{rows}{words}").screen.subject
    kinds = [{"kind": kind} for kind in mistakes.KINDS] + [{"kind": "trap", "sprung": 1}]
    for kind, variant in product(kinds, VARIANTS):
        told = mistakes.explain(FACTS | kind | variant, 1, "moist", subject)
        assert {len(told.lesson([0])), len(told.lesson([]))} <= {2, 3}
        assert "MOIST" in " ".join(told.lesson([0]))
        assert all(re.fullmatch(r"[^{}]+\.", one) for one in told.lesson([0]) + told.line())


def test_a_likely_word_that_misses_is_bad_luck():
    page = judged("#/review/solve/crane,sloth,dumpy,giddy,biddy,kiddy?answer=widdy")
    assert lines(page)[5] == "Bad luck: its chance of being right was >99%."


@pytest.mark.parametrize(
    ("last", "outcome"),
    [
        ("hotel", "Solved in 8 guesses, but Wordle allows six."),
        ("dowdy?answer=hotel", "Lost after 8 guesses. The answer was HOTEL."),
    ],
)
def test_a_wordle_is_not_won_in_more_than_six_guesses(last, outcome):
    page = Page("#/review/solve/crane,moist,bulky,fudge,vixen,wharf,jumpy," + last)
    assert page.screen.subject.outcome == outcome


def test_back_finds_a_review_as_it_was_left():
    page = judged("#/review/solve/crane,moist,hotel")
    for turn in (0, 0, 1):
        page.act("compare", turn)
    page.fill(**{"what-if-1": "towel"})
    page.act("what-if", 1)
    page.worker.work()
    text, asked = page.screen.comparisons[1].what_if_text(), len(page.worker.asked)
    page.go("#/help")
    page.back()
    comparisons = page.screen.comparisons
    assert [comparisons[turn].is_open for turn in (0, 1)] == [False, True]
    assert (comparisons[1].what_if_text(), page.screen.fields["what-if-1"]) == (text, "towel")
    assert len(page.worker.asked) == asked
    assert ENGLISH.count(comparisons[1].words_after) == page.screen.review.rows[1]["after"]

    page.act("what-if", 1)
    page.go("#/help")
    page.back()
    page.worker.work()
    assert page.screen.comparisons[1].what_if_text() == text


def test_a_what_if_that_hard_mode_would_refuse_is_not_scored():
    page = judged("#/review/solve/slate,might,night?hard=1")
    page.act("compare", 2)
    page.fill(**{"what-if-2": "frown"})
    page.act("what-if", 2)
    page.worker.work()
    assert (
        page.screen.comparisons[2]
        .what_if_text()
        .startswith("Hard mode would have refused guess 3, FROWN")
    )


def test_sentences_write_words_with_their_accents():
    rows = f"desir:{score('desir', 'table')},table:ggggg"
    page = judged(f"#/review/solve/{rows}?dict=fr5")
    said = " ".join([lesson(page), *lines(page)])
    assert ("DÉSIR" in said, "DESIR" in said) == (True, False)

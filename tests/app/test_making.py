"""Make, as a teacher uses it, and its puzzles as a pupil plays them."""

import pytest
from examples import Device
from pretend import Page
from travelling import accept, sending

from polydle.app.routes import puzzle_route
from polydle.app.subject import NO_REVIEW
from polydle.saves.lists import OwnList

SPELLINGS = """said they again friend because people would laugh Priya thought
separate February island answer busy"""


def making(text, link="#/make", device=None):
    page = Page(link, device)
    page.worker.work()
    page.fill(words=text)
    page.wait()
    return page


def link_of(page):
    page.act("copy")
    return "#" + page.browser.copied.partition("#")[2]


@pytest.mark.parametrize(
    "text",
    [
        "happy birthday",
        "Happy! Birthday!!! 🎂",
        "“happy”, 'birthday'.",
        "1. happy\n2. birthday",
        "1.happy 2)birthday",
        "1-happy\r2 - birthday\r",
        "vii. happy\n(VIII) birthday",
        "1: happy\n2: birthday",
        "(a) happy\r\n(b) birthday",
        "\ufeff•\thap\u00adpy\n\uf0b7\u00a0birthday",
        "- **happy**\n- _birthday_",
        "ＨＡＰＰＹ/birthday",
        '["happy","birthday"]',
    ],
)
def test_words_are_read_as_people_write_them(text):
    choice = making(text).screen.choice
    assert (choice.words, choice.left_out) == (["happy", "birthday"], [])


@pytest.mark.parametrize(
    "text",
    [
        "word,n\nsaid,1\nthey,2\nbusy,3",
        '"n","term"\n"1","said"\n"２","they"\n"3","busy"',
        "Spellings:\nsaid, they, busy",
        "# Spellings\nsaid they busy",
        "Spellings\n1. said\n2. they\n3. busy",
        "Homework for week 3\n\nsaid\nthey\nbusy",
        "Week 4\nsaid\nthey\nbusy",
    ],
)
def test_a_heading_is_left_out_and_named(text):
    choice = making(text).screen.choice
    assert choice.words == ["said", "they", "busy"]
    heading, _, rest = text.partition("\n")
    assert choice.left_out == [f"“{heading}” looks like a heading. To play it, put it last."]
    assert "heading" not in str(making(f"{rest}\n{heading}").screen.choice.left_out)


@pytest.mark.parametrize("second", ["Week 4", "word,week"])
def test_a_heading_may_have_two_lines(second):
    choice = making(f"Oak class\n{second}\nsaid\nthey\nbusy").screen.choice
    assert choice.words == ["said", "they", "busy"]
    assert [line.partition(" looks")[0] for line in choice.left_out] == [
        "“Oak class”",
        f"“{second}”",
    ]


def test_a_column_of_numbers_makes_no_heading_of_the_first_word():
    choice = making("said 1\nthey 1\nbusy 2\nwork 2").screen.choice
    assert (choice.words, choice.left_out) == (["said", "they", "busy", "work"], [])


def test_a_column_keeps_its_heading_when_a_cell_has_two_words():
    choice = making("Name\nMary Jane\nPriya\nDavid").screen.choice
    assert choice.words == ["mary", "jane", "priya", "david"]
    assert choice.left_out == ["“Name” looks like a heading. To play it, put it last."]


def test_a_title_on_the_same_line_as_the_words_is_left_out_and_named():
    choice = making("Week 3: said, they\nbusy").screen.choice
    assert choice.words == ["said", "they", "busy"]
    assert choice.left_out == ["“Week 3:” looks like a heading. To play it, put it last."]
    assert making("said: they\nbusy: work").screen.choice.words == ["said", "they", "busy", "work"]


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("cat", "A word needs at least 4 letters: “cat”"),
        ("cat Zoë cat", "A word needs at least 4 letters: “cat”, “Zoë”"),
        ("necessary", "A word can have at most 8 letters: “necessary”"),
        ("don’t", "Type words without apostrophes or hyphens: “don’t”"),
        ("Mary-Jo", "Type words without apostrophes or hyphens: “Mary-Jo”"),
        ("40th", "The game's keyboard has no “4”: “40th”"),
        ("Søren", "The game's keyboard has no “Ø”: “Søren”"),
        ("слово", "The game's keyboard has no “С”: “слово”"),
        ("HAPPY", "A word is played only once: “HAPPY”"),
    ],
)
def test_a_word_that_is_left_out_is_named_with_the_reason(word, reason):
    choice = making("happy " + word).screen.choice
    assert (choice.words, choice.left_out) == (["happy"], [reason])


def test_the_limits_are_named():
    words = Page().app.data.dictionary.answers()
    choice = making(" ".join(words[:33])).screen.choice
    assert choice.words == words[:32]
    assert choice.left_out == [f"A puzzle takes at most 32 words: “{words[32]}”"]
    screen = making(" ".join(words)).screen
    assert (screen.rounds, "too much text" in screen.choice.left_out[0]) == ([], True)


def test_lost_accents_and_possible_typos_are_pointed_out():
    assert making("Zoe\u0308y recieve Renée friend").screen.remarks() == [
        "“Zoëy” will be shown as ZOEY.",
        "“Renée” will be shown as RENEE.",
        "These work, but are not in our dictionary: ZOEY, RENEE, RECIEVE.",
    ]


def test_spanish_keeps_its_letters_and_has_one_length():
    screen = making("Iñaki, árbol, Lucía, casa", "#/make?dict=es5").screen
    assert screen.choice.words == ["iñaki", "arbol", "lucia"]
    assert screen.choice.left_out == ["A word needs 5 letters in this dictionary: “casa”"]
    assert not any("árbol" in remark for remark in screen.remarks())


def test_an_own_list_has_one_length_and_must_be_on_the_other_device():
    device, own = Device(), OwnList("Mine", "crane moist\n")
    device.data.lists.keep(own)
    page = making("Priya cake", "#/make?dict=" + own.id, device)
    assert page.screen.choice.left_out == ["A word needs 5 letters in this dictionary: “cake”"]
    assert "only on a device that has this word list" in page.screen.remarks()[-1]
    page.go(link_of(page))
    page.play("crane", "priya")
    assert page.game.status == "won"


def test_the_link_and_try_it_follow_the_words_and_the_mode():
    page = making("happy")
    first = link_of(page)
    page.fill(words="happy party", mode="speed")
    link = "#" + page.screen.fields["share-text"].partition("#")[2]
    assert (page.message, link) == ("", page.screen.route().link())
    assert (Page(first).game.answers, Page(link).game.answers) == (["happy"], ["happy", "party"])
    assert Page(link).game.rules.timed
    page.fill(words="")
    assert (page.screen.fields["share-text"], page.screen.rounds) == ("", [])


def test_offline_the_link_is_the_same_and_unchecked_words_are_named():
    page = Page("#/make")
    page.browser.is_online = False
    page.fill(words="happy birthday")
    page.wait()
    assert page.screen.remarks() == [
        "This works, but checking its spelling needs a connection: BIRTHDAY."
    ]
    assert link_of(page) == link_of(making("happy birthday"))


def test_typing_a_long_word_fetches_only_its_own_dictionary():
    page = Page("#/make")
    for end in range(9):
        page.fill(words="birthday"[:end])
        page.wait(200)
    page.wait()
    assert page.browser.fetched == ["en8"]


def test_fifteen_spelling_words_are_one_link_that_leads_through_every_length():
    link = link_of(making(SPELLINGS))
    pupil, played = Page(link), []
    for number in range(1, 6):
        assert pupil.message.startswith(f"Round {number} of 5. ")
        played += pupil.game.answers
        pupil.play(*pupil.game.answers)
        pupil.reload()
        result = pupil.screen.result
        assert result.rounds_played == f"{number} of 5 rounds played"
        assert (result.next_step() == "round") == (number < 5)
        if result.next_round:
            onward = result.next_round.key
            assert Page(link, pupil.device).screen.result.next_round.key == onward
            pupil.go(puzzle_route(result.next_round).link())
    assert played == sorted(SPELLINGS.lower().split(), key=len)


def test_a_link_to_a_later_round_leads_back_to_the_first():
    first, last = making("happy birthday").screen.rounds
    page = Page(puzzle_route(last).link())
    page.play("birthday")
    assert page.screen.result.next_round.key == first.key


def test_the_other_rounds_are_fetched_ahead_for_playing_offline():
    page = Page(link_of(making("happy birthday friend")))
    assert page.browser.fetched == []
    page.wait()
    assert page.browser.fetched == ["en6", "en8"]


def test_a_name_is_typed_without_a_warning_and_hinted_only_by_letters():
    page = Page(link_of(making("Priya")))
    assert "may be a name" in page.message
    page.choose(warn="on")
    page.play("prion")
    page.act("hint")
    hints = page.screen.hints
    assert (hints.steps(), hints.offers_solver()) == (["letter"], False)
    assert "the only hint is a letter" in hints.text()
    page.act("take-hint", "guess")
    page.act("take-hint", "letter")
    assert (hints.text(), page.screen.play.hints) == ("Letter 4 is Y.", 1)
    page.press(*"crane")
    assert page.message == "CRANE cannot fit the clues."
    page.press(*["backspace"] * 5, *"priya")
    assert page.screen.flag == ""


def test_a_game_with_a_name_says_why_it_has_no_review():
    page = Page(link_of(making("Priya")))
    page.play("crane", "priya")
    page.wait()
    assert (page.screen.result.has_review, page.screen.result.skill()) == (False, NO_REVIEW)
    assert page.worker.running is None
    page.go(page.link.replace("#/", "#/review/"))
    assert page.message == NO_REVIEW


def test_a_round_of_listed_words_has_every_hint_and_a_review():
    page = Page(link_of(making("cake Priya")))
    page.play("mint")
    page.act("hint")
    assert page.screen.hints.steps() == ["counts", "letter", "guess"]
    page.play("cake")
    assert page.screen.result.has_review


@pytest.mark.parametrize("leave", [link_of, lambda page: page.go("#/"), Page.reload])
def test_the_device_knows_every_round_that_it_made(leave):
    page = making("happy birthday")
    rounds = page.screen.rounds
    leave(page)
    assert [page.app.data.device.has_made(one) for one in rounds] == [True, True]
    assert not Page(puzzle_route(rounds[0]).link()).app.data.device.has_made(rounds[0])


def test_a_round_with_a_name_carries_on_in_a_link_to_another_device():
    link = link_of(making("Priya happy Aoibhinn"))
    page = Page(link)
    page.play("priya")
    there = accept(sending(page.device).screen.outgoing.link)
    there.go(link)
    assert there.game.moves == ["priya"]

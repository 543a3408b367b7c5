"""Challenges and made puzzles, from one player's page to another's."""

import re

import pytest
from examples import dealt
from pretend import Page

from polydle.app.game.challenge import pace, to_beat


def copied_link(page):
    page.act("copy")
    return "#" + page.browser.copied.partition("#")[2]


def challenge(page, title, name):
    page.act("challenge")
    assert page.app.dialog.title == title
    page.fill(name=name)
    return copied_link(page)


@pytest.mark.parametrize(
    ("mode", "headline"), [("classic", "Kim wins by 1 guess."), ("speed", "A draw.")]
)
def test_a_challenge_goes_there_and_back(mode, headline):
    first, second = dealt(f"{mode}/2/seed-a").answers
    sam = Page(f"#/play/{mode}/2/seed-a")
    sam.play("fuzzy", first, "vixen", second)
    kim = Page(challenge(sam, "Challenge a friend", "Sam"))
    friend = kim.screen.play.friend
    assert to_beat(friend, kim.game).startswith("To beat: Sam")
    kim.play("crane", second)
    assert re.search("you 1, them [12]", pace(friend, kim.game, 1))
    kim.play(first)
    for _ in "you", "them":
        kim.worker.reply(row={"skill": 70, "luck": 40})
    assert [side.skill() for side in kim.screen.result.sides] == ["Skill 70 · Luck 40"] * 2
    sam.go(challenge(kim, "Send your game back", "Kim"))
    assert [side.game.moves[0] for side in sam.screen.result.sides] == ["fuzzy", "crane"]
    assert sam.screen.result.headline == headline


def test_a_damaged_challenge_leaves_the_plain_puzzle():
    page = Page("#/play/classic/2/seed-a?c=1abcdefg")
    assert "cut short or altered" in page.message
    page.play("crane")
    assert page.game.moves == ["crane"]


def test_a_puzzle_is_made_and_played_elsewhere_and_counts_for_nothing():
    maker = Page("#/make")
    maker.fill(words="Hotel, aalii")
    page = Page(copied_link(maker))
    page.play("aalii", "hotel")
    assert (page.game.status, page.game.answers) == ("won", ["hotel", "aalii"])
    page.go(page.link.replace("#/", "#/review/"))
    page.worker.reply(row={"skill": 70, "luck": 40})
    assert page.screen.review.done
    assert not [name for name in page.device.entries if re.match("results|reviews", name)]

"""Share and the tables of friends, from one player's page to another's."""

import json
import re
from pathlib import Path

import pytest
from examples import Device, dealt, misses
from pretend import SITE, TODAY, File, Page
from travelling import accept, link_of

from polydle.app.late.friends import chat, wording
from polydle.game.calendar import days_after
from polydle.words.hard_mode import HARD, NORMAL

FIXTURES = Path(__file__).parents[1] / "fixtures"
RELEASED = json.loads((FIXTURES / "codes.json").read_text("utf-8"))
KEY = "classic/2/" + TODAY
FIRST_LINK = f"#/play/{KEY}?c={RELEASED['challenge']}"
"""A link of version 1, in which Zoë wins in 3."""


def finish(page, wasted=0):
    """Wins the open game, after so many guesses that solve nothing."""
    page.play(*misses(page.game.puzzle.key, wasted), *page.game.answers)
    return page


def played(wasted=0, link="#/play/" + KEY, device=None):
    return finish(Page(link, device), wasted)


def table(page):
    panel = page.screen.panel if page.screen.name == "table" else page.screen.rivals.panel
    return [(wording.place(line), line.label) for line in panel.table.lines]


def compared(page):
    panel = page.screen.panel if page.screen.name == "table" else page.screen.rivals.panel
    return [side.game.moves if side.game else side.remark() for side in panel.sides]


def overview(page):
    page.go("#/friends")
    page.wait()
    return page.screen.overview


def home_line(page):
    page.go("#/")
    page.wait()
    return [(text, route.link()) for text, route in page.screen.friends_line]


def remove(page, name):
    page.act("edit-friend", dict(overview(page).friends())[name], name)
    page.act("remove")
    page.act("confirm")


def tables_of(page):
    return {key: text for key, text in page.device.entries.items() if key.startswith("table:")}


# One Share


def test_share_has_the_score_the_picture_and_the_game_and_asks_for_a_name_once():
    sam = played(1)
    sam.act("share")
    assert (sam.app.dialog.name, sam.browser.copied) == ("own-name", "")
    sam.act("close")
    message = sam.share("Sam")
    heading, score, picture, link = message.replace("\ufe0f\u20e3", "").split("\n")
    assert (heading, picture) == ("Polydle Classic 2 · 25 Dec 2026", "23")
    assert score.startswith("3/7 guesses") and link.startswith(f"{SITE}#/play/{KEY}?c=2")
    sam.reload()
    sam.act("share")
    assert (sam.app.dialog, sam.browser.copied) == (None, message)


def test_a_name_may_be_left_out_and_is_not_asked_for_again():
    sam = played()
    kim = Page(sam.shared_link(""))
    assert kim.screen.rivals.to_beat == "To beat: A friend · 2 guesses"
    sam.act("share")
    assert sam.app.dialog is None


def test_the_name_from_an_earlier_release_is_offered():
    page = played(device=Device({"device": '{"version": 1, "name": "Sam"}'}))
    page.act("share")
    assert page.app.dialog.fields["name"] == "Sam"


def test_a_message_that_cannot_be_copied_is_shown():
    page = played()
    page.browser.can_copy = False
    page.share("Sam")
    assert "?c=2" in page.app.dialog.fields["share-text"] and "selected" in page.message


def test_share_today_holds_every_finished_daily_in_any_dictionary():
    sam = played()
    sam.go("#/play/classic/1?dict=es5")
    sam.play(*sam.game.answers)
    for key in ("speed/1/" + TODAY, "classic/1/2026-12-24", "classic/1/seed-a"):
        sam.go("#/play/" + key)
        finish(sam)
    sam.go("#/play/classic/4")
    sam.play("crane")
    sam.go("#/")
    sam.reload()  # Spanish is no longer loaded.
    message = sam.share("Sam", "share-today")
    titles = re.findall(r"Polydle (\w+ \d)", message)
    assert titles == ["Classic 2", "Speed 1", "Classic 1"]
    assert message.count("🟩" * 5) == 2
    kim = Page()
    kim.paste(message)
    kim.wait()
    assert (kim.link, kim.message, kim.browser.fetched) == ("#/friends", "Added 3 games.", [])
    assert kim.screen.overview.on(TODAY)[-1].friends[0].standing.moves
    assert not Page().screen.may_share


def test_share_today_sends_the_score_of_a_game_whose_dictionary_cannot_be_had():
    sam = Page("#/play/classic/1?dict=es5")
    sam.play(*sam.game.answers)
    sam.go("#/")
    sam.reload()
    sam.browser.is_online = False
    assert sam.screen.may_share
    _heading, score, link = sam.share("Sam", "share-today").split("\n")
    assert (score, "c=2" in link) == ("1 guess", True)


# The table


@pytest.mark.parametrize(
    ("mode", "headline"), [("classic", "Kim wins by 1 guess."), ("speed", "A draw.")]
)
def test_a_game_goes_there_and_back(mode, headline):
    first, second = dealt(f"{mode}/2/seed-a").answers
    sam = Page(f"#/play/{mode}/2/seed-a")
    sam.play("fuzzy", first, "vixen", second)
    kim = Page(sam.shared_link("Sam"))
    assert kim.screen.rivals.to_beat.startswith("To beat: Sam")
    kim.device.now += 1000 * (mode == "classic")
    kim.play("crane", second)
    assert kim.screen.rivals.pace() == ("Solved by now: you 1, them 1" if mode == "classic" else "")
    kim.play(first)
    for _ in "you", "them":
        kim.worker.reply(row={"skill": 70, "luck": 40})
    assert [side.remark() for side in kim.screen.rivals.panel.sides] == ["Skill 70 · Luck 40"] * 2
    sam.go(kim.shared_link("Kim"))
    assert [moves[0] for moves in compared(sam)] == ["fuzzy", "crane"]
    assert sam.screen.result.headline == headline


def test_all_are_ranked_with_ties_and_hints_and_difficulty_are_marked():
    hinted, lost = Page(f"#/play/{KEY}?hard=1"), Page("#/play/" + KEY)
    hinted.screen.play.take_hint("letter")
    lost.play(lost.game.answers[0])
    lost.act("give-up")
    lost.act("confirm")
    you = played(1)
    for name, page in [("Di", lost), ("Al", finish(hinted)), ("Bo", played(1)), ("Cy", played(2))]:
        you.go(page.shared_link(name))
    assert table(you) == [("1", "Al"), ("=2", "You"), ("=2", "Bo"), ("4", "Cy"), ("5", "Di")]
    assert you.screen.result.headline == "You tie for #2 of 5."
    al, *_, di = you.screen.rivals.panel.table.lines
    assert wording.marked_score(you.game.puzzle, al.standing) == "2 guesses · hard mode · 1 hint"
    assert wording.marked_score(you.game.puzzle, di.standing) == "1 of 2 solved"
    you.act("compare", di.player)
    assert compared(you) == [you.game.moves, you.game.answers[:1]]
    you.act("compare", di.player)
    assert compared(you) == []


def test_no_word_is_shown_before_the_player_has_finished():
    page = Page(played(1).shared_link("Sam"))
    sam = page.screen.rivals.leader.player
    for link in (page.link, "#/friends/" + KEY):
        page.go(link)
        page.act("compare", sam)
        assert compared(page) == []
    page.go("#/play/" + KEY)
    finish(page)
    overview(page)
    page.act("open-line", KEY, sam)
    assert [len(moves) for moves in compared(page)] == [2, 3]


def test_the_latest_link_brings_the_group_unless_its_sender_leaves_them_out():
    kim = played(1, played(2).shared_link("Sam"))
    lee = played(0, kim.shared_link("Kim"))
    assert table(lee) == [("1", "You"), ("2", "Kim"), ("3", "Sam")]
    lee.act("compare", lee.screen.rivals.panel.table.lines[2].player)
    assert len(compared(lee)[1]) == 4
    lee.act("pass-on", "off")
    assert table(Page(lee.shared_link("Lee"))) == [("1", "Lee")]


@pytest.mark.parametrize("name", ["Christopher Lee", "Александра Ивано", "🦊" * 8])
def test_six_players_at_four_boards_fit_a_link_of_under_500_characters(name):
    link = "#/play/classic/4/" + TODAY
    for _ in range(6):
        page = played(5, link)
        page.browser.full_address = "https://some-long-user-name.github.io/polydle/".__add__
        address = page.share(name).split()[-1]
        link = "#" + address.partition("#")[2]
    lines = Page(link).screen.rivals.panel.table.lines
    assert len(address) < 500 and [line.name for line in lines] == [name] * 6
    assert name != "Christopher Lee" or all(line.standing.moves for line in lines)


def test_two_with_one_name_stay_apart():
    page = played()
    for name in ("Sam", "Sam", "You"):
        page.go(played(1).shared_link(name))
    labels = [label for _, label in table(page)]
    assert len(set(labels)) == 4 and all(re.fullmatch(r"\w+ \(\d+\)", one) for one in labels[1:])


def test_a_link_sets_a_harder_level_but_never_an_easier_one():
    assert Page(played(0, f"#/play/{KEY}?hard=1").shared_link()).game.difficulty == HARD
    page = Page()
    page.app.data.settings.set_game_difficulty(HARD)
    page.go(played().shared_link())
    assert page.game.difficulty == HARD
    page.go(FIRST_LINK)  # As it was released.
    assert page.game.difficulty == NORMAL


def test_a_result_without_its_moves_needs_no_replay_and_a_replay_does_not_count():
    page = played(3)
    del page.device.entries["done:" + KEY]
    page.go(played(1).shared_link("Sam"))
    page.wait()
    assert (page.screen.name, page.screen.panel.share_label()) == ("table", "Send yours back")
    assert compared(page)[0] == "Your guesses are not stored on this device."
    assert "\n5 guesses\n" in page.share("Kim")
    page.go("#/play/" + KEY)
    assert table(finish(page)) == [("1", "Sam"), ("2", "You")]
    assert Page(page.shared_link("Kim")).screen.rivals.panel.table.lines[1].standing.moves == ""


def test_your_own_link_is_known_as_yours_whatever_your_name_is_now():
    sam = played(1)
    own = sam.shared_link("Sam")
    sam.go(played().shared_link("Kim"))
    overview(sam)
    sam.act("own-name")
    sam.fill(name="Samuel")
    sam.act("save-name")
    sam.go(own)
    assert table(sam) == [("1", "Kim"), ("2", "You")] and "your own link" in sam.message
    sam.go(played(2, own).shared_link("Lee"))  # It passes Sam's game back.
    assert table(sam) == [("1", "Kim"), ("2", "You"), ("3", "Lee")]


def test_a_friends_game_is_kept_and_listed_on_home_before_any_guess_and_past_midnight():
    page = Page(played().shared_link("Sam"))
    waiting = ("Your turn: Classic 2", "#/play/" + KEY)
    assert home_line(page) == [("Played today: Sam", "#/friends"), waiting]
    page.go(waiting[1])
    page.browser.date = days_after(TODAY, 1)
    page.wait()
    page.reload()
    assert page.screen.rivals.to_beat == "To beat: Sam · 2 guesses"
    assert home_line(page)[1] == ("Your turn: Classic 2 · Sam", waiting[1])
    page.go(waiting[1])
    assert home_line(finish(page)) == [("Friends", "#/friends")]


def test_home_counts_several_waiting_games_in_one_link():
    page = Page(played().shared_link("Sam"))
    page.go(played(link="#/play/classic/1").shared_link("Kim"))
    assert home_line(page) == [
        ("Played today: Kim and Sam", "#/friends"),
        ("2 to play", "#/friends"),
    ]


def test_a_friends_game_is_kept_when_the_game_is_finished_in_another_tab():
    other = Page("#/play/" + KEY)
    page = Page(played().shared_link("Sam"), other.device)
    other.hear_other_tabs()
    finish(other, 1)
    page.hear_other_tabs()
    assert table(page) == table(other) == [("1", "Sam"), ("2", "You")]


def test_sending_back_is_offered_to_whoever_has_not_sent_theirs():
    sam, kim = played(), played(1)
    kim.go(sam.shared_link("Sam"))
    kim.reload()
    assert kim.screen.result.share_label() == "Send yours back"
    sam.go(kim.shared_link("Kim"))
    assert sam.screen.result.share_label() == kim.screen.result.share_label() == "Share"


def test_a_maker_sees_a_solvers_game_without_playing():
    maker = Page("#/make")
    maker.fill(words="Hotel, aalii")
    maker.act("copy")
    solver = Page("#" + maker.browser.copied.partition("#")[2])
    solver.play("crane", "aalii", "hotel")
    maker.go(solver.shared_link("Kim"))
    maker.wait()
    assert (table(maker), compared(maker)) == ([("1", "Kim")], [["crane", "aalii", "hotel"]])
    assert (overview(maker).waiting, len(overview(maker).others)) == ([], 1)


def test_a_puzzle_is_made_and_played_elsewhere_and_counts_for_nothing():
    maker = Page("#/make")
    maker.fill(words="Hotel, aalii")
    maker.act("copy")
    page = Page("#" + maker.browser.copied.partition("#")[2])
    page.play("aalii", "hotel")
    assert (page.game.status, page.game.answers) == ("won", ["hotel", "aalii"])
    page.go(page.link.replace("#/", "#/review/"))
    page.worker.reply(row={"skill": 70, "luck": 40})
    assert page.screen.review.done
    assert not [name for name in page.device.entries if re.match("results|reviews", name)]


def test_every_cut_and_every_changed_letter_says_so_and_changes_nothing():
    page = Page()
    for link in (FIRST_LINK, played(1).shared_link("Sam")):
        start, code = link.split("c=")
        cut = [code[:end] for end in range(len(code))]
        changed = [code[:at] + "ab"[c == "a"] + code[at + 1 :] for at, c in enumerate(code)]
        for damaged in cut + changed:
            page.go(f"{start}c={damaged}")
            assert re.search("cut short or altered.*puzzle without it", page.message)
            assert page.device.entries == {}
    page.play("crane")
    assert page.game.moves == ["crane"]


# Codes of version 1


def test_a_first_code_joins_the_table_under_its_name_and_is_passed_on():
    page = played(2, FIRST_LINK)
    page.go(FIRST_LINK)
    assert compared(page)[1] == ["crane", *page.game.answers]
    assert table(Page(page.shared_link("Sam"))) == [("1", "Zoë"), ("2", "Sam")]


def test_first_codes_with_one_name_and_other_games_are_both_kept():
    page = Page(FIRST_LINK)
    page.go(f"#/play/{KEY}?c={RELEASED['namesake']}")
    assert [line.name for line in page.screen.rivals.panel.table.lines] == ["Zoë", "Zoë"]


def test_your_own_first_code_is_known_by_its_game():
    page = Page("#/play/" + KEY)
    page.play("crane", *page.game.answers)
    page.go(f"#/play/{KEY}?c={RELEASED['in_no_time']}")
    assert "your own link" in page.message and not tables_of(page)


def test_a_friends_game_in_a_released_save_joins_the_table():
    device = Device(json.loads((FIXTURES / "export-v3.json").read_text("utf-8"))["entries"])
    assert Page("#/play/speed/8/seed-fixture", device).screen.rivals.leader.name == "Sam"


# Pasting a chat


def pasted(text, page=None):
    page = page or Page()
    overview(page)
    page.paste(text)
    page.wait()
    return page


@pytest.mark.parametrize(
    "wrap",
    [
        "[25/12/2026, 09:14] Sam: {0}. Beat that!\r\n".format,
        "<{0}>\u00a0[mine]({0}),".format,
        lambda link: json.dumps({"text": f"Polydle\n{link}\nsee"}).replace("/", "\\/"),
        lambda link: "https://safe.example/?url=" + link.replace("#", "%23").replace("=", "%3D"),
        lambda link: f"> {link[:-20]}\n> {link[-20:-10]}\n> {link[-10:]}\nbye\n",
        lambda link: link.upper() + "\t",
    ],
)
def test_a_chat_gives_every_link_however_it_is_wrapped(wrap):
    links = [played(1).shared_link("Sam"), played(0, "#/play/speed/1").shared_link("Kim")]
    page = pasted("".join([wrap(SITE + link) for link in links]))
    assert page.message == "Added 2 games."
    assert page.screen.overview.played_today() == ["Kim", "Sam"]


def test_a_chat_may_hold_first_codes_in_any_dictionary_and_damaged_links():
    key, (code, _) = next(iter(RELEASED["challenges_in_other_languages"].items()))
    spanish = f"#/play/{key.replace('@es5', '')}?dict=es5&c={code}"
    text = " and ".join([SITE + link for link in (FIRST_LINK, spanish, FIRST_LINK[:-1])])
    offline = Page()
    offline.browser.is_online = False
    assert "Added 1 game. 1 link needs a word list" in pasted(text, offline).message
    page = pasted(File(text))
    assert page.message.startswith("Added 2 games. 1 link was left out")
    before = dict(page.device.entries)
    page.device.now += 5000
    assert pasted(text, page).message.startswith("No new games.")
    assert page.device.entries == before


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "No link"),
        (f"c=1 {SITE}#/play/{KEY}", "No link"),
        (f"{SITE}#/play/chess/2?c=2abc {SITE}#/play/classic/2/2099-01-01?c=2", "2 links were left"),
        ("a" * (chat.MOST_CHARACTERS + 1), "too much"),
    ],
    ids=range(4),
)
def test_a_paste_with_no_game_says_so_and_changes_nothing(text, said):
    page = pasted(text)
    assert said in page.message and page.device.entries == {}


# Friends


def test_the_week_has_each_days_winners_and_the_totals():
    sam, kim, you = Device(), Device(), Page()
    for days, wasted in {0: (0, 1, 1), 1: (2, 0, 0), 6: (0, 1, 2), 7: (1, 0, 2)}.items():
        link = "#/play/classic/2/" + days_after(TODAY, -days)
        you.go(played(wasted[0], link, sam).shared_link("Sam"))
        you.go(played(wasted[1], link, kim).shared_link("Kim"))
        finish(you, wasted[2])
    week = overview(you)
    winners = [wording.who_won(one) for day in week.days for one in week.on(day)]
    assert winners == ["Sam won", "Tied: You and Kim", "Sam won"]
    totals = [(wording.place(one), one.label, one.wins, one.played) for one in week.totals()]
    assert totals == [("1", "Sam", 2, 3), ("=2", "Kim", 1, 3), ("=2", "You", 1, 3)]
    assert [one.puzzle.when for one in week.others] == ["2026-12-18"]


def test_a_friend_is_renamed_here_alone():
    page = played(1, played().shared_link("xX_sam_Xx"))
    [(_, sam)] = overview(page).friends()
    for typed, shown in [("", "xX_sam_Xx"), (" Dad\n", "Dad")]:
        page.act("edit-friend", sam, "")
        page.fill(name=typed)
        page.act("rename")
        assert page.screen.overview.friends() == [(shown, sam)]
    page.go("#/play/" + KEY)
    assert table(Page(page.shared_link("Kim")))[0] == ("1", "xX_sam_Xx")


def test_a_removed_friend_stays_out_until_their_own_link_is_opened():
    sams = played().shared_link("Sam")
    kims = played(1, sams).shared_link("Kim")
    page = Page(sams)
    remove(page, "Sam")
    assert (page.screen.overview.friends(), tables_of(page)) == ([], {})
    assert "you removed were left out" in pasted(SITE + sams, page).message
    page.go(kims)
    assert table(page) == [("1", "Kim")]
    page.go(sams)
    assert table(page) == [("1", "Sam"), ("2", "Kim")] and "brought them back" in page.message


@pytest.mark.parametrize("way", ["file", "link"])
def test_friends_and_who_you_are_move_to_another_device(way):
    phone = played(1, played().shared_link("Sam"))
    own, removed = phone.shared_link("Kim"), played(2).shared_link("Lee")
    phone.go(removed)
    remove(phone, "Lee")
    phone.act("edit-friend", dict(overview(phone).friends())["Sam"], "Dad")
    phone.act("rename")
    laptop = accept(link_of(phone.device)) if way == "link" else Page()
    if way == "file":
        laptop.import_file(phone.device.export())
    assert "Added 1 game to your friends' tables." in laptop.message
    pasted(SITE + own + " " + SITE + removed, laptop)
    laptop.go("#/friends/" + KEY)
    assert table(laptop) == [("1", "Dad"), ("2", "You")]
    laptop.go("#/")
    phone.go("#" + laptop.share(action="share-today").partition("#")[2])
    assert "your own link" in phone.message


def test_a_released_export_with_friends_opens():
    page = Page()
    page.import_file((FIXTURES / "export-friends.json").read_text("utf-8"))
    page.go("#/play/" + KEY)
    assert table(page) == [("1", "Dad"), ("=2", "You"), ("=2", "Zoë")]
    assert page.screen.rivals.panel.circle.own_name() == "Kim"

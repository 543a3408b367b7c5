"""Another device: what a link and its QR code hold, and what opening one does."""

import base64
import json
from contextlib import suppress
from pathlib import Path

import pytest
from examples import Device, dealt, guess, misses, reviewed
from hypothesis import given, settings
from hypothesis import strategies as st
from pretend import SITE, TODAY, Page
from travelling import (
    accept,
    begin,
    fragment_for,
    link_of,
    opening,
    sending,
    solve_a_board,
    veteran,
)

from polydle.app.late.transfer import code, incoming, outgoing, parcel
from polydle.game.calendar import days_after, spelled
from polydle.saves import tables
from polydle.saves.lists import OwnList
from polydle.words.errors import BadInput

FIXTURES = Path(__file__).parents[1] / "fixtures"
LINK = link_of(veteran(days=20, past=5))
HOLDINGS = [("Settings", 1), ("Games in progress", 1), ("Results", 60), ("Past answers", 5)]


def meaning(device):
    """What travels, in a form that ignores the order in which it was stored."""
    found = {}
    for key, text in parcel.travelling(device.new_tab().store).items():
        if key.startswith("results:"):
            found[key] = set(text.splitlines())
        elif key.startswith("game:"):
            found[key] = set(json.loads(text)["moves"].split())
        else:
            found[key] = {name: set(str(one).split()) for name, one in json.loads(text).items()}
    return found


# Sending


def test_a_link_shows_what_it_holds_and_merges_only_when_asked():
    there = veteran(days=20, past=5)
    assert sending(there).screen.outgoing.holdings == HOLDINGS
    page = opening(LINK)
    assert page.screen.incoming.holdings == HOLDINGS
    assert page.device.entries == {}
    page.act("accept")
    page.wait()
    assert page.message == "Imported 1 game. Added 60 results. Added 5 past answers."
    assert meaning(page.device) == meaning(there)
    assert page.app.setting("layout") == "azerty"
    assert page.link == "#/transfer"


def test_a_year_of_three_dailies_fits_in_8_kb():
    there = veteran(days=365)
    link = link_of(there)
    assert len(link) <= 8000
    assert meaning(accept(link).device) == meaning(there)


def test_bulky_and_private_entries_stay_and_any_other_kind_travels():
    device = Device({"later:kind": "text"}).win("classic/1/seed-a")
    device.entries["game:classic/1/seed-a"] = "left behind by the first release"
    device.data.reviews.record.set(reviewed("solve/crane").link, "text")
    device.data.lists.keep(OwnList("Mine", "crane\n"))
    device.data.store.set_aside("settings", "damaged")
    assert set(opening(link_of(device)).screen.incoming.entries) == {
        "results:classic/1",
        "later:kind",
    }
    assert "Skipped 1 entry that needs a newer version" in accept(link_of(device)).message


def test_a_game_in_another_dictionary_travels_and_the_screen_keeps_the_dictionary():
    there = Page("#/play/classic/2/seed-a?dict=es5")
    there.play("playa")
    there.go("#/transfer")
    there.wait()
    assert there.app.data.dictionary.id == "es5"
    here = accept(there.screen.outgoing.link)
    here.go("#/play/classic/2/seed-a?dict=es5")
    assert len(here.game.moves) == 1


def test_the_link_needs_no_worker_and_no_connection():
    page = Page("#/", veteran(days=20, past=5), worker_is_up=False)
    page.browser.is_online = False
    page.go("#/transfer")
    page.act("share")
    assert page.browser.copied == LINK
    assert "needs a connection" in page.screen.outgoing.qr_status()
    assert not page.worker.has_started
    page.browser.is_online = True
    page.act("draw-qr")
    assert page.screen.outgoing.qr_status() == "Preparing the QR code… 0%"
    page.worker.come_up()
    page.worker.work()
    assert page.screen.outgoing.qr and not page.screen.outgoing.qr_status()


def test_a_broken_worker_leaves_the_link_and_a_way_to_try_again():
    page = sending(veteran(days=20, past=5))
    page.worker.go_down()
    assert (page.screen.outgoing.link, page.screen.outgoing.offers_qr) == (LINK, True)
    assert "could not be drawn" in page.screen.outgoing.qr_status()


def test_a_player_who_saves_data_is_asked_before_the_worker_is_fetched():
    page = Page("#/", veteran(days=3), worker_is_up=False)
    page.browser.is_saving_data = lambda: True
    page.go("#/transfer")
    assert page.screen.outgoing.offers_qr and not page.worker.has_started
    page.act("draw-qr")
    assert page.worker.has_started


def test_the_link_follows_changes_to_what_is_stored():
    page = sending(veteran(days=3))
    first = page.screen.outgoing
    page.hear_other_tabs()
    assert page.screen.outgoing is first
    page.choose(theme="dark")
    page.device.win("classic/2/seed-b")
    page.hear_other_tabs()
    assert meaning(accept(page.screen.outgoing.link).device) == meaning(page.device)


def test_a_link_that_cannot_be_copied_is_selected():
    page = sending(veteran(days=3))
    page.browser.can_copy = False
    page.act("copy")
    assert page.app.cues == [("select", ("link",))]


def test_a_small_history_is_all_in_the_qr_code():
    page = sending(veteran(days=20, past=5))
    assert (page.worker.asked[0]["text"], page.screen.outgoing.qr_omissions) == (LINK, [])


def test_the_qr_code_keeps_the_latest_results_and_says_what_it_leaves_out():
    page = sending(veteran(past=500).win("classic/1/seed-a"))
    link = page.worker.asked[0]["text"]
    assert outgoing.LONGEST_IN_QR - 40 < len(link) <= outgoing.LONGEST_IN_QR
    data = accept(link).app.data
    dates = [result.when for result in data.results.all("speed/8")]
    assert dates == [days_after(TODAY, day) for day in range(-len(dates), 0)]
    assert len(dates) > 30 and len(data.games.unfinished()) == 1
    assert page.screen.outgoing.qr_omissions == [
        f"It leaves out practice results, and dailies before {spelled(dates[0])}.",
        "It leaves out your past answers.",
    ]


def test_the_qr_code_keeps_the_latest_of_friends_games_and_says_from_when():
    there, dates = Device(), [days_after(TODAY, day) for day in range(-100, 0)]
    for number, date in enumerate(dates):
        line = f"{number}/1/0/1/1/4/{number * 37}/0/0/0/{number * 7919**2 % 10**7:07}//Sam"
        there.entries[f"table:classic/1/{date}"] = tables.FORMAT.header + line + "\n"
    page = sending(there)
    sent, link = page.screen.outgoing, page.worker.asked[0]["text"]
    assert (sent.holdings, sent.link_omissions) == ([("Friends' games", 100)], [])
    keys = sorted(accept(link).app.data.store.names(tables.PREFIX))
    assert 0 < len(keys) < 100 and keys == [f"classic/1/{date}" for date in dates[-len(keys) :]]
    since = spelled(dates[-len(keys)])
    assert sent.qr_omissions == [
        f"Of your friends' games, it holds only the dailies from {since} on."
    ]


def test_games_abandoned_long_ago_do_not_crowd_out_the_latest_results():
    device = veteran()
    for day in [*range(-300, -270), -1]:
        begin(device, f"classic/2/{days_after(TODAY, day)}", 2)
    page = sending(device)
    held = dict(opening(page.worker.asked[0]["text"]).screen.incoming.holdings)
    assert held["Games in progress"] == 2 and held["Results"] > 90
    assert "unfinished dailies from before" in page.screen.outgoing.qr_omissions[0]


def test_too_many_practice_games_give_way_to_results():
    device = veteran(days=20)
    for seed in range(40):
        begin(device, f"classic/4/seed-{seed}", 2)
    page = sending(device)
    held = opening(page.worker.asked[0]["text"]).screen.incoming.holdings
    assert held == [("Settings", 1), ("Results", 60)]
    assert page.screen.outgoing.qr_omissions == ["It leaves out your games in progress."]


@pytest.mark.parametrize("limit", [(outgoing, "LONGEST_LINK", 3000), (parcel, "MOST_BYTES", 9000)])
def test_no_link_is_made_that_could_not_be_opened(monkeypatch, limit):
    monkeypatch.setattr(*limit)
    made = sending(veteran()).screen.outgoing
    assert "dailies before" in made.link_omissions[0]
    assert len(made.link) <= outgoing.LONGEST_LINK
    assert opening(made.link).screen.incoming.holdings == made.holdings


# Merging

PUZZLES = ["classic/2/seed-a", f"classic/2/{TODAY}", "speed/2/seed-b"]
doings = st.lists(
    st.tuples(st.sampled_from(["miss", "solve", "lose"]), st.sampled_from(PUZZLES), st.booleans())
    | st.tuples(st.just("set"), st.sampled_from(["swap", "sort"]), st.booleans())
    | st.tuples(st.just("past"), st.sampled_from(["crane", "moist", "hotel"]), st.booleans()),
    max_size=7,
)


def device_after(actions):
    device = Device()
    for action, subject, choice in actions:
        if action == "set":
            device.data.settings.set(subject, "on" if choice else "off")
        elif action == "past":
            device.data.past.add([subject])
        else:
            wrong = misses(subject, 12)
            words = {"solve": [dealt(subject).answers[choice]], "miss": [wrong[choice]]}
            for word in words.get(action, wrong):
                with suppress(BadInput):  # It has been played, or the game is over.
                    guess(device.open(subject), word)
    return device


def assert_nothing_is_lost(before, device):
    """Every result, setting and past answer stands, and each move is in its game or set aside."""
    after, everything = meaning(device), " ".join(device.entries.values())
    for key, held in before.items():
        if key.startswith("results:"):
            assert held <= after[key]
        elif key.startswith("game:"):
            assert held <= after[key] if key in after else all(word in everything for word in held)
        else:
            assert all(values <= after[key][name] for name, values in held.items())


@settings(max_examples=60)
@given(doings, doings)
def test_twice_or_in_both_directions_is_safe(ours, theirs):
    here, there = device_after(ours), device_after(theirs)
    for sender, receiver in [(there, here), (here, there), (there, here), (here, here)]:
        link, before = link_of(sender), meaning(receiver)
        by_import = Device(receiver.entries)
        entries = parcel.travelling(sender.new_tab().store)
        by_import.take(json.dumps({"app": "polydle", "version": 1, "entries": entries}))
        accept(link, receiver)
        assert meaning(receiver) == meaning(by_import)
        assert_nothing_is_lost(before, receiver)
        once = dict(receiver.entries)
        assert accept(link, receiver).message.startswith("Nothing new")
        assert receiver.entries == once
    assert meaning(here).get("past") == meaning(there).get("past")


def test_a_game_begun_on_both_devices_gets_the_moves_of_both():
    here, there, key = Device(), Device(), "classic/4/seed-a"
    begin(here, key, 1)
    solve_a_board(there, key, 0)
    accept(link_of(there), here)
    accept(link_of(here), there)
    both = {misses(key, 1)[0], dealt(key).answers[0]}
    assert meaning(here) == meaning(there) == {"game:" + key: both}


def test_with_no_room_nothing_changes():
    page = accept(LINK, Device(room=500))
    assert page.message == "This browser has no room for what that link holds. Nothing was changed."
    assert page.device.entries == {} and not page.screen.incoming.is_merged


def test_a_link_of_version_1_opens_whole():
    page = accept("#" + (FIXTURES / "transfer-v1.txt").read_text().strip().partition("#")[2])
    data = page.app.data
    assert page.screen.incoming.holdings == HOLDINGS
    assert (len(data.results.all("speed/8")), len(data.past.words())) == (20, 5)
    assert data.settings.get("layout") == "azerty"
    page.go("#/play/classic/4/seed-a")
    assert len(page.game.moves) == 2


# Pasting, and what chat and mail do to a link


def wrapped(text, between, width=72):
    return between.join(text[at : at + width] for at in range(0, len(text), width))


@pytest.mark.parametrize(
    "text",
    [
        LINK.upper(),
        LINK + ").",
        f"<{LINK}>",
        f"My games: {LINK}\n\nSent from my phone. Is 100% there?",
        wrapped(LINK, "\r\n"),
        wrapped(LINK, "\n> "),
        wrapped(LINK, "=\n"),
        wrapped(LINK, " ", 11),
        wrapped(LINK, "\u200b"),
        "https://example.com/?url=" + LINK.replace("#", "%23").replace("/", "%2F") + "&data=05",
    ],
    ids=range(10),
)
def test_a_link_survives_chat_and_mail(text):
    page = Page("#/transfer")
    page.fill(pasted=text)
    page.act("open-pasted")
    page.wait()
    assert page.screen.incoming.holdings == HOLDINGS
    assert SITE + page.link == LINK


@pytest.mark.parametrize("screen", ["#/", "#/solve", "#/analyse", "#/transfer", "#/transfer/1"])
def test_a_link_is_followed_wherever_links_are_pasted(screen):
    page = Page(screen)
    page.paste(wrapped(LINK, "\n"))
    page.wait()
    assert page.screen.incoming.holdings == HOLDINGS


def test_a_link_is_followed_from_the_field_in_analyse():
    page = Page("#/analyse")
    page.fill(game=LINK)
    page.act("analyse")
    page.wait()
    assert page.screen.incoming.holdings == HOLDINGS


@pytest.mark.parametrize("text", ["", "crane", SITE + "#/transfer"])
def test_other_text_in_the_field_is_explained(text):
    page = Page("#/transfer")
    page.fill(pasted=text)
    page.act("open-pasted")
    assert page.message.startswith("That is not a link from this screen.")


def assert_refused(link, message):
    page = opening(link)
    assert page.message == message
    assert not page.screen.scope.action("accept") and page.device.entries == {}


START = LINK.index("#/transfer/") + len("#/transfer/")


@given(st.integers(START + 1, len(LINK) - 1))
def test_a_cut_link_says_so(end):
    assert_refused(LINK[:end], code.CUT_SHORT)


@given(st.integers(START + 5, len(LINK) - 1), st.sampled_from("0123456789abcdefghijklmnopqrstuvwz"))
def test_a_changed_character_is_noticed_unless_it_changes_nothing(at, character):
    page = opening(LINK[:at] + character + LINK[at + 1 :])
    entries = page.screen.incoming.entries
    assert page.message == code.DAMAGED if entries is None else not page.message
    assert entries in (None, opening(LINK).screen.incoming.entries)


@pytest.mark.parametrize(
    "content",
    ["not json", [], {"past": 1}, {"columns:results:classic/1": "ab\nc"}, "[" * 100_000],
    ids=range(5),
)
def test_a_parcel_that_no_release_wrote_is_damaged(content):
    assert_refused(fragment_for(content), code.DAMAGED)


def test_a_newer_version_and_too_much_data_are_named():
    assert_refused(LINK.replace("transfer/1", "transfer/2"), code.NEWER)
    assert_refused("#/transfer/hello-there", code.DAMAGED)
    assert_refused(fragment_for({"past": " " * parcel.MOST_BYTES}), incoming.TOO_LARGE)


# The format


@given(st.binary(max_size=40), st.sampled_from([1, 70]))
def test_the_code_is_standard_base_32(data, repeats):
    data *= repeats
    text = list(code.encoding(data))[-1]
    assert text[5:] == base64.b32hexencode(data).decode().rstrip("=").lower()
    assert len(text) == code.code_length(len(data))
    assert list(code.decoding(code.tidied(text)))[-1] == data


@given(st.dictionaries(st.sampled_from(["results:a", "results:b", "past"]), st.text('1/\n é"')))
def test_any_text_comes_back_from_a_parcel_exactly(entries):
    assert list(parcel.unpacking(list(parcel.packing(entries))[-1]))[-1] == entries


@pytest.mark.slow
def test_micropython_packs_and_unpacks_as_cpython_does(micropython):
    entries = parcel.travelling(veteran(days=40).win("classic/1/seed-é🙂").data.store)
    printed = micropython(f"""
        from polydle.app.late.transfer import code, parcel
        entries = {entries!r}
        packed = list(parcel.packing(entries))[-1]
        assert list(parcel.unpacking(packed))[-1] == entries
        text = list(code.encoding(packed.encode()))[-1]
        assert list(code.decoding(code.tidied(text.upper() + " é")))[-1] == packed.encode()
        print(text)
    """)
    packed = list(code.decoding(printed.strip()))[-1].decode()
    assert json.loads(packed) == json.loads(list(parcel.packing(entries))[-1])

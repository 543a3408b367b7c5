"""Friends and their tables in storage: limits, damage, and merging in any order."""

from itertools import permutations

import pytest
from examples import Device
from hypothesis import given
from hypothesis import strategies as st

from polydle.game.puzzle import parse_puzzle
from polydle.game.result import Result
from polydle.game.standing import Standing
from polydle.saves import friends, tables
from polydle.saves.friends import Friends
from polydle.saves.tables import Tables

PUZZLE = parse_puzzle("classic/2/2026-12-25")
IDS = ["aaaaaaa", "bbbbbbb", "ccccccc"]


def standing(player, guesses=5, moves="", arrived=1, is_first_hand=True, name="Sam/ <b>"):
    made = Standing(player, name, Result(PUZZLE.when, True, guesses, 9, 0, 0), 2, 0, moves)
    made.arrived, made.is_first_hand = arrived, is_first_hand
    return made


def contents(device):
    store = device.data.store
    return Friends(store).facts(), {key: store.get("table:" + key) for key in store.names("table:")}


times = st.integers(0, 3)
standings = st.builds(
    standing,
    st.sampled_from(IDS),
    st.integers(2, 4),
    st.sampled_from(["", "1a"]),
    times,
    st.booleans(),
)
puzzles = st.sampled_from([PUZZLE, parse_puzzle("classic/2@es5/seed-a")])
names = ["name", *[kind + id for kind in ("me ", "alias ", "removed ") for id in IDS]]
facts = st.dictionaries(st.sampled_from(names), st.tuples(times, st.sampled_from(["", "Jo Jo"])))


@st.composite
def devices(draw):
    device = Device()
    Friends(device.data.store).add(draw(facts))
    for puzzle, one in draw(st.lists(st.tuples(puzzles, standings), max_size=6)):
        Tables(device.data.store).add(puzzle, [one])
    return device


@given(st.lists(devices(), min_size=3, max_size=3))
def test_merging_gives_the_same_in_any_order_and_can_be_repeated(three):
    files, outcomes = [device.export() for device in three], []
    for order in permutations(files):
        device = Device()
        for file in order:
            device.take(file)
        outcomes.append(contents(device))
    before = dict(device.entries)
    assert [device.take(file) for file in files] == ["Nothing new to import."] * 3
    assert device.entries == before
    three[1].take(files[2])
    three[0].take(three[1].export())
    assert outcomes == [contents(three[0])] * 6


def test_a_players_own_word_beats_hearsay_and_moves_beat_none():
    stored = Tables(Device().data.store)
    stored.add(PUZZLE, [standing(IDS[0], 5, "1a"), standing(IDS[1], 5, "1a", 1, False)])
    stored.add(PUZZLE, [standing(IDS[0], 9, "1b", 2, False), standing(IDS[1], 9, "", 2, False)])
    assert [(one.result.guesses, one.name) for one in stored.of(PUZZLE)] == [(5, "Sam/ <b>")] * 2


def test_an_import_says_how_many_games_it_added():
    device = Device()
    Tables(device.data.store).add(PUZZLE, [standing(id) for id in IDS])
    assert Device().take(device.export()) == "Added 3 games to your friends' tables."


def test_a_fact_is_replaced_even_if_the_clock_went_back():
    stored = Friends(Device().data.store)
    stored.note("name", "Zed", 100)
    stored.note("name", "Al", 5)
    assert stored.facts() == {"name": (101, "Al")}


def test_tables_players_and_facts_are_bounded_and_the_latest_stay():
    device, there = Device(), Device()
    stored = Tables(device.data.store)
    for at in range(tables.KEPT_TABLES + 5):
        stored.add(PUZZLE.on(f"seed-{at}"), [standing(IDS[0], arrived=at)])
    stored.add(PUZZLE, [standing(f"{at:07d}", arrived=1000 + at) for at in range(50)])
    Friends(device.data.store).add({f"alias {at:07d}": (at, "Jo") for at in range(500)})
    Friends(device.data.store).add({f"me {at:07d}": (at, "") for at in range(30)})
    there.take(device.export())
    known, kept = contents(there)
    assert len(kept) == tables.KEPT_TABLES
    assert ("classic/2/seed-5" in kept, "classic/2/seed-6" in kept) == (False, True)
    assert [one.arrived for one in stored.of(PUZZLE)] == list(range(1049, 1009, -1))
    assert len(known) == friends.MOST_ABOUT_FRIENDS + friends.MOST_IDS
    assert {"me 0000000", "alias 0000499"} <= set(known)


def test_large_tables_are_bounded_by_their_characters():
    device = Device()
    stored = Tables(device.data.store)
    for at in range(30):
        full = [standing(f"{id:07d}", moves="z" * 400, arrived=at) for id in range(40)]
        stored.add(PUZZLE.on(f"seed-{at}"), full)
    stored.trim()
    assert 0.9 < sum(map(len, device.entries.values())) / tables.KEPT_CHARACTERS <= 1


@pytest.mark.parametrize(
    ("key", "text"),
    [
        ("friends", '{"version": 1, "me ../x": "1 "}'),
        ("friends", '{"version": 1, "name": "Sam"}'),
        ("table:" + PUZZLE.key, "version 1\n1/1/0/2/1/1/9/0/0/0/aaaaaaa//Won in one\n"),
        ("table:" + PUZZLE.key, "version 1\n1/1/0/2/1/5/9/0/0/0/aaaaaaa//Cut sho"),
    ],
)
def test_damage_is_set_aside_whether_stored_or_imported(key, text):
    device, there = Device({key: text}), Device()
    assert "Set aside 1 damaged entry" in there.take(device.export())
    assert (Friends(device.data.store).facts(), Tables(device.data.store).of(PUZZLE)) == ({}, [])
    assert device.entries == there.entries == {"aside:1:" + key: text}


def test_a_later_releases_friends_are_left_alone():
    newer = {"friends": '{"version": 2}', "table:" + PUZZLE.key: "version 2\n"}
    device, there = Device(), Device(newer)
    Tables(device.data.store).add(PUZZLE, [standing(IDS[0])])
    Friends(device.data.store).note("name", "Sam", 1)
    assert "Skipped 2 entries" in there.take(device.export())
    assert there.entries == newer

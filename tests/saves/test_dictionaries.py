"""Each dictionary's games are kept apart, and all of them travel in an export."""

from examples import ENGLISH, Device, guess

from polydle.app.game.play import Play
from polydle.game.dealing import deal
from polydle.game.puzzle import parse_puzzle
from polydle.saves.lists import OwnList
from polydle.saves.recovery import recover
from polydle.saves.save import Save
from polydle.words.builtin import load_dictionary

SIX = load_dictionary("en6")
PUZZLE = parse_puzzle("classic/2@en6/2026-12-25")


def opened(device):
    device.data.use(SIX)
    recover(device.data)
    save = device.data.games.load(PUZZLE) or Save(deal(PUZZLE, SIX).answers, [], [])
    return Play(PUZZLE, save, device.data)


def test_games_of_a_dictionary_not_in_use_are_imported_and_merged_once_it_is():
    phone, laptop, empty = Device(), Device(), Device()
    guess(opened(phone), "planet")
    guess(opened(laptop), "stream")
    laptop.data.use(ENGLISH)
    for device in (laptop, empty):
        assert "1 game" in device.take(phone.export())
        assert device.data.games.load(PUZZLE) is None
        recover(device.data)
    assert opened(empty).game.moves == ["planet"]
    assert opened(laptop).game.moves == ["stream", "planet"]
    assert laptop.warnings == empty.warnings == []


def test_repeating_the_import_of_a_game_in_another_dictionary_adds_nothing():
    phone, laptop = Device(), Device()
    guess(opened(phone), "planet")
    guess(opened(laptop), "stream")
    laptop.data.use(ENGLISH)
    assert "will be merged with yours" in laptop.take(phone.export())
    for _ in ("while it waits", "once it is merged"):
        before = dict(laptop.entries)
        assert laptop.take(phone.export()) == "Nothing new to import."
        assert laptop.entries == before
        assert opened(laptop).game.moves == ["stream", "planet"]
        laptop.data.use(ENGLISH)


def test_a_game_won_in_another_dictionary_finishes_ours_before_it_is_shown():
    phone, laptop = Device(), Device()
    guess(opened(phone), *deal(PUZZLE, SIX).answers)
    guess(opened(laptop), "stream")
    laptop.data.use(ENGLISH)
    assert "finishes 1 game" in laptop.take(phone.export())
    assert opened(laptop).game.status == "won"


def test_the_same_day_counts_once_in_each_dictionary():
    device = Device().win("classic/2/2026-12-25")
    play = opened(device)
    guess(play, *play.game.answers)
    assert [len(device.data.results.all(s)) for s in ("classic/2", "classic/2@en6")] == [1, 1]


def test_an_own_list_is_exported_and_has_the_same_id_anywhere():
    here, there, own = Device(), Device(), OwnList("Класс", "книга слово\n")
    here.data.lists.keep(own)
    assert there.take(here.export()) == "Added 1 word list."
    assert vars(there.data.lists.find(own.id)) == vars(own)
    there.data.lists.remove(own.id)
    assert there.data.lists.all() == []

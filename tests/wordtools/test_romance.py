"""Hunspell's files, and the entries that Spanish, Portuguese and French make of them."""

import pytest

from polydle.words.catalogue import listing_of
from polydle.words.lists import folder_of
from wordtools import hunspell
from wordtools.english import English
from wordtools.forms import Form
from wordtools.lists import choose_lists
from wordtools.prior import read_halvings
from wordtools.romance import Romance

AFF = """FLAG long
KEEPCASE ||
PFX Re Y 1
PFX Re 0 re .
PFX L' Y 1
PFX L' 0 l' .
SFX S. Y 1
SFX S. 0 s/L' [^sxz]
SFX F. Y 2
SFX F. 0 0 .
SFX F. 0 e [^e]
SFX a0 Y 2
SFX a0 er e er
SFX a0 er ons [^g]er
SFX p+ Y 1
SFX p+ er é er
"""
STEMS = (
    "cœur/S. chat/S. vert/F. dorer/a0p+ garder/a0p+ garde nager/a0 lu/ReS. Paris mmol/S.|| ail/L'"
)
DIC = "11\n" + STEMS.replace(" ", "\n")
SHARES = {"garde": 1e-4, "gardé": 9e-4, "cœur": 1e-6}
FRENCH = Romance(
    listing_of("fr5"), list(hunspell.words_of(AFF, DIC, range(4, 6))), {"chats", "zébus"}, SHARES
)
ENTRIES = FRENCH.entries(added={"émoji"})


def test_stems_take_their_affixes_but_names_symbols_and_elisions_are_left_out():
    found = {word.written for word in hunspell.words_of(AFF, DIC, range(5, 6))}
    assert found == {"cœurs", "chats", "verte", "dorer", "garde", "gardé", "nager", "relus"}


@pytest.mark.parametrize(
    ("word", "written", "form"),
    [
        ("coeur", "cœur", Form.BASE),
        ("chats", "chats", Form.PLURAL),
        ("verte", "verte", Form.FEMININE),
        ("garde", "garde", Form.BASE),
        ("zebus", "zébus", Form.PLURAL),
        ("emoji", "émoji", Form.BASE),
    ],
)
def test_a_word_is_played_folded_and_keeps_its_usual_writing(word, written, form):
    assert (ENTRIES[word].written, ENTRIES[word].form) == (written, form)


def test_a_frequency_is_that_of_every_writing_together():
    assert (ENTRIES["garde"].zipf_tenths, ENTRIES["garde"].shared) == (60, True)
    assert (ENTRIES["coeur"].zipf_tenths, ENTRIES["coeur"].shared) == (30, False)


def test_a_word_that_the_game_list_lacks_is_unsure():
    assert (ENTRIES["chats"].unsure, ENTRIES["verte"].unsure) == (False, True)


@pytest.mark.parametrize("id", ["en4", "en6", "en7", "en8", "es5", "pt5", "fr5"])
def test_each_dictionary_has_one_number_for_each_of_a_few_features(id, tmp_path):
    recipe = English(6, {"garden": 10}, set(), set(), len) if id.startswith("en") else FRENCH
    lists = choose_lists(listing_of(id), recipe, tmp_path)
    names = list(recipe.features(min(lists.valid), lists))
    assert names == list(read_halvings(folder_of(id)))
    assert len(names) <= 20

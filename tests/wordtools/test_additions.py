import pytest

from polydle.words.catalogue import listing_of
from polydle.words.errors import BadInput
from wordtools.additions import LEAST_SHARE, candidates, not_yet_added

SPANISH = listing_of("es5")


def test_candidates_are_playable_words_in_use_that_are_not_valid_yet():
    times_the_least = {"kéfir": 0.6, "kefir": 0.6, "mamba": 2, "zzzzz": 0.9}
    times_the_least |= {"árbol": 50, "yogures": 50, "mp3's": 50}
    shares = {word: times * LEAST_SHARE for word, times in times_the_least.items()}
    assert candidates(SPANISH, {"arbol"}, shares) == ["mamba", "kefir"]


def test_an_added_word_is_no_longer_missing():
    assert not_yet_added(SPANISH, ["mamba", "kefir", "genia"], ["kéfir"]) == ["mamba", "genia"]


@pytest.mark.parametrize("added", [["árbol"], ["kéfir", "kefir"]])
def test_an_addition_must_be_a_candidate_and_be_listed_once(added):
    with pytest.raises(BadInput, match=f"{added[-1]} is valid already"):
        not_yet_added(SPANISH, ["kefir"], added)

import pytest

from polydle.words.errors import BadInput
from wordtools.scowl import VARIANT_LEVEL, read_levels


def levels_of(folder, files, encoding="utf-8"):
    for name, words in files.items():
        (folder / name).write_text("\n".join(words.split()), encoding=encoding)
    return read_levels(folder)


def test_a_word_takes_its_lowest_level_up_to_80(tmp_path):
    files = {
        "english-words.80": "color soare",
        "american-words.10": "color",
        "english-words.95": "aalii",
    }
    assert levels_of(tmp_path, files) == {"color": 10, "soare": 80}


def test_other_spellings_count_but_not_as_everyday_words(tmp_path):
    files = {"australian-words.35": "smoko", "variant_2-words.70": "aline"}
    assert levels_of(tmp_path, files) == {"smoko": VARIANT_LEVEL, "aline": 70}


def test_names_abbreviations_and_possessives_are_left_out(tmp_path):
    files = {
        "english-words.10": "cat cat's OKing",
        "english-upper.10": "Paris",
        "english-abbreviations.10": "assoc",
    }
    assert levels_of(tmp_path, files) == {"cat": 10}


@pytest.mark.parametrize("encoding", ["utf-8", "latin-1"])
def test_accents_are_folded(tmp_path, encoding):
    assert levels_of(tmp_path, {"english-words.35": "éclat"}, encoding) == {"eclat": 35}


def test_a_missing_scowl_is_explained(tmp_path):
    with pytest.raises(BadInput, match="Install Debian's scowl"):
        read_levels(tmp_path / "nowhere")

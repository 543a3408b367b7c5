from dataclasses import replace

import pytest

from polydle.words.errors import BadInput
from wordtools.forms import Form
from wordtools.lists import Entry, Lists
from wordtools.output import list_files, write_files

LISTS = Lists(
    valid={
        "soare": Entry("soaré", 80, Form.BASE, 0, unsure=True),
        "crane": Entry("crane", 35, Form.BASE, 39),
        "books": Entry("books", 10, Form.PLURAL, 51),
    },
    common={"crane", "books"},
    answers={"crane"},
    offensive=set(),
)
RARITIES = {"books": 114, "crane": 0, "soare": 180, "aahed": 200}


def write_lists(lists, folder, **options):
    return write_files(list_files(lists, RARITIES), folder, **options)


@pytest.fixture
def folder(tmp_path):
    write_lists(LISTS, tmp_path, new_edition=True)
    return tmp_path


def contents(folder):
    return {path.name: path.read_text(encoding="utf-8") for path in folder.iterdir()}


def test_the_files_are_alphabetical_and_hold_credited_weights_but_no_frequency(folder):
    files = contents(folder)
    assert (files["common.txt"], files["unsure.txt"]) == ("books\ncrane\n", "soare\n")
    assert files["weights.tsv"].endswith("/\nbooks\t114\ncrane\t0\nsoaré\t180\n")
    assert "CC BY-SA 4.0" in files["weights.tsv"]


def test_only_files_that_differ_are_written(folder):
    assert write_lists(LISTS, folder) == []
    larger = replace(LISTS, valid={**LISTS.valid, "aahed": Entry("aahed", 80, Form.PAST, 0)})
    assert write_lists(larger, folder) == ["weights.tsv"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"common": {"crane"}}, r"common.txt would change \(-books\)"),
        ({"answers": {"books"}}, r"answers.txt would change \(\+books -crane\)"),
    ],
)
def test_a_change_to_a_dealing_list_is_refused_and_nothing_is_written(folder, change, message):
    before = contents(folder)
    with pytest.raises(BadInput, match=message):
        write_lists(replace(LISTS, valid={"books": LISTS.valid["books"]}, **change), folder)
    assert contents(folder) == before


def test_a_new_edition_must_be_asked_for(folder):
    write_lists(replace(LISTS, answers={"books"}), folder, new_edition=True)
    assert contents(folder)["answers.txt"] == "books\n"

from dataclasses import replace

import pytest

from polydle.words.errors import BadInput
from wordtools.forms import Form
from wordtools.lists import Features, Lists
from wordtools.output import write_lists

RARE = Features(80, Form.BASE, 0)
LISTS = Lists(
    valid={
        "soare": RARE,
        "crane": Features(35, Form.BASE, 39),
        "books": Features(10, Form.PLURAL, 51),
    },
    common={"crane", "books"},
    answers={"crane"},
    unsure={"soare"},
)


@pytest.fixture
def folder(tmp_path):
    write_lists(LISTS, tmp_path, new_edition=True)
    return tmp_path


def contents(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


def test_the_files_are_alphabetical_and_the_frequencies_credited(folder):
    files = contents(folder)
    assert files["valid.txt"] == "books\ncrane\nsoare\n"
    assert files["features.tsv"].endswith(
        "books\t10\tplural\t51\ncrane\t35\t-\t39\nsoare\t80\t-\t0\n"
    )
    assert "CC BY-SA 4.0" in files["features.tsv"]


def test_only_files_that_differ_are_written(folder):
    assert write_lists(LISTS, folder) == []
    larger = replace(LISTS, valid={**LISTS.valid, "aahed": RARE})
    assert write_lists(larger, folder) == ["valid.txt", "features.tsv"]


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
        write_lists(replace(LISTS, unsure=set(), **change), folder)
    assert contents(folder) == before


def test_a_new_edition_must_be_asked_for(folder):
    write_lists(replace(LISTS, answers={"books"}), folder, new_edition=True)
    assert contents(folder)["answers.txt"] == "books\n"

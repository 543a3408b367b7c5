"""Removing an own list."""

import pytest
from examples import Device

from polydle.app.own_lists import remove_list
from polydle.saves.lists import OwnList
from polydle.words.own_letters import dictionary_of

FIRST, SECOND = OwnList("First", "crane moist\n"), OwnList("Second", "hotel moist\n")


@pytest.fixture
def data():
    """With French chosen, and two lists of which the first is in use."""
    data = Device().data
    data.settings.set("dictionary", "fr5")
    data.lists.keep(FIRST)
    data.lists.keep(SECOND)
    data.use(dictionary_of(FIRST.id, {"crane", "moist"}, set()))
    return data


@pytest.mark.parametrize(
    ("choices", "instead"),
    [([], "fr5"), ([FIRST.id, FIRST.id], "fr5"), ([SECOND.id, FIRST.id], SECOND.id)],
)
def test_the_list_in_use_gives_way_to_the_previous_dictionary(data, choices, instead):
    for id in choices:
        data.settings.set("dictionary", id)
    assert remove_list(data, FIRST.id) == data.settings.dictionary() == instead
    assert data.lists.find(FIRST.id) is None


def test_a_previous_list_that_is_gone_gives_way_to_the_default(data):
    for id in (SECOND.id, FIRST.id):
        data.settings.set("dictionary", id)
    assert remove_list(data, SECOND.id) == ""
    assert remove_list(data, FIRST.id) == "en5"

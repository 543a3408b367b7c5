"""The player's own word lists."""

import pytest
from examples import Device
from pretend import Page

from polydle.saves.lists import OwnList

FIRST, SECOND = OwnList("First", "crane moist\n"), OwnList("Second", "hotel moist\n")


def using_the_first_list(*choices):
    """With French chosen, then each of `choices`, and two lists of which the first is in use."""
    device = Device()
    device.data.lists.keep(FIRST)
    device.data.lists.keep(SECOND)
    for id in ("fr5", *choices):
        device.data.settings.set("dictionary", id)
    page = Page("#/words?dict=" + FIRST.id, device)
    page.worker.work()
    assert page.app.data.dictionary.id == FIRST.id
    return page


def remove(page, own):
    page.act("delete", own.id)
    page.act("confirm")
    page.worker.work()
    assert (page.app.data.lists.find(own.id), page.message) == (None, "Removed.")
    return page.app.data.dictionary.id


@pytest.mark.parametrize(
    ("choices", "instead"),
    [([], "fr5"), ([FIRST.id, FIRST.id], "fr5"), ([SECOND.id, FIRST.id], SECOND.id)],
)
def test_the_list_in_use_gives_way_to_the_previous_dictionary(choices, instead):
    page = using_the_first_list(*choices)
    assert remove(page, FIRST) == page.app.data.settings.dictionary() == instead


def test_a_previous_list_that_is_gone_gives_way_to_the_default():
    page = using_the_first_list(SECOND.id, FIRST.id)
    assert remove(page, SECOND) == FIRST.id
    assert remove(page, FIRST) == "en5"

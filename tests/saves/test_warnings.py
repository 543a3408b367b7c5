"""The player is told that something is stored only when it is, and stays told when it is not."""

from examples import Device

from polydle.saves.store import NOT_STORED
from polydle.saves.warnings import Warnings


def test_a_change_is_confirmed_only_once_it_is_stored():
    device = Device(room=0)
    store, record = device.data.store, device.data.past.record
    record.set("en5", "crane")
    assert (record.confirmation("Added."), store.all_saved) == (NOT_STORED, False)
    device.room = 1000
    store.retry()
    assert (record.confirmation("Added."), store.all_saved) == ("Added.", True)


def test_a_change_that_a_newer_releases_data_is_in_the_way_of_is_not_confirmed():
    record = Device({"past": '{"version": 99}'}).data.past.record
    record.set("en5", "crane")
    assert record.confirmation("Added.") == NOT_STORED


def test_one_warning_does_not_replace_another():
    warnings = Warnings()
    for text in ("Full.", "Damaged.", "Full."):
        warnings.add(text)
    assert warnings.showing == ["Full.", "Damaged."]
    assert warnings.withdraw("Full.")
    assert warnings.showing == ["Damaged."]


def test_a_dismissed_warning_returns_only_if_it_becomes_true_anew():
    warnings = Warnings()
    warnings.add("Full.")
    warnings.dismiss()
    warnings.add("Full.")
    assert warnings.showing == []
    assert not warnings.withdraw("Full.")
    warnings.add("Full.")
    assert warnings.showing == ["Full."]

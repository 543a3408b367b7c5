"""A game's time, while the device's clock is changed and its page is closed."""

import pytest
from examples import Device, dealt, guess

SPEED = "speed/1/seed-a"
SECOND, HOUR = 1000, 3_600_000
YEAR = 8760 * HOUR


def started(key):
    device = Device()
    device.now = 50 * YEAR
    play = device.open(key)
    guess(play, (dealt(key).openers or ["crane"])[0])
    return device, play


def after(device, milliseconds, *tabs):
    device.now += milliseconds
    for tab in tabs:
        tab.tick()
    for tab in tabs:
        tab.sync()
    return [tab.stopwatch.seconds for tab in tabs]


def test_speed_runs_on_wall_time_from_the_first_key():
    device = Device()
    play = device.open(SPEED)
    after(device, 5 * SECOND, play)
    play.type_letter("a")
    assert after(device, HOUR, device.open(SPEED)) == [3600]


@pytest.mark.parametrize("other_is_asleep", [False, True])
def test_two_tabs_agree_when_the_clock_goes_back(other_is_asleep):
    device, one = started(SPEED)
    other = device.open(SPEED, device.new_tab())
    after(device, 2 * SECOND, one, other)
    after(device, -HOUR, *([one] if other_is_asleep else [one, other]))
    guess(one, "moist")
    other.sync()
    assert after(device, SECOND, one, other) == [3, 3]


@pytest.mark.parametrize("reloading", [False, True])
@pytest.mark.parametrize("leap", [YEAR, HOUR, -HOUR, -YEAR])
def test_a_clock_that_is_set_wrongly_and_then_put_right_costs_nothing(leap, reloading):
    device, play = started(SPEED)
    for step in (2 * SECOND, leap, SECOND, -leap, SECOND):
        seconds = after(device, step, play)
        if reloading:
            play.pause()
            play = device.open(SPEED)
    assert seconds == [4]


@pytest.mark.parametrize("key", ["classic/2/seed-a", "perfect/2/seed-a"])
def test_other_modes_count_only_the_time_in_sight(key):
    device, play = started(key)
    after(device, 5 * SECOND, play)
    play.pause()
    device.now += 20 * SECOND
    play.resume()
    assert after(device, SECOND, play) == [6]
    assert after(device, 8 * HOUR, play) == [6]  # The device slept.
    play.pause()
    device.now += 8 * HOUR
    assert after(device, SECOND, device.open(key)) == [7]

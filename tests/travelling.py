"""Devices with a history, and links that carry it, for the tests of Another device."""

import gzip
import json
import random

from examples import ANSWERS, Device, dealt, guess, misses
from pretend import SITE, TODAY, Page

from polydle.app.late.transfer import code
from polydle.game.calendar import days_after
from polydle.game.result import Result
from polydle.saves import results

DAILIES = (("classic/1", 1), ("classic/4", 4), ("speed/8", 8))


def veteran(days=365, past=0):
    """A player of three dailies a day, with seeded, varied results and one game in progress."""
    device, chance = Device(), random.Random(days)
    for series, boards in DAILIES:
        lines = []
        for day in range(-days, 0):
            result = Result(
                days_after(TODAY, day),
                chance.random() < 0.9,
                boards + chance.randint(2, 5),
                chance.randint(40, 900),
                0,
                chance.choice([0] * 8 + [1, 2]),
                chance.randrange(100) if series.startswith("speed") else None,
            )
            lines.append(results.encode_result(result) + "\n")
        device.data.results.append(series, "".join(lines))
    device.data.settings.set("layout", "azerty")
    device.data.past.add(chance.sample(ANSWERS, past))
    begin(device, "classic/4/seed-a", 2)
    return device


def begin(device, key, count):
    """Makes some guesses that solve nothing."""
    guess(device.open(key), *misses(key, count))


def solve_a_board(device, key, board):
    guess(device.open(key), dealt(key).answers[board])


def sending(device):
    page = Page("#/transfer", device)
    page.wait()
    return page


def link_of(device):
    return sending(device).screen.outgoing.link


def opening(link, device=None):
    page = Page(link.removeprefix(SITE), device)
    page.wait()
    return page


def accept(link, device=None):
    page = opening(link, device)
    page.act("accept")
    page.wait()
    return page


def fragment_for(content):
    """A well-formed link to any text, or to the JSON of anything else."""
    text = content if isinstance(content, str) else json.dumps(content)
    return "#/transfer/" + list(code.encoding(gzip.compress(text.encode())))[-1]

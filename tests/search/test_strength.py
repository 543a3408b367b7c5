"""Golden totals: how many guesses the solver takes on our own lists, and exactly which.

If a change to the search or the lists is meant to move them, measure it as docs/benchmarks.md
describes, and pin them anew.
"""

import json
from zlib import crc32

import pytest
from examples import ANSWERS

from polydle.cli.main import main


@pytest.fixture
def play(tmp_path, capsys):
    """Runs `polydle bench`, and gives the total, the worst game and a checksum of every guess."""

    def run(answers, options):
        file, log = tmp_path / "answers.txt", tmp_path / "log.jsonl"
        file.write_text("\n".join(answers))
        status = main(["bench", "--answers", str(file), "--log", str(log), "--json", *options])
        assert status == 0
        figures = json.loads(capsys.readouterr().out)
        games = [json.loads(line)["guesses"] for line in log.read_text().splitlines()]
        guesses = " ".join(guess for game in games for guess in game)
        return figures["total"], figures["worst"], crc32(guesses.encode())

    return run


@pytest.mark.slow
def test_fewest_on_every_answer_with_its_own_opener(play):
    assert play(ANSWERS, ["--any-word"]) == (8473, 6, 0x349D898E)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "golden"),
    [
        ("--opener crate", (221, 5, 0x3B200DE3)),
        ("--opener trace --boards 4 --games 3", (21, 7, 0x174D2B3C)),
        ("--any-word --opener crate", (213, 5, 0xB6F4DD9F)),
        ("--any-word --opener crane --hard --games 25", (88, 6, 0x47E93C0A)),
        ("--any-word --opener trace --boards 4 --games 3", (21, 7, 0x2148A93E)),
        ("--any-word --opener trace --boards 32 --games 1", (33, 33, 0x5EF41371)),
        ("--strategy best --games 25", (96, 6, 0x56F418FA)),
        ("--strategy best --boards 4 --games 3", (24, 8, 0xCC7B7F2C)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_every_fortieth_answer(play, options, golden):
    assert play(ANSWERS[::40], options.split()) == golden

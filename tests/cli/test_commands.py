import json

import pytest
from examples import ANSWERS, dealt, fitting

from polydle.cli.main import main


@pytest.fixture
def polydle(capsys):
    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run


def test_words(polydle):
    assert polydle("words", "answers") == (0, "\n".join(ANSWERS) + "\n", "")


@pytest.mark.parametrize("strategy", ["quick", "best", "fewest"])
def test_solve_many_boards(polydle, strategy):
    rows = ["crane:bybbg:ggggg", "moist:bybyb:-"]
    status, out, _ = polydle("solve", *rows, "--strategy", strategy, "--json")
    first, second = [board["candidates"] for board in json.loads(out)["boards"]]
    assert (status, second) == (0, ["crane"])
    assert sorted(first) == fitting([("crane", "bybbg"), ("moist", "bybyb")])
    assert json.loads(out)["suggestions"][0]["word"] != "crane"


def test_solve_in_plain_text(polydle):
    _, out, _ = polydle("solve", "crane:bybbg")
    assert f"{len(fitting([('crane', 'bybbg')]))} words left" in out
    assert "bits" in out


def test_no_word_fits(polydle):
    status, out, err = polydle("solve", "title:byyyg", "--json")
    assert (status, json.loads(out)["boards"]) == (1, [{"candidates": []}])
    assert "cannot occur" in err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_files_in_any_encoding(polydle, tmp_path, encoding):
    file = tmp_path / "game.txt"
    file.write_bytes("Wordle 1,234 4/6\r\n\r\nCRANE\t⬛🟨⬛⬛🟩\r\n".encode(encoding))
    options = ("--strategy", "quick", "--json")
    assert polydle("solve", "--file", file, *options) == polydle("solve", "crane:bybbg", *options)


def test_deal(polydle):
    _, out, _ = polydle("deal", "Perfect", 4, "--seed", "Tea", "--json")
    cards = dealt("perfect/4/seed-tea")
    assert json.loads(out) == {"answers": cards.answers, "order": cards.order}


@pytest.mark.parametrize(
    "arguments",
    [
        "",
        "words rude",
        "solve crane",
        "solve crane:bybbx",
        "solve crane:bybbg moist:bbbbb:bbbbb",
        "solve --file no/such/file",
        "solve --boards 33",
        "deal hard 4 --seed a",
        "deal classic 2316 --seed a",
        "deal classic 4 --date 2026-02-30",
        "deal classic 4 --date 9999-01-01",
        "deal classic 4",
    ],
)
def test_bad_input_is_one_line_and_status_2(polydle, arguments):
    status, out, err = polydle(*arguments.split())
    assert (status, out, err.count("\n")) == (2, "", 1)

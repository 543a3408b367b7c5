import json
import sys

import pytest
from examples import ANSWERS, COMMON
from made_up import made_up

from polydle.cli.main import main
from polydle.search.service import respond
from polydle.words.clues import score
from polydle.words.hard_mode import why_not_allowed

HIDDEN = list(ANSWERS[::200])


@pytest.fixture
def bench(tmp_path, capsys):
    """Runs the command on a file, and gives its status, output, errors and logged games."""

    def run(*options, data=None):
        file, log = tmp_path / "answers.txt", tmp_path / "log.jsonl"
        file.write_bytes("\n".join(HIDDEN).encode() if data is None else data)
        status = main(["bench", "--answers", str(file), "--log", str(log), *map(str, options)])
        games = [json.loads(line) for line in log.read_text().splitlines()] if log.exists() else []
        return status, *capsys.readouterr(), games

    return run


@pytest.mark.parametrize("strategy", ["quick", "stand-in", "best", "fewest"])
def test_hard_games_are_legal_and_counted(bench, strategy):
    status, out, err, games = bench("--strategy", strategy, "--hard", "--opener", "SLATE", "--json")
    assert (status, err) == (0, "")
    assert [game["answers"] for game in games] == [[word] for word in HIDDEN]
    for game in games:
        guesses, (answer,) = game["guesses"], game["answers"]
        history = [(guess, score(guess, answer)) for guess in guesses]
        assert (guesses[0], guesses[-1]) == ("slate", answer)
        assert not any(why_not_allowed(word, history[:at]) for at, word in enumerate(guesses))
    lengths = [len(game["guesses"]) for game in games]
    found = json.loads(out)
    assert [found[name] for name in ("games", "total", "worst")] == [
        len(HIDDEN),
        sum(lengths),
        max(lengths),
    ]
    assert found["mean"] == pytest.approx(sum(lengths) / len(HIDDEN), abs=1e-4)


@pytest.mark.parametrize("boards", [1, 3])
def test_the_moves_are_the_pages(bench, boards):
    *_, games = bench("--opener", "slate", "--boards", boards, "--games", 2)
    for game in games:
        rows = []
        for guess in game["guesses"]:
            if rows:
                *_, reply = filter(None, respond({"boards": boards, "rows": rows}))
                assert reply["suggestions"][0]["word"] == guess
            rows.append([guess, [score(guess, answer) for answer in game["answers"]]])


@pytest.mark.parametrize("strategy", ["quick", "best", "fewest"])
def test_draws_are_seeded_distinct_and_all_solved(bench, strategy):
    options = ("--known", "--boards", 4, "--games", 3, "--strategy", strategy)
    games = bench(*options)[-1]
    assert len(games) == 3
    assert all(len(set(game["answers"]) & set(game["guesses"])) == 4 for game in games)
    assert bench(*options)[-1] == games != bench(*options, "--seed", "other")[-1]


def test_known_answers_and_guesses_replace_our_lists(bench, tmp_path):
    (tmp_path / "guesses.txt").write_text("bcdzz\n")
    data = b"aaaab\naaaac\naaaad\naaaae\n"
    _, out, _, games = bench("--known", "--guesses", tmp_path / "guesses.txt", data=data)
    assert {game["guesses"][0] for game in games} == {"bcdzz"}
    assert out.splitlines()[0].startswith("4 games, 8 guesses: mean 2.0000")
    assert out.splitlines()[1].split() == ["2", "#" * 40, "4"]


def test_an_answer_that_our_lists_lack_is_reported(bench):
    status, out, err, _ = bench("--opener", "slate", "--json", data=b"moist\nqzxjq\n")
    assert (status, json.loads(out)["games"], json.loads(out)["unsolved"]) == (1, 1, ["qzxjq"])
    assert "qzxjq" in err


def test_games_with_an_uncommon_guess_are_counted(bench):
    shares = []
    for options in ([], ["--any-word"]):
        _, out, _, games = bench("--opener", "slate", "--json", *options)
        uncommon = [game for game in games if not set(game["guesses"]) <= {*COMMON}]
        shares.append(json.loads(out)["uncommon"])
        assert shares[-1] == pytest.approx(len(uncommon) / len(games), abs=1e-4)
    assert shares[0] < shares[1]


def test_a_past_answer_is_tried_last_but_still_found(bench, tmp_path):
    (tmp_path / "past.txt").write_text("Past answers\n#12 1 May 2024 FIGHT\n")
    games = bench("--known", "--past", tmp_path / "past.txt", data=b"fight\nlight\n")[-1]
    assert [game["guesses"] for game in games] == [["light", "fight"], ["light"]]


def test_a_named_dictionary_plays_only_its_valid_words(bench, monkeypatch):
    dictionary = made_up(7, 33, 40, 0)
    monkeypatch.setattr("polydle.cli.bench.load_dictionary", {"xx7": dictionary}.get)
    valid = dictionary.answers()[:3]
    data = "\n".join(["aaaaaaa", *valid]).encode()
    status, out, err, games = bench("--dictionary", "xx7", "--json", data=data)
    assert (status, err, [game["answers"][0] for game in games]) == (0, "", valid)
    assert [json.loads(out)[name] for name in ("listed", "valid", "games")] == [4, 3, 3]
    assert "3 of 4 answers are valid (75.0%)" in bench("--dictionary", "xx7", data=data)[1]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_from_windows_are_read(bench, encoding):
    games = bench("--known", data="# mine\r\nMOIST \r\n\r\ncrane\r\n".encode(encoding))[-1]
    assert [game["answers"] for game in games] == [["moist"], ["crane"]]


def test_a_terminal_gets_a_progress_bar(bench, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    _, out, err, _ = bench("--known", "--json")
    assert f"] 1/{len(HIDDEN)}" in err
    assert json.loads(out)["games"] == len(HIDDEN)


@pytest.mark.parametrize(
    ("options", "data", "message"),
    [
        ((), b"", "has no words"),
        ((), b"crane\ncranes\n", "Line 2 of"),
        ((), b"crane\n" * 2_000_000, "over 10 MB"),
        (("--guesses", "missing.txt"), None, "Cannot read missing.txt"),
        (("--boards", 99), None, "99 boards need"),
        (("--games", 0), None, "not a number from 1"),
        (("--opener", "abc"), None, "not five letters"),
        (("--dictionary", "xx9"), None, "no dictionary"),
        (("--dictionary", "en5"), b"qzxjq\n", "No word of"),
        (("--dictionary", "en5", "--words", "mine.txt"), None, "not allowed with"),
        (("--past", "missing.txt"), None, "Cannot read missing.txt"),
        (("--past", "past.txt", "--strategy", "quick"), None, "--past needs"),
        (("--log", "."), None, "Cannot write"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_gets_one_line(bench, options, data, message):
    status, out, err, _ = bench(*options, data=data)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err


def test_the_log_never_overwrites_the_answers(bench, tmp_path):
    status, _, err, _ = bench("--log", tmp_path / "answers.txt")
    assert (status, (tmp_path / "answers.txt").read_text().split()) == (2, HIDDEN)
    assert "would overwrite" in err

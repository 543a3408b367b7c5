import io
import json

import pytest
from drawn import draw_game, heic_start, png, png_claiming
from examples import ANSWERS, dealt, fitting
from pasted import LINKS, SITE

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
    _, out, _ = polydle("solve", "crane:bybbg", *options)
    note = "polydle: Skipped 1 line with no guess.\n"
    assert polydle("solve", "--file", file, *options) == (0, out, note)


@pytest.fixture
def saved(tmp_path):
    """Files get a name that says nothing true of them."""

    def save(content, name="game.png"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return save


def test_read(polydle, saved):
    file = saved("crane bybbg ggggg\nmoist bbgbb again")
    status, out, err = polydle("read", file)
    assert (status, out) == (0, "crane:bybbg:ggggg\nmoist:bbgbb:-\n")
    assert "Check row 2" in err
    assert json.loads(polydle("read", file, "--json")[1]) == {"rows": out.split(), "doubtful": [2]}
    assert polydle("read", saved(out)) == (0, out, "")


@pytest.mark.parametrize(("text", "rows"), LINKS)
def test_read_a_link(polydle, saved, text, rows):
    status, out, err = polydle("read", saved(text))
    assert (status, out.split(), err) == (0, rows.split(), "")


@pytest.mark.parametrize(
    ("link", "arguments"),
    [
        ("tarie:bybbg?dict=fr5&strategy=quick", "tarie:bybbg --dictionary fr5 --strategy quick"),
        ("planet:gggggb?dict=en6", "planet:gggggb --dictionary en6"),
        ("fight:bgggg?hard=1", "fight:bgggg --hard"),
        ("fight:bgggg?strategy=best", "fight:bgggg --strategy best"),
    ],
)
def test_a_links_options_are_as_good_as_flags(polydle, saved, link, arguments):
    solved = polydle("solve", "--file", saved(f"Stuck! <{SITE}#/solve/{link}>."))
    assert solved == polydle("solve", *arguments.split())
    assert solved != polydle("solve", arguments.split()[0])


def test_a_flag_overrules_a_link_whose_boards_keep_their_numbers(polydle, saved):
    file = saved("#/solve/crane:bybbg:bbbbb?numbers=33,34&strategy=best")
    _, out, _ = polydle("solve", "--file", file, "--strategy", "quick")
    assert ("Board 33: " in out, "Board 34: " in out, "bits" in out) == (True, True, False)


def test_the_first_of_two_links_is_read_and_the_second_is_mentioned(polydle, saved):
    status, out, err = polydle("read", saved("#/solve/crane:bybbg\n#/solve/moist:bbgbb"))
    assert (status, out, "second game" in err) == (0, "crane:bybbg\n", True)


def test_a_picture_is_told_by_its_content(polydle, saved):
    file = saved(png(draw_game(["crane", "moist"], ["hotel"])), "game.txt")
    assert polydle("read", file) == (0, "crane:bbbby\nmoist:bgbby\n", "")
    quick = ("--strategy", "quick")
    assert polydle("solve", "--file", file, *quick) == polydle(
        "solve", "crane:bbbby,moist:bgbby", *quick
    )


def test_a_picture_of_a_game_in_another_dictionary_names_it(polydle, saved):
    file = saved(png(draw_game(["falar", "noite"], ["noite"], "termo")))
    status, _, err = polydle("read", file)
    assert status == 0
    assert "seems to be in Portuguese. Try --dictionary pt5." in err
    assert polydle("read", file, "--dictionary", "pt5") == (0, "falar:bbbbb\nnoite:ggggg\n", "")
    status, _, err = polydle("read", saved(png(draw_game(["planet"], ["castle"]))))
    assert status == 2
    assert "Try --dictionary en6." in err


def test_text_with_zero_bytes_is_not_taken_for_a_picture(polydle, saved):
    assert polydle("read", saved("crane bybbg".encode("utf-16-le"))) == (0, "crane:bybbg\n", "")


def test_an_empty_board_has_no_rows(polydle, saved):
    status, out, _ = polydle("read", saved(png(draw_game([], ["hotel"]))), "--json")
    assert (status, json.loads(out)) == (0, {"rows": [], "doubtful": []})


def test_another_dictionary(polydle, saved):
    file = saved("Wordle (ES) #12 2/6\nSUEÑO ⬛⬛⬛⬛🟩\nÁRBOL 🟨⬛⬛🟨⬛")
    assert polydle("read", file, "--dictionary", "es5")[1] == "sueño:bbbbg\narbol:ybbyb\n"
    _, out, _ = polydle("solve", "planet:gggggb", "--dictionary", "en6", "--strategy", "quick")
    assert "planes" in out


def test_read_a_grid_from_standard_input(polydle, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("⬛🟨⬛⬛🟩".encode())))
    assert polydle("read", "-") == (0, "?????:bybbg\n", "")


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        ("Wordle 1 X/6\n⬛🟨⬛⬛🟩", "no word"),
        ("hi", "no guess"),
        ("#/solve/crane:bybbg,moist", "“moist” is not a row"),
        ("x" * 200_000, "100 KB"),
        (png_claiming(60_000), "50 megapixels"),
        (heic_start(), "HEIC"),
        (b"PK\3\4\0\0", "document"),
        (b"GIF89a\x09\0\x09\0", "damaged"),
    ],
    ids=["grid", "chat", "link", "long", "huge", "heic", "document", "cut short"],
)
def test_a_file_that_cannot_be_solved(polydle, saved, content, complaint):
    status, out, err = polydle("solve", "--file", saved(content))
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert complaint in err


@pytest.mark.parametrize("strategy", ["quick", "best", "fewest"])
def test_past_answers_are_marked_and_give_way(polydle, saved, strategy):
    game = ("solve", "shake:gggbg", "drily:bbbbb", "mount:bbbbb", "--strategy", strategy)
    first = json.loads(polydle(*game, "--json")[1])["suggestions"][0]["word"]
    past = saved(f"March 3, 2025: {first}\nMarch 4, 2025: qqqqq")
    _, out, err = polydle(*game, "--past", past)
    assert f"{first}*" in out and "1 used before" in out and "QQQQQ" in err
    reply = json.loads(polydle(*game, "--past", past, "--json")[1])
    assert reply["boards"][0]["past"] == reply["boards"][0]["candidates"][-1:] == [first]
    assert reply["suggestions"][0]["word"] != first


def test_any_word_ranks_by_forecast_alone(polydle):
    def forecasts(*options):
        reply = json.loads(polydle("solve", "fight:bgggg", "--json", *options)[1])
        return [entry["expected"] for entry in reply["suggestions"]]

    assert forecasts("--any-word")[0] < forecasts()[0]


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
        "solve --dictionary xx9",
        "solve --dictionary en5 --words list.txt",
        "solve --past no/such/file",
        "solve --file - --past -",
        "read",
        "read .",
        "read - --dictionary xx9",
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


def test_jumble_is_dealt_with_its_openers(capsys):
    assert main(["deal", "jumble", "2", "--seed", "a", "--json"]) == 0
    cards = dealt("jumble/2/seed-a")
    assert json.loads(capsys.readouterr().out) == {
        "answers": cards.answers,
        "openers": cards.openers,
    }

"""`--words`: the player's own list in place of a dictionary."""

import json
import unicodedata

import pytest

from polydle.cli.main import main
from polydle.cli.word_file import read_dictionary
from polydle.words.errors import BadInput

GERMAN = ["bären", "größe", "könig", "musik"]
RUSSIAN = ["ёлочка", "йогурт", "молоко", "солнце", "собака", "корова"]


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        file = tmp_path / "words.txt"
        file.write_bytes(text.encode(encoding))
        return file

    return save


def listed(file):
    dictionary = read_dictionary(file)
    return sorted(dictionary.words(dictionary.everything))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "bären\ngröße\nkönig\nmusik",
        "\r\nBÄREN \r\nGröße\r\n\r\nKönig\r\nmusik\r\nmusik\r\n",
        "# Mine\nbären, größe; könig\u00a0musik # the last",
        '["bären", "größe", "könig", "musik"]',
        '```json\n// Mine\n["bären", "größe",\n "könig", "musik"]\n```\n',
        "1. bären\n2) größe\n- könig\n• musik",
        "bären\t1,200\ngröße\t3.5e-06\nkönig\t7%\nmusik\t2",
        "Word\nbären\ngröße\nkönig\nmusik",
        'My list\n\nid;"Word";note\n1;bären;"a; b"\n2;größe;size\n;;\n3;könig\n4;musik;n/a',
    ],
    ids=lambda text: ascii(text[:16]),
)
def test_a_list_is_read_however_it_was_saved(saved, text, encoding):
    assert listed(saved(text, encoding)) == GERMAN


def test_a_word_that_could_be_a_header_is_kept(saved):
    assert listed(saved("guess\nwords\ncrane")) == ["crane", "guess", "words"]


@pytest.mark.parametrize(
    ("text", "typed", "word"),
    [
        (unicodedata.normalize("NFD", "ЁЛОЧКА ЙОГУРТ"), "ЙОГУРТ", "йогурт"),
        ("ёлочка йогурт", unicodedata.normalize("NFD", "Ёлочка"), "ёлочка"),
        ("KİTAP KADIN", "KADIN", "kadın"),
        ("kitap kadın", "KİTAP", "kitap"),
        ("ΛΟΓΟΣ ΣΟΦΙΑ", "λογος", "λογοσ"),
        ("λογος σοφια", "ΛΟΓΟΣ", "λογοσ"),
        ("größe musik", "GRÖẞE", "größe"),
        ("שלום ילדה", "שלום", "שלומ"),
        ("किताब बिजली", "किताब", "किताब"),
    ],
)
def test_rows_are_folded_as_the_list_is(saved, capsys, text, typed, word):
    row = f"{typed}:{'G' * len(word)}"
    assert main(["solve", row, "--words", str(saved(text)), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["boards"] == [{"candidates": [word]}]


@pytest.mark.parametrize("strategy", ["quick", "best", "fewest"])
@pytest.mark.parametrize("row", ["JUNGE:bbbbb", "SÜßEÑ:ybbbb"])
def test_a_guess_may_have_letters_that_the_list_lacks(saved, capsys, strategy, row):
    options = ["--words", str(saved("blatt\nmoist\nkatze")), "--strategy", strategy, "--hard"]
    assert main(["solve", row, *options, "--json"]) == 0
    (board,) = json.loads(capsys.readouterr().out)["boards"]
    assert board["candidates"] == (["blatt", "moist"] if row[0] == "J" else ["moist"])


@pytest.mark.parametrize("strategy", ["quick", "best", "fewest"])
def test_solving_with_a_list(saved, capsys, strategy):
    options = ["--words", str(saved("\n".join(RUSSIAN))), "--strategy", strategy, "--json"]
    assert main(["solve", "солнце:bgbbbb", *options]) == 0
    reply = json.loads(capsys.readouterr().out)
    assert reply["boards"] == [{"candidates": ["йогурт", "корова"]}]
    assert reply["suggestions"][0]["word"] in ("йогурт", "корова")


@pytest.mark.parametrize("strategy", ["quick", "best", "fewest"])
@pytest.mark.parametrize(
    ("options", "games"), [("", 6), ("--hard", 6), ("--boards 3 --games 2", 2)]
)
def test_a_benchmark_hides_the_words_of_the_list(saved, capsys, strategy, options, games):
    words = ["--words", str(saved("\n".join(RUSSIAN)))]
    assert main(["bench", *words, "--strategy", strategy, *options.split(), "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert (found["games"], found["unsolved"]) == (games, [])


def test_a_benchmark_reads_its_answers_and_opener_as_it_reads_the_list(saved, tmp_path, capsys):
    answers, log = tmp_path / "answers.csv", tmp_path / "log.jsonl"
    answers.write_text("date,answer\n2026-01-01,СОБАКА\n2026-01-02,колоса\n", encoding="utf-16")
    files = ["--words", saved("\n".join(RUSSIAN)), "--answers", answers, "--log", log]
    assert main(["bench", *map(str, files), "--opener", "ЁЛОЧКА"]) == 1
    assert "not counted: колоса" in capsys.readouterr().err
    assert json.loads(log.read_text().splitlines()[0])["guesses"] == ["ёлочка", "собака"]


def test_a_benchmark_needs_words_and_never_overwrites_them(saved, capsys):
    file = saved("молоко")
    assert main(["bench"]) == main(["bench", "--words", str(file), "--log", str(file)]) == 2
    assert listed(file) == ["молоко"]
    nothing_named, overwriting = capsys.readouterr().err.splitlines()
    assert "--words F" in nothing_named
    assert "would overwrite" in overwriting


def test_a_bad_row_is_shown_an_example_from_the_list(saved, capsys):
    assert main(["solve", "crane:bybbg", "--words", str(saved("молоко"))]) == 2
    assert "like молоко:bybbbg" in capsys.readouterr().err


def test_what_was_skipped_is_said_on_standard_error(saved, capsys):
    file = saved("crane\nmoist\nplanet\nhotel")
    assert main(["solve", "--words", str(file), "--json"]) == 0
    printed = capsys.readouterr()
    assert json.loads(printed.out)["boards"] == [{"candidates": ["crane", "hotel", "moist"]}]
    assert printed.err == f"polydle: {file}: Skipped 1 word not of 5 letters (“planet”).\n"


def test_a_list_that_cannot_be_used_is_named(saved):
    with pytest.raises(BadInput, match=r"words\.txt\. The list has no words"):
        read_dictionary(saved("# none\n\n"))

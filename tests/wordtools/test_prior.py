import random
import tomllib

import pytest
from examples import COMMON, ENGLISH, VALID

from fitting.prior import fit, perplexity, report
from polydle.words.lists import FOLDER
from wordtools.english import EnglishFive
from wordtools.forms import Form
from wordtools.lists import Entry, Lists
from wordtools.prior import features, rarities, read_halvings

HALVINGS = read_halvings(FOLDER)
PLAIN = Entry("crane", 10, Form.BASE, 50)


def amounts_in(valid, common, offensive=()):
    recipe = EnglishFive(5, {}, set(), set(), len)
    return features(recipe, Lists(valid, set(common), set(), set(offensive)))


def test_there_is_one_number_for_each_of_a_few_features():
    assert list(HALVINGS) == list(amounts_in({"crane": PLAIN}, [])["crane"])
    assert len(HALVINGS) <= 20


def test_each_feature_halves_a_weight_so_many_times():
    valid = dict.fromkeys(["table", "soare", "chaos", "screw"], PLAIN)
    valid["asked"] = Entry("asked", 10, Form.PAST, 50)
    found = rarities(amounts_in(valid, valid.keys() - {"soare"}, ["screw"]), HALVINGS)
    names = {"soare": "not common", "chaos": "ends like a plural", "screw": "offensive"}
    expected = {word: round(12 * HALVINGS[name]) for word, name in names.items()}
    assert found == {"table": 0, "asked": round(12 * HALVINGS["past"]), **expected}


def test_fitting_recovers_known_numbers():
    amounts = {str(at): {"odd": at % 2, "size": at % 5} for at in range(100)}
    weights = [2 ** -(2 * word["odd"] + 0.5 * word["size"]) for word in amounts.values()]
    answers = random.Random(1).choices(list(amounts), weights, k=20_000)
    halvings = fit(amounts, answers)
    assert halvings == pytest.approx({"odd": 2, "size": 0.5}, abs=0.06)
    assert perplexity(amounts, {"odd": 0, "size": 0}, answers) == pytest.approx(100)
    assert perplexity(amounts, halvings, answers) < 80


def test_the_report_prints_numbers_ready_to_paste(tmp_path, capsys):
    file = tmp_path / "answers.txt"
    file.write_text("\n".join(COMMON))
    report(amounts_in(dict.fromkeys(VALID[::5], PLAIN), COMMON), ENGLISH, [file], hold_out=50)
    printed = capsys.readouterr().out
    assert "the last 50 answers" in printed
    assert tomllib.loads(printed).keys() == HALVINGS.keys()

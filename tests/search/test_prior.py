import random

import pytest
from examples import COMMON, VALID

from fitting.prior import fit, perplexity, report
from polydle.words.prior import HALVINGS, features, rarities


def test_every_valid_word_has_a_byte():
    assert sorted(rarities()) == list(VALID)
    assert min(rarities().values()) == 0
    assert max(rarities().values()) <= 255


def test_there_is_one_number_for_each_of_a_few_traits():
    assert list(HALVINGS) == list(features()["crane"].traits())
    assert len(HALVINGS) <= 20


@pytest.mark.parametrize("word", ["emoji", "admin", "cyber", "inbox"])
def test_newer_words_are_not_obscure(word):
    assert 2 ** (-rarities()[word] / 12) > 1 / 3


def test_plurals_past_forms_and_obscure_words_are_rarer():
    assert rarities()["table"] + 24 < min(rarities()[word] for word in ("books", "asked", "aalii"))


def test_fitting_recovers_known_numbers():
    traits = {str(at): {"odd": at % 2, "size": at % 5} for at in range(100)}
    weights = [2 ** -(2 * word["odd"] + 0.5 * word["size"]) for word in traits.values()]
    answers = random.Random(1).choices(list(traits), weights, k=20_000)
    halvings = fit(traits, answers)
    assert halvings == pytest.approx({"odd": 2, "size": 0.5}, abs=0.06)
    assert perplexity(traits, {"odd": 0, "size": 0}, answers) == pytest.approx(100)
    assert perplexity(traits, halvings, answers) < 80


def test_the_report_prints_numbers_ready_to_paste(tmp_path, capsys):
    file = tmp_path / "answers.txt"
    file.write_text("\n".join(COMMON[::10]))
    report([file], hold_out=50)
    printed = capsys.readouterr().out
    assert "the last 50 answers" in printed
    assert all(f'"{name}": ' in printed for name in HALVINGS)

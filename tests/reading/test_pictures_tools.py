"""The letter model's training, and the benchmark of pictures."""

import json
import sys

import numpy as np
from drawn import draw_game, png

from benchmarks import pictures
from fitting.letters.descent import train
from polydle.reading.pictures import network


def test_a_model_learns_and_survives_its_file():
    chance = np.random.default_rng(1)
    classes = np.arange(2000) % network.SIZES[-1]
    shapes = chance.random((network.SIZES[-1], network.SIZES[0])) < 0.2
    glyphs = shapes[classes] + chance.normal(0, 0.2, (len(classes), network.SIZES[0]))
    packed = network.pack(train(glyphs, classes, epochs=10, seed=1))
    assert len(packed) == network.FILE.stat().st_size
    named = network.activations(network.unpack(packed), glyphs)[-1].argmax(axis=1)
    assert np.array_equal(named, classes)


def test_the_benchmark_counts_a_misreading_as_one(tmp_path, monkeypatch, capsys):
    (tmp_path / "1.png").write_bytes(png(draw_game(["crane"], ["hotel"])))
    labels = [{"file": "1.png", "rows": [row]} for row in ("crane:bbbby", "crane:bbbbg")]
    (tmp_path / "labels.json").write_text(json.dumps(labels))
    monkeypatch.setattr(sys, "argv", ["pictures", str(tmp_path), "--jpeg", "80"])
    pictures.main()
    printed = capsys.readouterr().out
    assert "Read exactly: 1 of 2" in printed
    assert "silently wrong: 1" in printed

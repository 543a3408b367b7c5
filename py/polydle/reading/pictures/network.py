"""The model that names a glyph: a multilayer perceptron, trained by `fitting.letters`.

Its file holds, for each layer, a scale and a bias for every unit as 32-bit floats, and then the
weights as signed bytes.
"""

from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from polydle.reading.pictures.arrays import Floats
from polydle.reading.pictures.glyphs import COLUMNS, ROWS

LETTERS = "abcdefghijklmnopqrstuvwxyzñ"
NO_LETTER = 2 * len(LETTERS)
"""The class for "not a letter". The classes before it are the capitals, then the small letters."""
SIZES = (ROWS * COLUMNS, 192, 96, NO_LETTER + 1)
FILE = Path(__file__).with_name("letters.bin")


class Layer(NamedTuple):
    weights: Floats
    biases: Floats


def activations(layers: list[Layer], glyphs: Floats) -> list[Floats]:
    """Return the input, each hidden layer's output, and the classes' probabilities."""
    found = [glyphs]
    for weights, biases in layers[:-1]:
        found.append(np.maximum(found[-1] @ weights + biases, 0))
    logits = found[-1] @ layers[-1].weights + layers[-1].biases
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    return [*found, odds / odds.sum(axis=1, keepdims=True)]


def classify(glyphs: Floats) -> Floats:
    """Return the probability of each class for each glyph."""
    return activations(_trained(), glyphs)[-1]


def pack(layers: list[Layer]) -> bytes:
    """Return the model's file, with each weight rounded to one byte to keep the download small."""
    parts = []
    for weights, biases in layers:
        scales = np.abs(weights).max(axis=0) / 127
        parts.append(np.array([scales, biases], "<f4").tobytes())
        parts.append((weights / scales).round().astype(np.int8).tobytes())
    return b"".join(parts)


def unpack(packed: bytes) -> list[Layer]:
    layers, start = [], 0
    for inputs, units in pairwise(SIZES):
        floats = np.frombuffer(packed, "<f4", 2 * units, start).reshape(2, units)
        steps = np.frombuffer(packed, np.int8, inputs * units, start + floats.nbytes)
        layers.append(Layer(steps.reshape(inputs, units) * floats[0], floats[1]))
        start += floats.nbytes + steps.nbytes
    return layers


@cache
def _trained() -> list[Layer]:
    return unpack(FILE.read_bytes())

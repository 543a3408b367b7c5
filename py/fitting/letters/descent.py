"""Trains the network by backpropagation and AdamW, on cross-entropy."""

from itertools import pairwise
from math import cos, pi, sqrt

import numpy as np

from polydle.reading.pictures.arrays import Floats, Indices
from polydle.reading.pictures.network import SIZES, Layer, activations

_BATCH = 256
_RATE = 0.003
_DECAY = 0.1
_SMOOTHING = 0.005
"""Label smoothing, so that no class is ever quite ruled out."""


def train(glyphs: Floats, classes: Indices, epochs: int, seed: int) -> list[Layer]:
    """Return the layers of a network trained to give each glyph its class."""
    chance = np.random.default_rng(seed)
    layers = [
        Layer(
            chance.standard_normal((inputs, units), np.float32) * sqrt(2 / inputs),
            np.zeros(units, np.float32),
        )
        for inputs, units in pairwise(SIZES)
    ]
    values = [array for layer in layers for array in layer]
    means, squares = ([np.zeros_like(array) for array in values] for _ in range(2))
    steps = epochs * len(glyphs) // _BATCH
    for step in range(1, steps + 1):
        batch = chance.integers(len(glyphs), size=_BATCH)
        gradients = _gradients(layers, glyphs[batch].astype(np.float32), classes[batch])
        rate = _RATE * (1 + cos(pi * step / steps)) / 2 * sqrt(1 - 0.999**step)
        for value, gradient, mean, square in zip(values, gradients, means, squares, strict=True):
            # Keep an unused unit's averages from decaying into subnormal floats, which are slow.
            gradient += 1e-12
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient * gradient - square)
            value -= rate * (mean / (np.sqrt(square) + 1e-8) + _DECAY * value)
    return layers


def _gradients(layers: list[Layer], glyphs: Floats, classes: Indices) -> list[Floats]:
    """Return the loss's gradient for each layer's weights and biases, first layer first."""
    *inputs, probabilities = activations(layers, glyphs)
    error = probabilities - _SMOOTHING / SIZES[-1]
    error[np.arange(len(classes)), classes] -= 1 - _SMOOTHING
    error /= len(classes)
    gradients: list[Floats] = []
    for depth in reversed(range(len(layers))):
        gradients[:0] = inputs[depth].T @ error, error.sum(axis=0)
        if depth:
            error = (error @ layers[depth].weights.T) * (inputs[depth] > 0)
    return gradients

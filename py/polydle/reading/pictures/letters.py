"""Reads the letters on tiles, as a cost for each letter of a dictionary's alphabet.

A cost is a negative log-probability, so the costs of separate tiles add up.
"""

import unicodedata
from itertools import compress
from typing import NamedTuple

import numpy as np

from polydle.reading.pictures.arrays import Floats, Mask
from polydle.reading.pictures.glyphs import glyph_of, lettering_of
from polydle.reading.pictures.network import LETTERS, NO_LETTER, classify
from polydle.reading.pictures.tiles import Tile

_LEAST_CHANCE = 1e-4
_UNLIKELY = 4
_TRUST_IN_A_PART = 0.4
"""With its top hidden, an E looks just like an L."""


class Letters(NamedTuple):
    """What a row's tiles show."""

    costs: Floats
    """By tile and letter. The likeliest costs 0, and on an illegible tile they all do."""
    legible: Mask

    def likeliest(self, alphabet: str) -> str:
        """Each tile's letter, or a space if it has none."""
        pairs = zip(self.costs.argmin(axis=1).tolist(), self.legible.tolist())
        return "".join(alphabet[letter] if legible else " " for letter, legible in pairs)

    def sure(self) -> dict[int, int]:
        """The letter of each tile that could hardly be another, both as indexes."""
        alone = np.count_nonzero(self.costs < _UNLIKELY, axis=1) == 1
        return {at: int(self.costs[at].argmin()) for at in np.flatnonzero(alone).tolist()}


def can_read(alphabet: str) -> bool:
    return all(_base(letter) in LETTERS for letter in alphabet)


def read_letters(rows: list[list[Tile]], alphabet: str) -> list[Letters]:
    """With an alphabet that the model lacks, any ink is a letter and all letters cost nothing."""
    if not can_read(alphabet):
        free = np.zeros((len(rows[0]), len(alphabet)))
        return [Letters(free, np.array([tile.inked for tile in row])) for row in rows]
    tiles = [tile for row in rows for tile in row]
    chances = np.zeros((len(tiles), len(LETTERS)))
    shown = [at for at, tile in enumerate(tiles) if tile.inked and not tile.covered]
    if shown:
        chances[shown] = _chances([tiles[at] for at in shown])
    legible = chances.sum(axis=1) > 0.5
    if "ñ" not in alphabet:
        chances[:, LETTERS.index("n")] += chances[:, LETTERS.index("ñ")]
    chances[~legible] = 0
    costs = -np.log(chances + _LEAST_CHANCE)[:, [LETTERS.index(_base(each)) for each in alphabet]]
    costs -= costs.min(axis=1, keepdims=True)
    costs[[tile.ink.overlaid or tile.cut for tile in tiles]] *= _TRUST_IN_A_PART
    return list(map(Letters, np.split(costs, len(rows)), np.split(legible, len(rows))))


def _base(letter: str) -> str:
    """The model does not tell Ä from A. Where both are letters, the word list does."""
    return letter if letter in LETTERS else unicodedata.normalize("NFD", letter)[0]


def _chances(tiles: list[Tile]) -> Floats:
    """A game writes in capitals or in small letters throughout, which tells I from l."""
    sound = np.array([tile.cell.found and not tile.ink.overlaid for tile in tiles])
    sound |= not sound.any()
    lettering = lettering_of([tile.ink for tile in compress(tiles, sound)])
    glyphs = np.array([glyph_of(tile.ink, lettering, tile.cell.squash) for tile in tiles])
    capitals, small = np.split(classify(glyphs)[:, :NO_LETTER], 2, axis=1)
    in_capitals = capitals[sound].sum() >= small[sound].sum()
    likelier, other = (capitals, small) if in_capitals else (small, capitals)
    chances = likelier + 0.01 * other
    is_letter = (capitals + small).sum(axis=1, keepdims=True)
    scaled: Floats = chances * is_letter / (chances.sum(axis=1, keepdims=True) + 1e-12)
    return scaled

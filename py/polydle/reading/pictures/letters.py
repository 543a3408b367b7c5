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
"""Added to every probability, so that no letter has an infinite cost."""
_UNLIKELY = 4
"""A letter that costs this much or more is not a serious candidate for its tile."""
_TRUST_IN_A_PART = 0.4
"""Scales down the costs of a partly hidden tile. With its top hidden, an E looks like an L."""


class Letters(NamedTuple):
    """The evidence for the letters of one row."""

    costs: Floats
    """The cost of each letter on each tile. The likeliest is 0; on an illegible tile, all are."""
    legible: Mask

    def likeliest(self, alphabet: str) -> str:
        """Return each tile's likeliest letter, with a space for an illegible tile."""
        pairs = zip(self.costs.argmin(axis=1).tolist(), self.legible.tolist())
        return "".join(alphabet[letter] if legible else " " for letter, legible in pairs)

    def sure(self) -> dict[int, int]:
        """Map the position of each unmistakable tile to its letter's index in the alphabet."""
        alone = np.count_nonzero(self.costs < _UNLIKELY, axis=1) == 1
        return {at: int(self.costs[at].argmin()) for at in np.flatnonzero(alone).tolist()}


def can_read(alphabet: str) -> bool:
    """Whether the model knows every letter of an alphabet, ignoring accents."""
    return all(_base(letter) in LETTERS for letter in alphabet)


def read_letters(rows: list[list[Tile]], alphabet: str) -> list[Letters]:
    """Return the evidence for each row's letters.

    If the model does not know the alphabet, any inked tile counts as legible and every cost is 0.
    """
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
    """Return a letter as the model sees it, such as A for Ä. The word list tells those apart."""
    return letter if letter in LETTERS else unicodedata.normalize("NFD", letter)[0]


def _chances(tiles: list[Tile]) -> Floats:
    """Return the probability of each letter on each tile.

    It first decides whether the whole game is in capitals or small letters, which tells I from l.
    """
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

"""Render tiles from open fonts, train the letter model on them, and write it.

PYTHONPATH=py python -m fitting.letters
"""

import argparse
from pathlib import Path
from random import Random

import numpy as np

from fitting.letters.descent import train
from fitting.letters.fonts import families
from fitting.letters.samples import samples
from polydle.reading.pictures import network

_HELD_OUT = ("lato", "rubik")
"""Fonts kept out of training, to measure the model on fonts that it has not seen."""
_FAVOURED = ("libre-franklin", "arimo", "roboto", "clear-sans", "dejavu-sans")
"""Fonts that are drawn twice as often, because most games use them or their look-alikes."""
_TEST_TILES = 8000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tiles", type=int, default=300_000)
    parser.add_argument("--epochs", type=int, default=24)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=network.FILE)
    options = parser.parse_args()

    fonts, chance = families(), Random(options.seed)
    unseen = [fonts.pop(name) for name in _HELD_OUT]
    seen = [*fonts.values(), *(fonts[name] for name in _FAVOURED)]
    glyphs, classes = samples(seen, options.tiles, chance)
    packed = network.pack(train(glyphs, classes, options.epochs, options.seed))
    options.out.write_bytes(packed)
    print(f"Wrote {len(packed):,} bytes to {options.out}")

    for name, group in (("training", seen), ("held-out", unseen)):
        glyphs, classes = samples(group, _TEST_TILES, chance)
        named = network.activations(network.unpack(packed), glyphs)[-1].argmax(axis=1)
        # Ignore case here, because the reader decides that once for the whole picture.
        letters = len(network.LETTERS)
        same_kind = (named == network.NO_LETTER) == (classes == network.NO_LETTER)
        right = np.mean(same_kind & (named % letters == classes % letters))
        print(f"{right:.2%} of new tiles in the {name} fonts are read right")


if __name__ == "__main__":
    main()

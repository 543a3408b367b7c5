"""Makes training data: draws tiles as games do, degrades them as chats do, and takes glyphs."""

import io
from collections.abc import Sequence
from itertools import product
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from polydle.reading.pictures.arrays import Floats, Indices
from polydle.reading.pictures.glyphs import Lettering, glyph_of, ink_of, lettering_of
from polydle.reading.pictures.network import LETTERS, NO_LETTER

_TILES_IN_ROW = 16
_ACCENTED = {"a": "áâãàä", "c": "ç", "e": "éêèë", "i": "íîï", "o": "óôõö", "u": "úûùü"}
_SIGNS = "?!*+=<>«»#%&×·-–"


def samples(families: Sequence[list[Path]], count: int, chance: Random) -> tuple[Floats, Indices]:
    """Return about `count` random glyphs, and the class of each."""
    glyphs, classes = [], []
    for _ in range(count // _TILES_IN_ROW):
        row = _Row(chance.choice(chance.choice(families)), chance)
        classes += [row.draw_tile(at) for at in range(_TILES_IN_ROW)]
        glyphs.append(row.glyphs())
    return np.concatenate(glyphs), np.array(classes)


class _Row:
    """A row of random tiles in one random style. It is gray, since glyphs use only brightness."""

    def __init__(self, font: Path, chance: Random) -> None:
        self._chance = chance
        self._height = chance.randint(32, 56)
        self._width = round(self._height * chance.choice([1, 1, chance.uniform(0.8, 1.8)]))
        self._size = self._height * chance.uniform(0.4, 0.88)
        self._font = ImageFont.truetype(font, self._size, layout_engine=ImageFont.Layout.BASIC)
        self._small = chance.random() < 0.2
        self._marked = chance.random() < 0.25
        self._fill, self._ink = 70, chance.randint(130, 255)
        self._image = Image.new("L", (self._width * _TILES_IN_ROW, self._height), self._fill)

    def draw_tile(self, at: int) -> int:
        """Draw the tile at this position, and return its class."""
        chance = self._chance
        tile = Image.new("L", (self._width, self._height), self._fill)
        pen = ImageDraw.Draw(tile)
        if chance.random() < 0.06:
            self._draw_no_letter(pen)
            kind = NO_LETTER
        else:
            kind = self._draw_letter(pen)
        if self._marked and chance.random() < 0.6:
            self._draw_mark(pen)
        if chance.random() < 0.08:
            self._draw_scribble(pen)
        if chance.random() < 0.06:  # The edge of a toast.
            edge = self._height / 2 - self._size * chance.uniform(0.15, 0.45)
            left = self._width * chance.choice([0, chance.uniform(-0.6, 0.6)])
            pen.rectangle((left, 0, left + self._width, edge), chance.choice([0, 255]))
        self._image.paste(tile, (at * self._width, 0))
        return kind

    def glyphs(self) -> Floats:
        """Return the row's glyphs, each slightly misplaced, as the reader's own would be."""
        chance = self._chance
        tiles = np.split(np.asarray(self._spoiled().convert("RGB")), _TILES_IN_ROW, axis=1)
        inks = [ink_of(tile, np.full(3, float(self._fill))) for tile in tiles]
        x, y, height = lettering_of(inks[: chance.randint(5, 10)])
        glyphs = []
        for ink in inks:
            right, down = (chance.gauss(0, 0.045 * height) for _ in range(2))
            lettering = Lettering(x + right, y + down, height * chance.gauss(1, 0.05))
            glyphs.append(glyph_of(ink, lettering, squash=chance.gauss(1, 0.06)))
        return np.array(glyphs, np.float16)

    def _draw_letter(self, pen: ImageDraw.ImageDraw) -> int:
        letter = written = self._chance.choice(LETTERS)
        if self._chance.random() < 0.2:
            written = self._chance.choice(_ACCENTED.get(letter, letter))
        self._write(pen, written if self._small else written.upper())
        return LETTERS.index(letter) + self._small * len(LETTERS)

    def _write(self, pen: ImageDraw.ImageDraw, text: str) -> None:
        baseline = self._height / 2 + 0.35 * self._size
        pen.text((self._width / 2, baseline), text, self._ink, self._font, anchor="ms")

    def _draw_no_letter(self, pen: ImageDraw.ImageDraw) -> None:
        """Draw something that is not a letter: noise, a sign, an emoji's shading or a toast."""
        chance, width, height = self._chance, self._width, self._height
        kind = chance.random()
        if kind < 0.1:
            for point in product(range(width), range(height)):
                pen.point(point, self._fill + chance.randint(-20, 20))
        elif kind < 0.2:
            self._write(pen, chance.choice(_SIGNS))
        elif kind < 0.35:
            slope = chance.uniform(-60, 60)
            for y in range(height):
                pen.line((0, y, width, y), round(self._fill + slope * (y / height - 0.5)))
        else:
            self._write(pen, chance.choice(LETTERS).upper())
            left, bottom = chance.uniform(-1, 0.3) * width, chance.uniform(0.6, 1.1) * height
            paper, ink = chance.choice([(0, 255), (255, 0)])
            pen.rectangle(
                (left, 0, max(left + width, chance.uniform(0.7, 2) * width), bottom), paper
            )
            message = "".join(chance.choices(LETTERS, k=8))
            font = self._font.font_variant(size=self._size * chance.uniform(0.35, 0.7))
            pen.text((left + 4, bottom - chance.uniform(0.4, 0.9) * height), message, ink, font)

    def _draw_mark(self, pen: ImageDraw.ImageDraw) -> None:
        """Draw the dot or tick that Polydle puts in a tile's top right corner."""
        size = self._height * self._chance.uniform(0.07, 0.14)
        x, y = self._width - size * self._chance.uniform(1.2, 2.4), size * 1.8
        if self._chance.random() < 0.5:
            pen.ellipse((x - size, y - size, x + size, y + size), self._ink)
        else:
            pen.line((x - size, y, x - size / 3, y + size, x + size, y - size), self._ink, 2)

    def _draw_scribble(self, pen: ImageDraw.ImageDraw) -> None:
        """Erase strokes across the letter. The reader ignores a coloured pen, which leaves gaps."""
        for _ in range(self._chance.randint(1, 2)):
            start, end = (self._height * self._chance.uniform(0.2, 0.8) for _ in range(2))
            thickness = round(self._size * self._chance.uniform(0.06, 0.18))
            pen.line((0, start, self._width, end), self._fill, thickness)

    def _spoiled(self) -> Image.Image:
        """Return the row shrunk, and perhaps blurred and saved as a JPEG."""
        chance, image = self._chance, self._image
        scale = min(1, chance.choice([chance.uniform(9, 16), chance.uniform(14, 40)]) / self._size)
        if chance.random() < 0.25:
            image = image.filter(ImageFilter.GaussianBlur(chance.uniform(0.2, 0.6) / scale))
        size = (round(self._width * scale) * _TILES_IN_ROW, round(self._height * scale))
        image = image.resize(size, chance.choice([Image.Resampling.BOX, Image.Resampling.LANCZOS]))
        if chance.random() < 0.5:
            return image
        file = io.BytesIO()
        image.save(file, "JPEG", quality=chance.randint(35, 90))
        return Image.open(file)

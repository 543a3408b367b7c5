"""Draws screenshots of games with Pillow, in its own font, which the letter model never saw.

`png(draw_game(["crane", "moist"], ["hotel"]))` is a file, and `rows_of` the same is its reading.
"""

import io
import struct
import zlib
from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from polydle.words.clues import score


class Theme(NamedTuple):
    page: str
    gray: str
    yellow: str
    green: str
    text: str
    """The colour of a typed letter."""
    empty: str | None = None
    """The fill of an empty tile, if it is not outlined."""
    entry: str | None = None
    """The fill of a typed tile, if it is not outlined."""
    on_gray: str = "#fff"
    on_colour: str = "#fff"
    outline: str = "#888"
    rounding: float = 0


THEMES = {
    "light": Theme("#fff", "#787c7e", "#c9b458", "#6aaa64", "#000", outline="#d3d6da"),
    "dark": Theme("#121213", "#3a3a3c", "#b59f3b", "#538d4e", "#fff", outline="#3a3a3c"),
    "contrast": Theme("#fff", "#787c7e", "#85c0f9", "#f5793a", "#000", outline="#d3d6da"),
    "contrast-dark": Theme("#121213", "#3a3a3c", "#85c0f9", "#f5793a", "#fff", outline="#3a3a3c"),
    "hello-wordl": Theme("#eee", "#a2a2a2", "#e9c601", "#57ac78", "#000", outline="#999"),
    "slate": Theme("#0f172a", "#334155", "#eab308", "#22c55e", "#fff", outline="#475569"),
    "termo": Theme(
        "#6e5c62",
        "#312a2c",
        "#d3ad69",
        "#3aa394",
        "#fff",
        "#615458",
        outline="#4c4347",
        rounding=0.1,
    ),
    "dordle": Theme("#fff", "#fff", "#fc0", "#0c8", "#000", None, None, "#000", "#000", "#000"),
    "quordle": Theme(
        "#fff",
        "#e4e4e7",
        "#fc0",
        "#0c8",
        "#000",
        "#f4f4f5",
        "#d1d5db",
        "#000",
        "#000",
        rounding=0.1,
    ),
    "quordle-contrast": Theme(
        "#1f2937",
        "#374151",
        "#60a5fa",
        "#fb923c",
        "#fff",
        "#111827",
        "#6b7280",
        "#fff",
        "#000",
        rounding=0.1,
    ),
    "octordle": Theme(
        "#181a1b",
        "#555e56",
        "#fd6",
        "#0b3",
        "#fff",
        "#555e56",
        "#333",
        "#fff",
        "#000",
        rounding=0.1,
    ),
}


def rows_of(words, answers):
    return [
        (word, ["-" if answer in words[:turn] else score(word, answer) for answer in answers])
        for turn, word in enumerate(words)
    ]


def draw_game(
    words,
    answers,
    theme="light",
    *,
    tile=(52, 52),
    gap=5,
    across=2,
    typed="",
    turning=None,
    write=str.upper,
    keyboard=True,
    font=None,
    slots=None,
):
    """A game after these guesses. `turning` is the tile of the last row that is turning over.

    `write` gives the text of a letter, and may give none.
    """
    theme, (width, height) = THEMES[theme], tile
    length, slots = len(answers[0]), slots or max(len(answers) + 5, len(words) + 1)
    across = min(across, len(answers))
    board_width, board_height = length * (width + gap) + 2 * gap, slots * (height + gap) + 3 * gap
    size = (across * board_width + 2 * width, -(-len(answers) // across) * board_height + height)
    picture = Image.new("RGB", (size[0], size[1] + (4 * height if keyboard else 0)), theme.page)
    font = font or _font(0.62 * min(tile))
    for number, answer in enumerate(answers):
        down, right = divmod(number, across)
        played = words[: words.index(answer) + 1] if answer in words else words
        for row in range(slots):
            for at in range(length):
                if row < len(played):
                    letter, state = played[row][at], score(played[row], answer)[at]
                elif row == len(words) and answer not in words:
                    letter, state = typed[at : at + 1], "entry"
                else:
                    letter, state = "", "empty"
                last = turning is not None and row == len(words) - 1 and row < len(played)
                if last and at > turning:
                    state = "entry"
                face = _tile(write(letter) if letter else "", state, theme, tile, font)
                if last and at == turning:
                    face = face.resize((width, height // 2))
                x = width + right * board_width + at * (width + gap)
                y = height + down * board_height + row * (height + gap)
                picture.paste(face, (x, y + (height - face.height) // 2))
    if keyboard:
        _draw_keyboard(picture, size[1] + height // 3, height, theme, words, answers[0])
    return picture


def draw_word(picture, word, corner, fill, theme, tile, gap):
    """Adds a row of tiles of one colour, as a finished game reveals an answer."""
    theme, font = THEMES[theme]._replace(green=fill), _font(0.62 * min(tile))
    for at, letter in enumerate(word):
        face = _tile(letter.upper(), "g", theme, tile, font)
        picture.paste(face, (corner[0] + at * (tile[0] + gap), corner[1]))


@cache
def _font(size):
    return ImageFont.load_default(size)


@lru_cache(maxsize=2000)
def _tile(text, state, theme, size, font):
    fill, ink = {
        "b": (theme.gray, theme.on_gray),
        "y": (theme.yellow, theme.on_colour),
        "g": (theme.green, theme.on_colour),
        "entry": (theme.entry, theme.text),
        "empty": (theme.empty, theme.text),
    }[state]
    face = Image.new("RGB", size, theme.page)
    pen = ImageDraw.Draw(face)
    outline = theme.outline if fill is None or theme.gray == theme.page else None
    box = (0, 0, size[0] - 1, size[1] - 1)
    pen.rounded_rectangle(box, theme.rounding * min(size), fill, outline, 1 + size[1] // 40)
    pen.text((size[0] / 2, size[1] / 2 + 0.35 * font.size), text, ink, font, anchor="ms")
    return face


def _draw_keyboard(picture, top, height, theme, words, answer):
    pitch = min(picture.width // 10, height)
    font = _font(0.45 * pitch)
    for row, keys in enumerate(("qwertyuiop", "asdfghjkl", "zxcvbnm")):
        for at, key in enumerate(keys):
            state = "entry" if key not in "".join(words) else "y" if key in answer else "b"
            face = _tile(
                key.upper(), state, theme._replace(entry="#999"), (pitch - 4, height), font
            )
            left = (picture.width - len(keys) * pitch) // 2
            picture.paste(face, (left + at * pitch, top + row * (height + 5)))


def with_toast(picture, box, message="Splendid"):
    picture = picture.copy()
    pen = ImageDraw.Draw(picture)
    light_page = sum(picture.getpixel((0, 0))) > 384
    pen.rounded_rectangle(box, 4, "black" if light_page else "white")
    centre = ((box[0] + box[2]) / 2, (box[1] + box[3]) / 2)
    pen.text(centre, message, "white" if light_page else "black", _font(14), "mm")
    return picture


def png(picture):
    return saved(picture, "PNG")


def saved(picture, format, **options):
    file = io.BytesIO()
    picture.save(file, format, **options)
    return file.getvalue()


def png_claiming(side):
    """A small PNG whose header says that it is a square of this many pixels a side."""
    file = png(Image.new("RGB", (300, 500), "white"))
    header = b"IHDR" + struct.pack(">II", side, side) + file[24:29]
    return file[:12] + header + struct.pack(">I", zlib.crc32(header)) + file[33:]


def heic_start(brand=b"heic"):
    """The first box of an iPhone's photo, followed by padding."""
    return b"\0\0\0\x18ftyp" + brand + b"\0\0\0\0mif1heic" + bytes(200)

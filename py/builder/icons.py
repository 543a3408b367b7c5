"""The icon, four tiles on paper, drawn as SVG and as PNG from one description."""

import io

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from builder.cache import cached_files
from builder.files import SOURCE, Files, read_files

PAPER, GREEN, YELLOW, GRAY = "#f7f3ea", "#2f7d4f", "#e2b33c", "#77726a"

# On a canvas 100 wide. The tiles keep inside the circle that a phone may crop the icon to.
SIDE, RADIUS = 28, 5
TILES = ((20, 20, GREEN), (52, 20, YELLOW), (20, 52, GRAY), (52, 52, GREEN))
PNG_SIZES = (180, 192, 512)


def icon_files() -> Files:
    return cached_files("icons", read_files(SOURCE, "builder/icons.py"), _draw_all)


def _draw_all() -> Files:
    return {"icon.svg": _svg()} | {f"icon-{size}.png": _png(_pixels(size)) for size in PNG_SIZES}


def _svg() -> bytes:
    """The icon for a browser's tab. It has no margin, because a tab gives it few pixels."""
    tiles = "".join(
        f'<rect x="{x}" y="{y}" width="{SIDE}" height="{SIDE}" rx="{RADIUS}" fill="{colour}"/>'
        for x, y, colour in TILES
    )
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="18 18 64 64">{tiles}</svg>'.encode()


def _pixels(size: int) -> NDArray[np.uint8]:
    """The icon as a square of RGB pixels, with smooth edges."""
    pixel = 100 / size
    rows, columns = (np.indices((size, size)) + 0.5) * pixel
    image = np.full((size, size, 3), _rgb(PAPER), dtype=float)
    for x, y, colour in TILES:
        # A rounded square is everything within RADIUS of a smaller square.
        across = np.maximum(abs(columns - x - SIDE / 2) - (SIDE / 2 - RADIUS), 0)
        down = np.maximum(abs(rows - y - SIDE / 2) - (SIDE / 2 - RADIUS), 0)
        cover = np.clip((RADIUS - np.hypot(across, down)) / pixel + 0.5, 0, 1)
        image += cover[..., None] * (_rgb(colour) - image)
    return image.round().astype(np.uint8)


def _rgb(colour: str) -> NDArray[np.uint8]:
    return np.frombuffer(bytes.fromhex(colour[1:]), dtype=np.uint8)


def _png(pixels: NDArray[np.uint8]) -> bytes:
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, "PNG", optimize=True)
    return file.getvalue()

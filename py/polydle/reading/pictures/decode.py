"""Turns a picture's file into pixels, with Pillow. In the browser, the platform does this."""

import io
import warnings

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from polydle.reading.picture_files import (
    LONGEST_SIDE,
    TOO_MANY_PIXELS,
    check_bytes,
    check_pixels,
    refuse_heic,
)
from polydle.reading.pictures.arrays import Pixels
from polydle.words.errors import BadInput

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")


class NotAPicture(BadInput):
    """A file whose format Pillow does not recognise."""


def decode(data: bytes) -> Pixels:
    """Return a picture's first frame: upright, on white, and no longer than `LONGEST_SIDE`."""
    check_bytes(len(data))
    try:
        # Pillow warns of sizes that are refused here anyway, and of odd metadata.
        with warnings.catch_warnings(action="ignore"):
            return _pixels(data)
    except BadInput:
        raise
    except Image.DecompressionBombError:
        raise BadInput(TOO_MANY_PIXELS) from None
    except UnidentifiedImageError:
        refuse_heic(data)
        # Not translated: only the command decodes pictures here.
        raise NotAPicture("That file is damaged, or not a picture such as a PNG or JPEG.") from None
    except Exception as error:  # Each of Pillow's decoders fails in its own ways.
        refuse_heic(data)  # The AVIF decoder tries some HEIC files.
        # Not translated: only the command decodes pictures here.
        raise BadInput("That picture is damaged or cut short.") from error


def _pixels(data: bytes) -> Pixels:
    known = Image.registered_extensions().values()
    with Image.open(io.BytesIO(data), formats=[name for name in _FORMATS if name in known]) as file:
        check_pixels(*file.size)  # So far, Pillow has read only the header.
        image = _opaque(ImageOps.exif_transpose(file))
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.BILINEAR)
    return np.asarray(image)


def _opaque(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # 16-bit gray, which `convert` would clip and not scale.
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    return image.convert("RGB")

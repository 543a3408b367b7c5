"""Files become pixels, whatever their format, and bad ones get a message."""

import numpy as np
import pytest
from drawn import draw_game, heic_start, png, png_claiming, saved
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ExifTags, Image

from polydle.reading.picture_files import (
    HEAD_BYTES,
    LONGEST_SIDE,
    MOST_BYTES,
    check_bytes,
    check_pixels,
    is_binary,
)
from polydle.reading.pictures.decode import decode
from polydle.words.errors import BadInput

PICTURE = draw_game(["crane"], ["hotel"], tile=(20, 20), keyboard=False)


@pytest.mark.parametrize("format", ["PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "AVIF"])
def test_each_format(format):
    assert is_binary(saved(PICTURE, format)[:HEAD_BYTES])
    assert np.abs(decode(saved(PICTURE, format)).astype(int) - PICTURE).mean() < 4


def test_a_picture_is_turned_upright():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    lying = PICTURE.transpose(Image.Transpose.ROTATE_90)
    assert np.array_equal(decode(saved(lying, "PNG", exif=exif)), PICTURE)


@pytest.mark.parametrize(
    ("file", "colour"),
    [
        (png(Image.new("RGBA", (2, 2), (0, 0, 0, 0))), [255, 255, 255]),
        (saved(Image.new("P", (2, 2)), "PNG", transparency=0), [255, 255, 255]),
        (png(Image.new("I;16", (2, 2), 0x8000)), [128, 128, 128]),
        (saved(Image.new("CMYK", (2, 2), (0, 255, 255, 0)), "TIFF"), [255, 0, 0]),
    ],
    ids=["alpha", "palette", "16-bit", "CMYK"],
)
def test_every_kind_of_pixel_becomes_opaque_colour(file, colour):
    assert decode(file).tolist() == [[colour] * 2] * 2


def test_a_big_picture_is_scaled_down():
    assert decode(png(Image.new("L", (2 * LONGEST_SIDE, 20)))).shape == (10, LONGEST_SIDE, 3)


@pytest.mark.parametrize("side", [7100, 11_000, 60_000])
def test_too_many_pixels_are_refused_from_the_header_alone(side):
    with pytest.raises(BadInput, match="over 50 megapixels"):
        decode(png_claiming(side))


def test_the_limits_are_inclusive():
    check_bytes(25_000_000)
    check_pixels(10_000, 5_000)
    with pytest.raises(BadInput, match="50 megapixels"):
        check_pixels(10_000, 5_001)


@pytest.mark.parametrize("brand", [b"heic", b"heix", b"mif1"])
def test_heic_is_named(brand):
    with pytest.raises(BadInput, match="HEIC"):
        decode(heic_start(brand))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("text", ["", "crane bybbg", "BMX bikes are for racing", "GIF89a"])
def test_text_is_not_given_to_a_decoder(text, encoding):
    assert not is_binary(text.encode(encoding))


def test_too_many_bytes_are_refused():
    with pytest.raises(BadInput, match="over 25 MB"):
        decode(png(PICTURE) + bytes(MOST_BYTES))


@settings(max_examples=40, deadline=None, derandomize=True)
@given(format=st.sampled_from(["PNG", "JPEG", "WEBP", "GIF"]), share=st.floats(0, 0.9))
def test_a_file_that_is_cut_short_is_called_damaged(format, share):
    file = saved(PICTURE, format)
    with pytest.raises(BadInput, match="damaged"):
        decode(file[: int(len(file) * share)])

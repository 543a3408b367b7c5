import io

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from polydle.reading.headers import UNKNOWN, check_size, picture_size
from polydle.words.errors import BadInput

SIZE = (301, 47)


def saved(kind, mode="RGB", size=SIZE, **options):
    file = io.BytesIO()
    Image.new(mode, size).save(file, kind, **options)
    return file.getvalue()


FILES = {
    "png": saved("PNG"),
    "jpeg": saved("JPEG"),
    "progressive jpeg": saved("JPEG", progressive=True),
    "jpeg with a thumbnail": saved("JPEG", exif=b"Exif\0\0" + saved("JPEG", size=(8, 8))),
    "gif": saved("GIF"),
    "webp": saved("WEBP"),
    "lossless webp": saved("WEBP", lossless=True),
    "webp with alpha": saved("WEBP", "RGBA"),
    "bmp": saved("BMP"),
    "top-down bmp": saved("BMP")[:22] + (-SIZE[1]).to_bytes(4, "little", signed=True),
    "avif": saved("AVIF"),
}


@pytest.mark.parametrize("name", FILES)
def test_the_size_is_read_from_the_head(name):
    assert picture_size(FILES[name][:2000]) == SIZE


@pytest.mark.parametrize("head", [b"", b"crane bybbg", b"BMX bikes are for racing", b"%PDF-1.7"])
def test_other_files_are_no_pictures(head):
    assert picture_size(head) is None


def test_a_picture_may_not_say_its_size():
    assert picture_size(saved("TIFF")) == picture_size(FILES["jpeg"][:30]) == UNKNOWN


@given(st.sampled_from(list(FILES.values())), st.integers(18, 300), st.binary(max_size=40))
def test_a_damaged_picture_is_still_a_picture(file, cut, tail):
    assert min(picture_size(file[:cut] + tail)) >= 0


def test_limits():
    check_size(25_000_000, (10_000, 5_000))
    with pytest.raises(BadInput, match="25 MB"):
        check_size(25_000_001, SIZE)
    with pytest.raises(BadInput, match="50 megapixels"):
        check_size(100, (10_000, 5_001))


def test_micropython_agrees(micropython):
    heads = [file[:2000] for file in FILES.values()]
    script = "from polydle.reading.headers import picture_size\n"
    script += f"print([picture_size(head) for head in {heads!r}])"
    assert micropython(script) == f"{[SIZE] * len(heads)}\n"

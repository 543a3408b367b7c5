"""Tells a picture and its size from a file's first bytes, so that a huge one is never decoded."""

from __future__ import annotations

from polydle.words.errors import BadInput

MOST_BYTES = 25_000_000
MOST_PIXELS = 50_000_000
TOO_MANY_PIXELS = f"That picture has over {MOST_PIXELS // 10**6} megapixels. Try a smaller copy."
HEAD_BYTES = 512 * 1024
"""Enough of a file to reach the size, which a JPEG keeps behind its thumbnail and profile."""
UNKNOWN = (0, 0)
LONGEST_SIDE = 2048
"""A larger picture is scaled down to this as it is decoded."""

_HEIF_BRANDS = (b"avif", b"avis", b"heic", b"heix", b"hevc", b"mif1", b"msf1")
_BMP_HEADER_SIZES = (12, 40, 52, 56, 64, 108, 124)


def picture_size(head: bytes) -> tuple[int, int] | None:
    """Width and height, `UNKNOWN` if the picture does not say in `head`, or None for no picture."""
    if head.startswith(b"\x89PNG"):
        return _big(head, 16, 4), _big(head, 20, 4)
    if head.startswith(b"\xff\xd8\xff"):
        return _jpeg_size(head)
    if head[:6] in (b"GIF87a", b"GIF89a"):
        return _little(head, 6, 2), _little(head, 8, 2)
    if head.startswith(b"RIFF") and head[8:12] == b"WEBP":
        return _webp_size(head)
    if head.startswith(b"BM") and _little(head, 14, 4) in _BMP_HEADER_SIZES:
        return _bmp_size(head)
    if head[4:8] == b"ftyp" and head[8:12] in _HEIF_BRANDS:
        return _heif_size(head)
    return UNKNOWN if head[:4] in (b"II*\0", b"MM\0*") else None  # TIFF


def check_size(byte_count: int, size: tuple[int, int]) -> None:
    if byte_count > MOST_BYTES:
        raise BadInput(f"That picture is over {MOST_BYTES // 10**6} MB. Try a smaller copy.")
    if size[0] * size[1] > MOST_PIXELS:
        raise BadInput(TOO_MANY_PIXELS)


def _jpeg_size(head: bytes) -> tuple[int, int]:
    """Steps from segment to segment, as a thumbnail inside one has a size of its own."""
    at = 2
    while at + 9 <= len(head) and head[at] == 0xFF:
        marker = head[at + 1]
        if 0xC0 <= marker <= 0xCF and marker not in (0xC4, 0xC8, 0xCC):  # A start of frame.
            return _big(head, at + 7, 2), _big(head, at + 5, 2)
        at += 1 if marker == 0xFF else 2 + _big(head, at + 2, 2)
    return UNKNOWN


def _webp_size(head: bytes) -> tuple[int, int]:
    kind = head[12:16]
    if kind == b"VP8X":
        return _little(head, 24, 3) + 1, _little(head, 27, 3) + 1
    if kind == b"VP8L":
        bits = _little(head, 21, 4)
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    return _little(head, 26, 2) & 0x3FFF, _little(head, 28, 2) & 0x3FFF


def _bmp_size(head: bytes) -> tuple[int, int]:
    if head[14] == 12:
        return _little(head, 18, 2), _little(head, 20, 2)
    height = _little(head, 22, 4)  # It is negative if the rows run from the top.
    return _little(head, 18, 4), min(height, 2**32 - height)


def _heif_size(head: bytes) -> tuple[int, int]:
    """The picture, its tiles and its thumbnail each have an `ispe` box within the `meta` box."""
    at = 0
    while at < len(head) and head[at + 4 : at + 8] != b"meta":
        at += max(8, _big(head, at, 4))
    boxes = head[at : at + _big(head, at, 4)].split(b"\0\0\0\x14ispe")[1:]
    sizes = [(_big(box, 4, 4), _big(box, 8, 4)) for box in boxes]
    return max([UNKNOWN] + sizes, key=lambda size: size[0] * size[1])


def _big(data: bytes, at: int, count: int) -> int:
    return int.from_bytes(data[at : at + count], "big")


def _little(data: bytes, at: int, count: int) -> int:
    return int.from_bytes(data[at : at + count], "little")

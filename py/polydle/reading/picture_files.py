"""The limits on a picture's file, and which files are worth giving to a decoder.

The page and the command share these. The browser or Pillow does all of the parsing.
"""

from __future__ import annotations

from polydle.i18n import _, ngettext
from polydle.words.errors import BadInput

MOST_BYTES = 25_000_000
MOST_PIXELS = 50_000_000
LONGEST_SIDE = 2048
"""A larger picture is scaled down to this many pixels as it is decoded."""
HEAD_BYTES = 4096
"""How much of a file `is_binary` and `refuse_heic` need."""

TOO_MANY_PIXELS = ngettext(
    "That picture has over {count} megapixel. Try a smaller copy.",
    "That picture has over {count} megapixels. Try a smaller copy.",
    MOST_PIXELS // 10**6,
)
_TOO_MANY_BYTES = _("That picture is over {size} MB. Try a smaller copy.", size=MOST_BYTES // 10**6)
_HEIC = _(
    "That picture is in HEIC format, which cannot be opened here. "
    "Save it as a JPEG or a PNG, or take a screenshot of it."
)

_UTF_16_MARKS = (b"\xff\xfe", b"\xfe\xff")
_HEIC_SIGNATURES = (b"ftypheic", b"ftypheix", b"ftyphevc", b"ftypmif1", b"ftypmsf1")


def is_binary(head: bytes) -> bool:
    """Whether a file may be a picture. Every picture has a zero byte, and so has UTF-16 text."""
    return b"\0" in head and head[:2] not in _UTF_16_MARKS


def refuse_heic(head: bytes) -> None:
    """Name the format if a file that would not decode is HEIC, as an iPhone's photos are."""
    if head[4:12] in _HEIC_SIGNATURES:
        raise BadInput(_HEIC)


def check_bytes(count: int) -> None:
    if count > MOST_BYTES:
        raise BadInput(_TOO_MANY_BYTES)


def check_pixels(width: int, height: int) -> None:
    if width * height > MOST_PIXELS:
        raise BadInput(TOO_MANY_PIXELS)

"""Reads a text file, however Windows, a phone or a spreadsheet encoded it."""

import codecs
import re
import sys

from polydle.words.errors import BadInput

_MARKS = (  # UTF-32's little-endian mark starts with UTF-16's, so it comes first.
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(path: str, limit: int, too_long: str) -> str:
    """The text of a file, or of standard input for `-`, refused if it is over `limit` bytes."""
    data = read_bytes(path, limit + 1)
    if len(data) > limit:
        raise BadInput(too_long)
    return decode_text(data, path)


def read_bytes(path: str, most: int) -> bytes:
    try:
        if path == "-":
            return sys.stdin.buffer.read(most)
        with open(path, "rb") as file:
            return file.read(most)
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from None


def decode_text(data: bytes, path: str) -> str:
    for encoding in _encodings(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise BadInput(f"{path} is not text that can be read. Save it as UTF-8.")


def _encodings(data: bytes) -> list[str]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return [encoding]
    if b"\0" in data:  # UTF-16 without a mark: ASCII letters have a zero byte on one side.
        return ["utf-16-le" if data[1::2].count(0) >= data[::2].count(0) else "utf-16-be"]
    # Windows' Western code page reads almost any bytes, and would turn Russian into accents.
    western = not re.search(rb"[\xc0-\xff]{4}", data)
    return ["utf-8-sig", "cp1252"] if western else ["utf-8-sig"]

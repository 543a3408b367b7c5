"""Reads a text file, however Windows, a phone or a spreadsheet encoded it."""

import sys

from polydle.words.decoding import decoded
from polydle.words.errors import BadInput


def read_text(path: str, limit: int, too_long: str) -> str:
    """The text of a file, or of standard input for `-`, refused if it is over `limit` bytes."""
    data = read_bytes(path, limit + 1)
    if len(data) > limit:
        raise BadInput(too_long)
    return decoded(data, path)


def read_bytes(path: str, most: int) -> bytes:
    try:
        if path == "-":
            return sys.stdin.buffer.read(most)
        with open(path, "rb") as file:
            return file.read(most)
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from None

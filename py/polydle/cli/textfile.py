"""Reads a text file, however Windows, a phone or a spreadsheet encoded it."""

import sys

from polydle.words.decoding import decoded_with_remarks
from polydle.words.errors import BadInput


def read_text(path: str, limit: int, too_long: str) -> str:
    """The text of a file, or of standard input for `-`, refused if it is over `limit` bytes."""
    data = read_bytes(path, limit + 1)
    if len(data) > limit:
        raise BadInput(too_long)
    return text_of(data, path)


def text_of(data: bytes, path: str) -> str:
    """A file's bytes as text. Standard error is told if the encoding was a guess."""
    try:
        text, remarks = decoded_with_remarks(data)
    except BadInput as problem:
        raise BadInput(f"{path}: {problem}") from None
    print_remarks(path, remarks)
    return text


def print_remarks(path: str, remarks: list[str]) -> None:
    for remark in remarks:
        print(f"polydle: {path}: {remark}", file=sys.stderr)


def read_bytes(path: str, most: int) -> bytes:
    """Up to `most` bytes of a file, or of standard input for `-`."""
    try:
        if path == "-":
            return sys.stdin.buffer.read(most)
        with open(path, "rb") as file:
            return file.read(most)
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from None

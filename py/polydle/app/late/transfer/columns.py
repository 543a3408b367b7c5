"""Rewrites lines of `a/b/c` so that they are read downwards, which compresses to half the size.

Each field is padded on the left to the width of its column. A line is then written for each
character's place, such as the tens of every result's seconds, with a blank line between columns.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.late.transfer.code import DAMAGED
from polydle.words.errors import BadInput

if TYPE_CHECKING:
    from collections.abc import Generator

_PAD = "/"
"""No field can hold it, since it separates them."""
_MOST_COLUMNS = 10
_WIDEST_FIELD = 100


def to_columns(text: str) -> Generator[float, None, str | None]:
    """Works in short steps. Returns None for a text that `from_columns` would not give back."""
    rows = [line.split("/") for line in text.split("\n")]
    count, columns = max(map(len, rows)), []
    if count > _MOST_COLUMNS or "/\n" in text + "\n":
        return None
    for at in range(count):
        yield 0.0
        fields = [row[at] if at < len(row) else "" for row in rows]
        width = max(1, max(map(len, fields)))
        if width > _WIDEST_FIELD:
            return None
        padded = [_PAD * (width - len(field)) + field for field in fields]
        columns.append("\n".join(_transposed(padded)))
    return "\n\n".join(columns)


def from_columns(text: str) -> Generator[float, None, str]:
    """Undoes `to_columns` in short steps, or raises `BadInput`."""
    blocks = [block.split("\n") for block in text.split("\n\n", _MOST_COLUMNS)]
    lengths = {len(line) for block in blocks for line in block}
    if len(blocks) > _MOST_COLUMNS or len(lengths) > 1:
        raise BadInput(DAMAGED)
    columns = []
    for block in blocks:
        yield 0.0
        columns.append([field.lstrip(_PAD) for field in _transposed(block)])
    return "\n".join(["/".join(row).rstrip("/") for row in zip(*columns)])


def _transposed(lines: list[str]) -> list[str]:
    """The first characters of some equally long lines, then the second, and so on."""
    characters, width = list("".join(lines)), len(lines[0])  # MicroPython cannot stride text.
    return ["".join(characters[at::width]) for at in range(width)]

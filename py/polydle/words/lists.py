"""The text files that `builtin` makes its dictionaries from. It is not for MicroPython."""

from functools import cache
from pathlib import Path

_INSTALLED = Path(__file__).parent / "data"
FOLDER = _INSTALLED if _INSTALLED.is_dir() else Path(__file__).parents[3] / "wordlists"


def read_lines(file_name: str) -> list[str]:
    """The lines of a file of word data, less blank lines and `#` comments."""
    lines = (FOLDER / file_name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def read_pairs(file_name: str) -> dict[str, str]:
    """A file that gives a value beside each word."""
    return dict(line.split() for line in read_lines(file_name))


@cache
def word_list(name: str) -> tuple[str, ...]:
    """One list, in alphabetical order: valid, common, answers, unsure or offensive."""
    return tuple(read_lines(f"{name}.txt"))

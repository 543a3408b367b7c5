"""The text files that `builtin` makes its dictionaries from. It is not for MicroPython."""

from functools import cache
from pathlib import Path

from polydle.words.catalogue import DEFAULT

_INSTALLED = Path(__file__).parent / "data"
FOLDER = _INSTALLED if _INSTALLED.is_dir() else Path(__file__).parents[3] / "wordlists"


def folder_of(id: str) -> Path:
    return FOLDER if id == DEFAULT else FOLDER / id


def read_lines(file_name: str, id: str = DEFAULT) -> list[str]:
    """The lines of a file of word data, less blank lines and `#` comments."""
    lines = (folder_of(id) / file_name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def read_pairs(file_name: str, id: str = DEFAULT) -> dict[str, str]:
    """A file that gives a value beside each word."""
    return dict(line.split() for line in read_lines(file_name, id))


def added_words(id: str) -> list[str]:
    """The words that came after a dictionary's release, in that order and with their accents."""
    has_any = (folder_of(id) / "added.txt").exists()
    return " ".join(read_lines("added.txt", id)).split() if has_any else []


@cache
def word_list(name: str, id: str = DEFAULT) -> tuple[str, ...]:
    """One list, sorted and as it is played: common, answers, unsure, offensive or vulgar.

    The default dictionary also has "valid". The others list those words only with their weights.
    """
    return tuple(word for line in read_lines(f"{name}.txt", id) for word in line.split())

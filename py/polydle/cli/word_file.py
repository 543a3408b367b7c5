"""Reads the files of words that the command is given."""

import sys
from pathlib import Path

from polydle.cli.textfile import read_text
from polydle.reading import answers
from polydle.search.core.checks import well_formed
from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput, quoted
from polydle.words.list_text import MOST_BYTES, cleaned, read_entries
from polydle.words.own import own_dictionary


def read_dictionary(path: str | Path) -> Dictionary:
    """The words of a file, all equally likely. Standard error is told what was skipped."""
    text = _text(path)
    try:
        dictionary, remarks = own_dictionary("own", text)
    except BadInput as problem:
        raise BadInput(f"Cannot use {path}. {problem}") from None
    for remark in remarks:
        print(f"polydle: {path}: {remark}", file=sys.stderr)
    return dictionary


def read_words(path: str | Path, dictionary: Dictionary) -> list[str]:
    """The words of a file, in order and with any repeats. The dictionary need not list them."""
    entries = list(read_entries(dictionary.fold(cleaned(_text(path))))[0])
    for line, word in entries:
        if not dictionary.is_well_formed(word):
            raise BadInput(
                f"Line {line:,} of {path} is not {well_formed(dictionary)}: {quoted(word)}"
            )
    if not entries:
        raise BadInput(f"{path} has no words. It should have one on each line.")
    return [word for _, word in entries]


def read_past(path: str | Path, dictionary: Dictionary) -> tuple[list[str], list[str]]:
    """The used answers in a file, and its entries that are not valid words."""
    text = read_text(str(path), answers.MAX_BYTES, answers.TOO_LONG)
    try:
        return answers.read_answers(text, dictionary)
    except BadInput as problem:
        raise BadInput(f"Cannot use {path}. {problem}") from None


def _text(path: str | Path) -> str:
    return read_text(str(path), MOST_BYTES, f"{path} is over 10 MB, too long for a word list.")

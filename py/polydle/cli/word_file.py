"""Reads the files of words that the command is given."""

from pathlib import Path

from polydle.cli.textfile import print_remarks, read_text
from polydle.reading.answers import read_answers
from polydle.search.core.checks import well_formed
from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput, quoted
from polydle.words.file_limits import MOST_LIST_BYTES, MOST_PAST_BYTES, PAST_TOO_LONG
from polydle.words.list_text import read_entries
from polydle.words.nouns import Word
from polydle.words.own import own_dictionary


def read_dictionary(path: str | Path) -> Dictionary:
    """A dictionary of a file's words, all equally likely. Remarks go to standard error."""
    text = _text(path)
    try:
        dictionary, remarks = own_dictionary("own", text)
    except BadInput as problem:
        raise BadInput(f"Cannot use {path}. {problem}") from None
    print_remarks(str(path), remarks)
    return dictionary


def read_words(path: str | Path, dictionary: Dictionary) -> list[Word]:
    """The words of a file, in order and with any repeats. The dictionary need not list them."""
    as_written, remarks = read_entries(_text(path), dictionary.length)
    entries = [(line, dictionary.fold(text)) for line, text in as_written]
    for line, word in entries:
        if not dictionary.is_well_formed(word):
            raise BadInput(
                f"Line {line:,} of {path} is not {well_formed(dictionary)}: {quoted(word)}"
            )
    if not entries:
        raise BadInput(f"{path} has no words. It should have one on each line.")
    print_remarks(str(path), remarks)
    return [word for _, word in entries]


def read_past(path: str | Path, dictionary: Dictionary) -> list[Word]:
    """The past answers in a file. Remarks on what was left out go to standard error."""
    text = read_text(str(path), MOST_PAST_BYTES, PAST_TOO_LONG)
    try:
        words, remarks = read_answers(text, dictionary)
    except BadInput as problem:
        raise BadInput(f"Cannot use {path}. {problem}") from None
    print_remarks(str(path), remarks)
    return words


def _text(path: str | Path) -> str:
    return read_text(str(path), MOST_LIST_BYTES, f"{path} is over 10 MB, too long for a word list.")

"""Reads a file of words, as an editor, a spreadsheet or a script saved it."""

import csv
import re
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path
from statistics import mode
from typing import NamedTuple

from polydle.cli.textfile import read_text
from polydle.reading import answers
from polydle.search.core.checks import well_formed
from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput, quoted
from polydle.words.packing import build_dictionary
from polydle.words.phrases import counted

_MOST_BYTES = 10_000_000
_SEPARATORS = re.compile(r"[\s,;|\[\]，、،]+")
_QUOTES = "\"'“”‘’„«»"
_NUMBER = re.compile(r"[-+]?[\d.]*\d(e[-+]?\d+)?[.):%]?")
_COMMENT = re.compile(r"(#|//|^\s*```).*")
"""Markdown's fence is among them, as it comes along with a list copied from a chat."""
_BULLETS = ("", "-", "*", "•")
_INVISIBLE = re.compile("[\ufeff\u00ad\u200b\u200e\u200f\u2060\x1a]")
_MOST_TITLE_LINES = 10
_WORD_COLUMN = re.compile(r"(word|answer|solution)s?|guess(es)?")

_TURKISH = {"İ": "i", "I": "ı"}
"""Turkish has a dotted and a dotless I, each with its own capital."""
_FINAL_SIGMA = {"ς": "σ"}


class _Token(NamedTuple):
    line: int
    word: str


def read_dictionary(path: str | Path) -> Dictionary:
    """The words of a file, all equally likely. They give the length and the alphabet."""
    text = _text(path)
    capitals = _TURKISH if "İ" in text or "ı" in text else {}
    # A letter at a time, as `lower` would make two letters of a capital sigma: σ and final ς.
    folded = text.translate({ord(char): capitals.get(char, char.lower()) for char in set(text)})
    try:
        words = _words(_listed(folded))
        return build_dictionary("own", words, folding=capitals | _FINAL_SIGMA)
    except BadInput as problem:
        raise BadInput(f"Cannot use {path}. {problem}") from None


def read_words(path: str | Path, dictionary: Dictionary) -> list[str]:
    """The words of a file, in order and with any repeats. The dictionary need not list them."""
    tokens = _listed(dictionary.fold(_text(path)))
    for line, word in tokens:
        if not dictionary.is_well_formed(word):
            raise BadInput(
                f"Line {line:,} of {path} is not {well_formed(dictionary)}: {quoted(word)}"
            )
    if not tokens:
        raise BadInput(f"{path} has no words. It should have one on each line.")
    return [word for _, word in tokens]


def read_past(path: str | Path, dictionary: Dictionary) -> tuple[list[str], list[str]]:
    """The used answers in a file, and its entries that are not valid words."""
    text = read_text(str(path), answers.MAX_BYTES, answers.TOO_LONG)
    try:
        return answers.read_answers(text, dictionary)
    except BadInput as problem:
        raise BadInput(f"Cannot use {path}. {problem}") from None


def _text(path: str | Path) -> str:
    text = read_text(str(path), _MOST_BYTES, f"{path} is over 10 MB, too long for a word list.")
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


def _listed(text: str) -> list[_Token]:
    """A table's columns of words, if a header names any, and otherwise everything."""
    lines = [_COMMENT.sub("", line) for line in text.splitlines()]
    tokens = list(_tokens(lines, 1))
    usual = _usual_length(tokens)
    for number, line in enumerate(lines[:_MOST_TITLE_LINES], 1):
        delimiter = max(",;\t|", key=line.count)
        names = [cell.strip(_QUOTES + " ") for cell in line.split(delimiter)]
        columns = [at for at, name in enumerate(names) if _WORD_COLUMN.fullmatch(name)]
        # GUESS or WORDS may just be in the list, which the lengths on its line will show.
        if columns and any(name and len(name) != usual for name in names):
            return list(_tokens(_in_columns(lines[number:], delimiter, columns), number + 1))
    return tokens


def _in_columns(lines: list[str], delimiter: str, columns: list[int]) -> Iterator[str]:
    for line in lines:
        try:
            row = next(csv.reader([line], delimiter=delimiter))
        except csv.Error:
            raise BadInput(f"{quoted(line)} is too long to be a row of a table.") from None
        yield " ".join(row[at] for at in columns if at < len(row))


def _tokens(lines: Iterable[str], first_line: int) -> Iterator[_Token]:
    """All but bullets, and numbers such as a rank or a count."""
    for number, line in enumerate(lines, first_line):
        for field in _SEPARATORS.split(line):
            word = field.strip(_QUOTES)
            if word not in _BULLETS and not _NUMBER.fullmatch(word):
                yield _Token(number, word)


def _usual_length(tokens: list[_Token]) -> int:
    return mode(len(word) for _, word in tokens) if tokens else 0


def _words(tokens: list[_Token]) -> list[str]:
    """The words, unless one is at fault, which is then named with its line."""
    words = [word for _, word in tokens]
    usual = _usual_length(tokens)
    # Marks count as letters, for the scripts whose vowel signs do not compose.
    others = {char for char in set("".join(words)) if unicodedata.category(char)[0] not in "LM"}
    for line, word in tokens:
        if others.intersection(word):
            raise BadInput(f"On line {line:,}, {quoted(word)} is not made of letters alone.")
        if len(word) != usual:
            raise BadInput(
                f"The words must all have one length, but on line {line:,}, {quoted(word)} has "
                f"{counted(len(word), 'letter')} where most have {usual}."
            )
    return words

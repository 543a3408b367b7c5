"""Reading the word files that a benchmark is given."""

import codecs
from pathlib import Path

from polydle.words.clues import is_word
from polydle.words.errors import BadInput, quoted

_MOST_BYTES = 1_000_000


def read_words(file: Path) -> list[str]:
    """One word a line, in order and with any repeats. Blank lines and `#` comments are skipped."""
    words = []
    for number, line in enumerate(_text(file).splitlines(), 1):
        word = line.partition("#")[0].strip().lower()
        if word and not is_word(word):
            raise BadInput(f"Line {number} of {file} is not one five-letter word: {quoted(line)}")
        words += [word] if word else []
    if not words:
        raise BadInput(f"{file} has no words. It should have one on each line.")
    return words


def _text(file: Path) -> str:
    try:
        with file.open("rb") as stream:
            data = stream.read(_MOST_BYTES + 1)
    except OSError as problem:
        raise BadInput(f"Cannot read {file}: {problem.strerror}.") from problem
    if len(data) > _MOST_BYTES:
        raise BadInput(f"{file} is over 1 MB, which is too long for a list of five-letter words.")
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as problem:
        raise BadInput(f"{file} is not text in UTF-8 or UTF-16.") from problem

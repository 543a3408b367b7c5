"""Reading the word files that a benchmark is given."""

from pathlib import Path

from polydle.cli.textfile import read_text
from polydle.words.clues import is_word
from polydle.words.errors import BadInput, quoted

_MOST_BYTES = 1_000_000


def read_words(file: Path) -> list[str]:
    """One word a line, in order and with any repeats. Blank lines and `#` comments are skipped."""
    too_long = f"{file} is over 1 MB, which is too long for a list of five-letter words."
    words = []
    for number, line in enumerate(read_text(str(file), _MOST_BYTES, too_long).splitlines(), 1):
        word = line.partition("#")[0].strip().lower()
        if word and not is_word(word):
            raise BadInput(f"Line {number} of {file} is not one five-letter word: {quoted(line)}")
        words += [word] if word else []
    if not words:
        raise BadInput(f"{file} has no words. It should have one on each line.")
    return words

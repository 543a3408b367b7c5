"""Reading the word files that a benchmark is given."""

from pathlib import Path

from polydle.cli.textfile import read_text
from polydle.search.core.checks import well_formed
from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput, quoted

_MOST_BYTES = 1_000_000


def read_words(file: Path, dictionary: Dictionary) -> list[str]:
    """One word a line, in order and with any repeats. Blank lines and `#` comments are skipped."""
    too_long = f"{file} is over 1 MB, which is too long for a list of words."
    words = []
    for number, line in enumerate(read_text(str(file), _MOST_BYTES, too_long).splitlines(), 1):
        word = dictionary.fold(line.partition("#")[0].strip())
        if word and not dictionary.is_well_formed(word):
            raise BadInput(
                f"Line {number} of {file} is not {well_formed(dictionary)}: {quoted(line)}"
            )
        words += [word] if word else []
    if not words:
        raise BadInput(f"{file} has no words. It should have one on each line.")
    return words

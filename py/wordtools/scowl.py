"""SCOWL, which ranks words by level: 10 holds the commonest and 80 the word-game rarities."""

import re
import unicodedata
from pathlib import Path

from polydle.words.errors import BadInput

DEBIAN_FOLDER = Path("/usr/share/dict/scowl")
LAST_LEVEL = 80
ABSENT = 99

# SCOWL ranks a word within its own region, so Australia's SMOKO stands level with SMOKY.
# Wordle is American: any other spelling counts, but as no commoner than VARIANT_LEVEL.
AMERICAN_SPELLINGS = ("english", "american")
VARIANT_LEVEL = 50


def read_levels(folder: Path) -> dict[str, int]:
    """The level of each lower-case word, of any length. Names and abbreviations are left out."""
    levels: dict[str, int] = {}
    for path in folder.glob("*-words.[0-9][0-9]"):
        level = _file_level(path)
        if level <= LAST_LEVEL:
            for word in _plain_words(path):
                levels[word] = min(level, levels.get(word, ABSENT))
    if not levels:
        raise BadInput(f"No SCOWL lists in {folder}. Install Debian's scowl, or give --scowl.")
    return levels


def read_names(folder: Path) -> set[str]:
    """The well-known names of people and places, in lower case."""
    paths = [*folder.glob("*-upper.[0-9][0-9]"), *folder.glob("*-proper-names.[0-9][0-9]")]
    known = [path for path in paths if _file_level(path) <= VARIANT_LEVEL]
    return {name.lower() for path in known for name in _words(path)}


def _file_level(path: Path) -> int:
    """The level of a SCOWL file's words, raised to VARIANT_LEVEL if they are not American."""
    level = int(path.suffix.removeprefix("."))
    is_american = path.stem.partition("-")[0] in AMERICAN_SPELLINGS
    return level if is_american else max(level, VARIANT_LEVEL)


def _plain_words(path: Path) -> list[str]:
    return [word for word in _words(path) if re.fullmatch("[a-z]+", word)]


def _words(path: Path) -> list[str]:
    try:
        text = path.read_text(encoding="utf-8")
    except UnicodeDecodeError:  # SCOWL's own release is Latin-1; Debian converts it.
        text = path.read_text(encoding="latin-1")
    return _fold_accents(text).split()


def _fold_accents(text: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))

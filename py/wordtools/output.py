"""Writes the lists to their files, and guards the two that released puzzles depend on."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from polydle.words.errors import BadInput
from wordtools.lists import Lists

DEALING_FILES = ("common.txt", "answers.txt")
"""The files from which puzzles are dealt. A change to them changes released puzzles."""

# The credit is in the file itself so that it travels with any copy.
_WEIGHTS_HEADER = """\
# word, rarity: Polydle's own estimate of its weight as an answer is 2 ** (-rarity / 12).
# That is derived in part from wordfreq by Robyn Speer, which draws on the freely available SUBTLEX
# lists of Marc Brysbaert et al. and on other corpora. SOURCES.md has the full credits.
"""
_ENGLISH_LICENCE = """\
# Licence: CC BY-SA 4.0, https://creativecommons.org/licenses/by-sa/4.0/
"""
_ROMANCE_LICENCE = """\
# Licence of the words, here and in this folder's other lists: MPL 2.0, https://mozilla.org/MPL/2.0/
# Licence of the rarities: CC BY-SA 4.0, https://creativecommons.org/licenses/by-sa/4.0/
"""


def weights_header(language: str) -> str:
    """The comment that starts a weights.tsv, with its credits and licence."""
    return _WEIGHTS_HEADER + (_ENGLISH_LICENCE if language == "en" else _ROMANCE_LICENCE)


def list_files(lists: Lists, rarities: Mapping[str, int], language: str = "en") -> dict[str, str]:
    """The text of each generated file. Only the weights show a word with its accents."""
    # Weights alone, as wordfreq's author asks that its data not be republished as a table.
    weights = [f"{lists.valid[word].written}\t{rarities[word]}\n" for word in sorted(lists.valid)]
    return {
        "common.txt": _word_lines(lists.common),
        "answers.txt": _word_lines(lists.answers),
        "unsure.txt": _word_lines(word for word, entry in lists.valid.items() if entry.unsure),
        "weights.tsv": weights_header(language) + "".join(weights),
    }


def valid_file(lists: Lists) -> dict[str, str]:
    return {"valid.txt": _word_lines(lists.valid)}


def write_files(texts: Mapping[str, str], folder: Path, *, new_edition: bool = False) -> list[str]:
    """Writes the files that differ, and returns their names.

    Unless it is a `new_edition`, a change to `DEALING_FILES` is refused before anything is written.
    """
    if not new_edition:
        for name in DEALING_FILES:
            _require_same_words(folder / name, texts[name])
    changed = [name for name, text in texts.items() if _current(folder / name) != text]
    for name in changed:
        (folder / name).write_text(texts[name], encoding="utf-8", newline="\n")
    return changed


def _require_same_words(path: Path, text: str) -> None:
    old, new = set(_current(path).split()), set(text.split())
    changes = [f"+{word}" for word in sorted(new - old)] + [
        f"-{word}" for word in sorted(old - new)
    ]
    if changes:
        shown = " ".join(changes[:10]) + (" …" if len(changes) > 10 else "")
        raise BadInput(
            f"{path} would change ({shown}), and with it every released puzzle. "
            "Nothing was written. See Editions in wordlists/SOURCES.md."
        )


def _current(path: Path) -> str:
    return path.read_text(encoding="utf-8") if path.exists() else ""


def _word_lines(words: Iterable[str]) -> str:
    return "".join(f"{word}\n" for word in sorted(words))

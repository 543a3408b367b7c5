"""Chooses the words of each list: a rule first, then the exceptions in wordlists/edits/."""

import re
from collections.abc import Callable, Mapping, Set
from dataclasses import dataclass
from pathlib import Path

from polydle.words.errors import BadInput
from wordtools.forms import Form, form_of
from wordtools.scowl import ABSENT

WORD_LENGTH = 5

# The least frequency, in Zipf tenths, that makes a word common, up to each SCOWL level.
COMMON_THRESHOLDS = {40: 15, 50: 27}


@dataclass(frozen=True)
class Sources:
    scowl_levels: Mapping[str, int]
    npm_words: Set[str]
    zipf_tenths: Callable[[str], int]


@dataclass(frozen=True)
class Entry:
    """What the sources say of one word."""

    level: int
    form: Form
    zipf_tenths: int


@dataclass(frozen=True)
class Lists:
    valid: Mapping[str, Entry]
    common: Set[str]
    answers: Set[str]
    unsure: Set[str]
    offensive: Set[str]


def choose_lists(sources: Sources, folder: Path) -> Lists:
    edits = folder / "edits"
    valid = _valid_words(sources, _read_edit(edits / "valid-added.txt"))

    common = {word for word, entry in valid.items() if is_common(entry)}
    common |= _read_edit(edits / "common-added.txt", among=valid.keys() - common)
    common -= _read_edit(edits / "common-removed.txt", among=common)

    answers = {word for word in common if valid[word].form is Form.BASE}
    answers -= _read_edit(edits / "answers-removed.txt", among=answers)

    unsure = valid.keys() - sources.npm_words
    offensive = _read_edit(folder / "offensive.txt", among=valid.keys())
    return Lists(valid, common, answers, unsure, offensive)


def is_common(entry: Entry) -> bool:
    return any(
        entry.level <= level and entry.zipf_tenths >= least
        for level, least in COMMON_THRESHOLDS.items()
    )


def _valid_words(sources: Sources, added: Set[str]) -> dict[str, Entry]:
    levels = dict.fromkeys([*sources.npm_words, *added], ABSENT) | dict(sources.scowl_levels)
    return {
        word: Entry(level, form_of(word, levels), sources.zipf_tenths(word))
        for word, level in levels.items()
        if len(word) == WORD_LENGTH
    }


def _read_edit(path: Path, among: Set[str] | None = None) -> set[str]:
    """The words of an edit file. One that is not `among` those it could affect is a mistake."""
    lines = path.read_text(encoding="utf-8").splitlines()
    words = {word for line in lines for word in line.partition("#")[0].split()}
    for word in sorted(words):
        if not re.fullmatch("[a-z]" * WORD_LENGTH, word):
            raise BadInput(f"{path.name}: {word} is not five lower-case letters.")
        if among is not None and word not in among:
            raise BadInput(f"{path.name}: {word} is misspelt, or listing it changes nothing.")
    return words

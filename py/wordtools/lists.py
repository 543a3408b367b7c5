"""Chooses the words of each list: a rule first, then the exceptions in its edits/ folder."""

from collections.abc import Mapping, Set
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from polydle.words.catalogue import Listing
from polydle.words.errors import BadInput
from polydle.words.languages import LANGUAGES
from wordtools.forms import Form


@dataclass(frozen=True)
class Entry:
    """What the sources say of one word."""

    written: str
    level: int
    """Its SCOWL level. The lower it is, the better known the word."""
    form: Form
    zipf_tenths: int
    unsure: bool = False
    """Whether other word games may refuse it."""
    shared: bool = False
    """Whether its frequency is partly another word's: a name in English, or else a verb form."""


@dataclass(frozen=True)
class Lists:
    """The word lists of one dictionary."""

    valid: Mapping[str, Entry]
    common: Set[str]
    answers: Set[str]
    offensive: Set[str]


class Recipe(Protocol):
    """The sources and rules of one dictionary."""

    def entries(self, added: Set[str]) -> dict[str, Entry]:
        """The valid words as they are played: those of the sources, and those `added`."""

    def is_common(self, entry: Entry) -> bool: ...

    def is_everyday(self, entry: Entry) -> bool:
        """Whether a common base word is known well enough to be an answer."""

    def features(self, word: str, lists: Lists) -> dict[str, float]:
        """How much a word has of each feature that its weight depends on."""


def choose_lists(listing: Listing, recipe: Recipe, folder: Path) -> Lists:
    """A dictionary's lists: what its recipe gives, with the edits in `folder` applied."""

    def edit(name: str, among: Set[str] | None = None) -> set[str]:
        return _read_edit(folder / name, listing, among)

    valid = recipe.entries(edit("edits/valid-added.txt"))

    common = {word for word, entry in valid.items() if recipe.is_common(entry)}
    common |= edit("edits/common-added.txt", among=valid.keys() - common)
    common -= edit("edits/common-removed.txt", among=common)

    base_words = {word for word in common if valid[word].form is Form.BASE}
    answers = {word for word in base_words if recipe.is_everyday(valid[word])}
    answers |= edit("edits/answers-added.txt", among=common - answers)
    answers -= edit("edits/answers-removed.txt", among=answers)

    return Lists(valid, common, answers, edit("offensive.txt", among=valid.keys()))


def _read_edit(path: Path, listing: Listing, among: Set[str] | None) -> set[str]:
    """The words of an edit file. One that is not `among` those it could affect is an error."""
    language = LANGUAGES[listing.language]
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    words = {word for line in lines for word in line.partition("#")[0].split()}
    for word in sorted(words):
        played = language.folded(word)
        if len(played) != listing.length or not set(played) <= set(language.alphabet):
            raise BadInput(f"{path}: {word} is not {listing.length} lower-case letters.")
        if among is not None and word not in among:
            raise BadInput(f"{path}: {word} is misspelt, or listing it changes nothing.")
    return words

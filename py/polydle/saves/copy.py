"""Data from outside, such as a file, checked before any of it is believed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.game.dealing import Deal, dealing
from polydle.game.game import Game
from polydle.game.puzzle import SEED_PREFIX, Puzzle, known_puzzle
from polydle.saves import device, lists, past, results, reviews, settings
from polydle.saves.formats import Damaged, JsonFormat, Newer
from polydle.saves.games import FINISHED, OPEN
from polydle.saves.lists import OwnList
from polydle.saves.save import FORMAT, Save, decode_save
from polydle.saves.store import ASIDE
from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput

if TYPE_CHECKING:
    from collections.abc import Iterator

_LINES_A_STEP = 50


class Copy:
    def __init__(self, dictionary: Dictionary) -> None:
        self._dictionary = dictionary
        self.settings: dict[str, str] = {}
        self.past: dict[str, str] = {}
        self.reviews: dict[str, str] = {}
        self.results: dict[str, list[str]] = {}
        """The lines of each series."""
        self.finished: list[tuple[Game, Save]] = []
        self.unfinished: list[tuple[Game, Save]] = []
        self.lists: list[OwnList] = []
        self.unchecked: list[tuple[Puzzle, str, str]] = []
        """Games in another dictionary, with their keys and text. They are checked on opening."""
        self.aside: list[tuple[str, str]] = []
        """Text that could not be read, with the key that it had."""

    def reading(self, key: str, text: str) -> Iterator[None]:
        """Adds an entry, in short steps. Raises `Newer` for an unknown kind or mode too."""
        kind, colon, name = key.partition(":")
        if key == settings.KEY:
            self.settings = _texts(settings.FORMAT, text)
        elif key == past.KEY:
            self.past = _texts(past.FORMAT, text)
        elif key == reviews.KEY:
            self.reviews = _texts(reviews.FORMAT, text)
        elif kind + colon == results.PREFIX:
            yield from self._reading_results(_puzzle(f"{name}/{SEED_PREFIX}any"), text)
        elif kind + colon in (OPEN, FINISHED):
            puzzle = _puzzle(name)
            if puzzle.dictionary == self._dictionary.id:
                yield from self._reading_game(puzzle, text, kind + colon == FINISHED)
            else:
                FORMAT.read(text)
                self.unchecked.append((puzzle, key, text))
        elif kind + colon == lists.PREFIX:
            self.lists.append(lists.decode_list(text, name))
        elif kind + colon == ASIDE and "\n" not in key:
            self.aside.append((name.partition(":")[2], text))
        elif key != device.KEY:  # Version 1 exports it, as it does any key.
            raise Newer

    def _reading_results(self, puzzle: Puzzle, text: str) -> Iterator[None]:
        lines = results.FORMAT.body(text).split("\n")[:-1]
        for number, line in enumerate(lines):
            if not puzzle.rules.can_end_in(results.decode_result(line), puzzle.boards):
                raise Damaged
            if number % _LINES_A_STEP == 0:
                yield None
        self.results[puzzle.series] = lines

    def _reading_game(self, puzzle: Puzzle, text: str, finished: bool) -> Iterator[None]:
        """The words must be those that the puzzle deals, and the moves ones that it allows."""
        save = decode_save(text, puzzle, self._dictionary)
        try:
            steps = dealing(puzzle, self._dictionary)
        except BadInput:
            raise Damaged from None
        for step in steps:
            yield None
            if isinstance(step, Deal) and (step.answers, step.openers) != (
                save.answers,
                save.openers,
            ):
                raise Damaged
        for number, word in enumerate(save.moves):
            if save.openers[number : number + 1] not in ([], [word]):
                raise Damaged
            if not self._dictionary.is_valid(word):
                raise Damaged
            if number % _LINES_A_STEP == 0:
                yield None
        game = save.replay(puzzle, self._dictionary)
        if finished and not game.over:
            raise Damaged
        save.serial = 0
        (self.finished if game.over else self.unfinished).append((game, save))


def _texts(stored_as: JsonFormat, text: str) -> dict[str, str]:
    return {name: value for name, value in stored_as.read(text).items() if isinstance(value, str)}


def _puzzle(name: str) -> Puzzle:
    puzzle = known_puzzle(name)
    if puzzle is None:
        raise Newer
    return puzzle

"""A copy of a player's data from outside, such as a file. Each entry is checked as it is added."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.game.dealing import Deal, dealing
from polydle.game.puzzle import SEED_PREFIX, Puzzle, known_puzzle
from polydle.game.result import Result
from polydle.saves import device, friends, lists, past, results, reviews, settings, tables
from polydle.saves.bulk import batches
from polydle.saves.formats import Damaged, JsonFormat, Newer
from polydle.saves.games import FINISHED, OPEN
from polydle.saves.lists import OwnList
from polydle.saves.save import FORMAT, Save, decode_save
from polydle.saves.store import ASIDE
from polydle.words.dictionary import MOST_WORDS, Dictionary
from polydle.words.errors import BadInput

if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

_MOVES_A_STEP = 50


class CheckedGame:
    """A saved game that has passed the checks. Its `result` is None while it is in progress.

    It is held as text, because MicroPython allocates more slowly the more objects are alive.
    """

    def __init__(self, puzzle: Puzzle, text: str, result: Result | None) -> None:
        self.key, self.series = puzzle.key, puzzle.series
        self.text = text
        self.result = result

    def decoded(self, dictionary: Dictionary) -> tuple[Puzzle, Save]:
        puzzle = _puzzle(self.key)
        save = decode_save(self.text, puzzle, dictionary)
        save.serial = 0  # It counted the games of another device.
        return puzzle, save


class Copy:
    def __init__(self, dictionary: Dictionary) -> None:
        self.dictionary = dictionary
        self.settings: dict[str, str] = {}
        self.past: dict[str, str] = {}
        self.reviews: dict[str, str] = {}
        self.results: dict[str, str] = {}
        """The lines of each series, as one text."""
        self.finished: list[CheckedGame] = []
        self.unfinished: list[CheckedGame] = []
        self.lists: list[OwnList] = []
        self.friends: dict[str, tuple[int, str]] = {}
        self.tables: list[tuple[Puzzle, str]] = []
        self.unchecked: list[tuple[Puzzle, str, str]] = []
        """Games in another dictionary, with their keys and text. Only it can check their words."""
        self.aside: list[tuple[str, str]] = []
        """Text that could not be read, with the key that it had."""

    def reading(self, key: str, text: str) -> Generator[int, None, None]:
        """Checks and adds an entry, in short steps that yield how many characters each checked.

        Raises `Damaged`, or `Newer`, which also covers a kind of entry or a mode unknown here.
        """
        kind, colon, name = key.partition(":")
        if key == settings.KEY:
            self.settings = _texts(settings.FORMAT, text)
        elif key == past.KEY:
            self.past = _past_answers(text)
        elif key == reviews.KEY:
            self.reviews = _texts(reviews.FORMAT, text)
        elif key == friends.KEY:
            self.friends = friends.decode(text)
        elif kind + colon == tables.PREFIX:
            tables.decode(text, _puzzle(name))
            self.tables.append((_puzzle(name), text))
        elif kind + colon == results.PREFIX:
            yield from self._reading_results(_puzzle(f"{name}/{SEED_PREFIX}any"), text)
        elif kind + colon in (OPEN, FINISHED):
            puzzle = _puzzle(name)
            if puzzle.dictionary == self.dictionary.id:
                yield from self._reading_game(puzzle, text, kind + colon == FINISHED)
            else:
                FORMAT.read(text)
                self.unchecked.append((puzzle, key, text))
        elif kind + colon == lists.PREFIX:
            self.lists.append(lists.decode_list(text, name))
        elif kind + colon == ASIDE and "\n" not in key:
            self.aside.append((name.partition(":")[2], text))
        elif key != device.KEY:  # The first release put it in exports. It is ignored.
            raise Newer

    def _reading_results(self, puzzle: Puzzle, text: str) -> Iterator[int]:
        """Each result must be one that a game of this mode and size could end in."""
        body = results.FORMAT.body(text)
        if "\n\n" in text:
            raise Damaged
        for lines in batches(body, "\n"):
            for line in lines:
                if not puzzle.rules.can_end_in(results.decode_result(line), puzzle.boards):
                    raise Damaged
            yield sum(map(len, lines))
        self.results[puzzle.series] = body

    def _reading_game(self, puzzle: Puzzle, text: str, finished: bool) -> Iterator[int]:
        """The words must be those that the puzzle deals, and the moves ones that it allows."""
        save = decode_save(text, puzzle, self.dictionary)
        try:
            steps = dealing(puzzle, self.dictionary)
        except BadInput:
            raise Damaged from None
        for step in steps:
            yield 0
            if isinstance(step, Deal) and not _is_dealt_so(save, step):
                raise Damaged
        if save.moves[: len(save.openers)] != save.openers[: len(save.moves)]:
            raise Damaged
        for start in range(0, len(save.moves), _MOVES_A_STEP):
            words = save.moves[start : start + _MOVES_A_STEP]
            if not all(self.dictionary.is_valid(word) or word in save.answers for word in words):
                raise Damaged
            yield sum(map(len, words))
        game = yield from save.replaying(puzzle, self.dictionary)
        if finished and not game.over:
            raise Damaged
        checked = CheckedGame(puzzle, text, save.result(game))
        (self.finished if game.over else self.unfinished).append(checked)


def _is_dealt_so(save: Save, deal: Deal) -> bool:
    return (save.answers, save.openers) == (deal.answers, deal.openers)


def _texts(stored_as: JsonFormat, text: str) -> dict[str, str]:
    return {name: value for name, value in stored_as.read(text).items() if isinstance(value, str)}


def _past_answers(text: str) -> dict[str, str]:
    """Each dictionary's past answers. There cannot be more than any dictionary has words."""
    answers = _texts(past.FORMAT, text)
    if any(words.count(" ") >= MOST_WORDS for words in answers.values()):
        raise Damaged
    return answers


def _puzzle(name: str) -> Puzzle:
    puzzle = known_puzzle(name)
    if puzzle is None:
        raise Newer
    return puzzle

"""The saved games, unfinished and finished."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.game.puzzle import Puzzle, known_puzzle, known_puzzles
from polydle.i18n import _
from polydle.saves.formats import Unreadable
from polydle.saves.save import Save, age_rank, decode_save, unaided_time
from polydle.saves.steps import outcome
from polydle.saves.store import Store
from polydle.words.dictionary import Dictionary

if TYPE_CHECKING:
    from collections.abc import Callable, Generator

OPEN, FINISHED = "game:", "done:"
KEPT_GAMES = 400
KEPT_CHARACTERS = 1_000_000
"""Past either limit the oldest finished games lose their moves, never their results."""


class Games:
    """The games of one dictionary. A key says whether its game is over, so listing reads none."""

    def __init__(self, store: Store, dictionary: Dictionary, now: Callable[[], int]) -> None:
        self._store = store
        self._dictionary = dictionary
        self._now = now
        self._listed: tuple[list[str], list[Puzzle]] = ([], [])
        """The last unfinished games, by name and parsed. A screen asks for them several times."""

    def text(self, puzzle: Puzzle) -> str | None:
        """The stored game, undecoded. Comparing it is a cheap way to notice another tab's move."""
        return self._store.get(FINISHED + puzzle.key) or self._store.get(OPEN + puzzle.key)

    def load(self, puzzle: Puzzle) -> Save | None:
        """The puzzle's save. None if there is none to read, or it is of another dictionary."""
        if puzzle.dictionary != self._dictionary.id:
            return None
        return self._read(FINISHED, puzzle) or self._read(OPEN, puzzle)

    def is_finished(self, puzzle: Puzzle) -> bool:
        return self._store.get(FINISHED + puzzle.key) is not None

    def is_newer(self, puzzle: Puzzle) -> bool:
        """Whether `load` has found a later release's save of this puzzle."""
        return any(self._store.is_newer(shelf + puzzle.key) for shelf in (FINISHED, OPEN))

    def unfinished(self) -> list[Puzzle]:
        finished = set(self._store.names(FINISHED))
        names = [name for name in self._store.names(OPEN) if name not in finished]
        if names != self._listed[0]:
            self._listed = (names, known_puzzles(names))
        return list(self._listed[1])

    def keep(self, puzzle: Puzzle, save: Save) -> None:
        """Stores an unfinished game. If it waits for room, it is merged with moves stored since."""
        key = OPEN + puzzle.key
        seen, text = self._store.get(key), save.encode()

        def change(stored: str | None) -> str:
            if stored is None or stored == seen:
                return text
            theirs = decode_save(stored, puzzle, self._dictionary)
            return theirs.merged(save, puzzle.rules.timed, self._now()).encode()

        self._store.update(key, "game", change)

    def finish(self, puzzle: Puzzle, save: Save) -> None:
        """Stores a finished game in place of the unfinished one. The first finish stands."""
        text = save.encode()
        key, replaces = FINISHED + puzzle.key, OPEN + puzzle.key
        self._store.update(key, "game", lambda stored: stored or text, replaces)

    def delete(self, puzzle: Puzzle) -> None:
        """Forgets an unfinished game."""
        self._store.remove(OPEN + puzzle.key)

    def trim(self) -> None:
        """Drops the oldest finished games if either limit is passed, down to 3/4 of both."""
        outcome(self.trimming())

    def trimming(self) -> Generator[int, None, None]:
        """Does `trim` in short steps."""
        names = self._store.names(FINISHED)
        texts = []
        for name in names:
            texts.append(self._store.get(FINISHED + name) or "")
            yield 0
        count, size = len(texts), sum(map(len, texts))
        if count <= KEPT_GAMES and size <= KEPT_CHARACTERS:
            return
        for name, text in (yield from _oldest_first(names, texts)):
            if count <= KEPT_GAMES * 3 // 4 and size <= KEPT_CHARACTERS * 3 // 4:
                return
            self._store.remove(FINISHED + name)
            self._store.remove(OPEN + name)  # The first release's import could leave one behind.
            count, size = count - 1, size - len(text)
            yield 0

    def _read(self, shelf: str, puzzle: Puzzle) -> Save | None:
        def decode(text: str) -> Save:
            return decode_save(text, puzzle, self._dictionary)

        # Translators: {title} is a mode and its number of boards, such as "Classic 4".
        failure = _("Your saved game of {title} could not be read.", title=puzzle.title())
        return self._store.read(shelf + puzzle.key, decode, failure)


def _oldest_first(
    names: list[str], texts: list[str]
) -> Generator[int, None, list[tuple[str, str]]]:
    """Returns the names and texts that may be dropped, by age.

    It leaves out unreadable games, and the fastest race of each series, for the sake of its splits.
    """
    ranked = []
    fastest: dict[str, tuple[int, str]] = {}
    for name, text in zip(names, texts):
        yield 0
        puzzle = known_puzzle(name)
        if puzzle is None:
            continue
        try:
            time = unaided_time(text) if puzzle.rules.timed and not puzzle.is_made else None
            ranked.append((age_rank(text), name, text))
        except Unreadable:
            continue
        if time is not None:
            fastest[puzzle.series] = min((time, name), fastest.get(puzzle.series, (time, name)))
    kept = {name for _time, name in fastest.values()}
    return [(name, text) for _rank, name, text in sorted(ranked) if name not in kept]

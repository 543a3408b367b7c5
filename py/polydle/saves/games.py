"""The saved games, unfinished and finished."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.game.puzzle import Puzzle, known_puzzles
from polydle.saves.formats import Unreadable
from polydle.saves.save import Save, age_rank, decode_save
from polydle.saves.store import Store
from polydle.words.dictionary import Dictionary

if TYPE_CHECKING:
    from collections.abc import Callable

OPEN, FINISHED = "game:", "done:"
KEPT_GAMES = 400
KEPT_CHARACTERS = 1_000_000
"""Past either limit the oldest finished games lose their moves, never their results."""


class Games:
    """Unfinished and finished games have different keys, so that listing them reads neither."""

    def __init__(self, store: Store, dictionary: Dictionary, now: Callable[[], int]) -> None:
        self._store = store
        self._dictionary = dictionary
        self._now = now

    def text(self, puzzle: Puzzle) -> str | None:
        """What is stored now, undecoded: a cheap way to notice another tab's move."""
        return self._store.get(FINISHED + puzzle.key) or self._store.get(OPEN + puzzle.key)

    def load(self, puzzle: Puzzle) -> Save | None:
        """A save can be read only with its own dictionary."""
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
        return known_puzzles([name for name in self._store.names(OPEN) if name not in finished])

    def keep(self, puzzle: Puzzle, save: Save) -> None:
        """Stores an unfinished game. Should it have to wait, moves stored meanwhile are kept."""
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

    def add_challenge(self, puzzle: Puzzle, code: str) -> None:
        """Keeps a friend's game with a finished one."""
        save = self._read(FINISHED, puzzle)
        if save:
            save.challenge = code
            text = save.encode()
            self._store.update(FINISHED + puzzle.key, "challenge", lambda _stored: text)

    def delete(self, puzzle: Puzzle) -> None:
        """Forgets an unfinished game."""
        self._store.remove(OPEN + puzzle.key)

    def trim(self) -> None:
        """Drops the oldest finished games, a quarter of the allowance at a time."""
        names = self._store.names(FINISHED)
        texts = {name: self._store.get(FINISHED + name) or "" for name in names}
        count, size = len(texts), sum([len(text) for text in texts.values()])
        if count <= KEPT_GAMES and size <= KEPT_CHARACTERS:
            return
        for name in _oldest_first(texts):
            if count <= KEPT_GAMES * 3 // 4 and size <= KEPT_CHARACTERS * 3 // 4:
                return
            self._store.remove(FINISHED + name)
            self._store.remove(OPEN + name)  # Version 1's import could leave one behind.
            count, size = count - 1, size - len(texts[name])

    def _read(self, shelf: str, puzzle: Puzzle) -> Save | None:
        def decode(text: str) -> Save:
            return decode_save(text, puzzle, self._dictionary)

        return self._store.read(shelf + puzzle.key, decode, f"Your saved {puzzle.title()} game")


def _oldest_first(texts: dict[str, str]) -> list[str]:
    """What this release cannot read, or has no mode for, is left out and so never dropped."""
    ranked = []
    for puzzle in known_puzzles(list(texts)):
        try:
            ranked.append((age_rank(texts[puzzle.key]), puzzle.key))
        except Unreadable:
            continue
    return [name for _, name in sorted(ranked)]

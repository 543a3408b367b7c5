"""Saved games. A save is a replay: the answers, the moves and the clock."""

from __future__ import annotations

import json

from polydle.app.vault import VERSION, Unreadable, Vault, versioned_object
from polydle.game.puzzle import Puzzle, parse_puzzle
from polydle.words.clues import LENGTH
from polydle.words.errors import BadInput

OPEN, FINISHED = "game:", "done:"
KEPT_GAMES = 400
KEPT_CHARACTERS = 1_000_000
"""Past either limit the oldest finished games lose their moves, never their results."""


class Save:
    """The clock had run for `elapsed` ms at the wall time `at`, which is 0 until it starts."""

    def __init__(
        self,
        answers: list[str],
        opener: str,
        moves: list[str],
        elapsed: int = 0,
        at: int = 0,
        hints: int = 0,
    ) -> None:
        self.answers = answers
        self.opener = opener
        self.moves = moves
        self.elapsed = elapsed
        self.at = at
        self.hints = hints

    def encode(self) -> str:
        return json.dumps(
            {
                "version": VERSION,
                "answers": " ".join(self.answers),
                "opener": self.opener,
                "moves": " ".join(self.moves),
                "elapsed": self.elapsed,
                "at": self.at,
                "hints": self.hints,
            }
        )

    def merged(self, other: Save) -> Save:
        """Every move of both, ours first, on the clock that started first."""
        if other.answers != self.answers:
            return self
        ours = set(self.moves)
        moves = self.moves + [word for word in other.moves if word not in ours]
        running = [save for save in (self, other) if save.at]
        at = max(self.at, other.at)
        elapsed = max([0] + [save.elapsed + at - save.at for save in running])
        return Save(self.answers, self.opener, moves, elapsed, at, max(self.hints, other.hints))


def decode_save(text: str, puzzle: Puzzle) -> Save:
    data = versioned_object(text)
    answers, opener, moves = [_words(data.get(name)) for name in ("answers", "opener", "moves")]
    elapsed, at, hints = [_count(data.get(name)) for name in ("elapsed", "at", "hints")]
    if not len(answers) == len(set(answers)) == puzzle.boards:
        raise Unreadable
    if len(opener) != int(puzzle.mode.chained):
        raise Unreadable
    return Save(answers, "".join(opener), moves, elapsed, at, hints)


def _words(text: object) -> list[str]:
    """Words, checked in bulk because there may be thousands."""
    if not isinstance(text, str):
        raise Unreadable
    words = text.split()
    letters = "".join(words).encode()
    well_formed = letters.isalpha() and letters.islower() and set(map(len, words)) == {LENGTH}
    if words and not well_formed:
        raise Unreadable
    return words


def _count(number: object) -> int:
    if type(number) is not int or not 0 <= number < 10**15:
        raise Unreadable
    return number


class Saves:
    """Open and finished games have different keys, so that listing them reads neither."""

    def __init__(self, vault: Vault) -> None:
        self._vault = vault

    def text(self, puzzle: Puzzle) -> str | None:
        """What is stored now, undecoded: a cheap way to notice another tab's move."""
        return self._vault.get(FINISHED + puzzle.key) or self._vault.get(OPEN + puzzle.key)

    def load(self, puzzle: Puzzle) -> Save | None:
        for key in (FINISHED + puzzle.key, OPEN + puzzle.key):
            text = self._vault.get(key)
            try:
                if text is not None:
                    return decode_save(text, puzzle)
            except Unreadable as problem:
                self._vault.set_aside(key, f"Your saved {puzzle.title()} game", problem)
        return None

    def store(self, puzzle: Puzzle, text: str, finished: bool) -> None:
        if self._vault.set((FINISHED if finished else OPEN) + puzzle.key, text) and finished:
            self._vault.remove(OPEN + puzzle.key)

    def puzzles(self, shelf: str, ending: str = "") -> list[Puzzle]:
        """The open or the finished games, or just those whose key ends a certain way."""
        found = []
        for name in self._vault.names(shelf):
            try:
                found += [parse_puzzle(name)] if name.endswith(ending) else []
            except BadInput:
                continue  # A newer release may have modes that this one lacks.
        return found

    def prune(self) -> None:
        """Drops the oldest finished games, a quarter of the allowance at a time."""
        texts = {
            name: self._vault.get(FINISHED + name) or "" for name in self._vault.names(FINISHED)
        }
        size = sum([len(text) for text in texts.values()])
        if len(texts) <= KEPT_GAMES and size <= KEPT_CHARACTERS:
            return
        count = len(texts)
        for _, name in sorted(_by_age(texts)):
            if count <= KEPT_GAMES * 3 // 4 and size <= KEPT_CHARACTERS * 3 // 4:
                return
            self._vault.remove(FINISHED + name)
            count, size = count - 1, size - len(texts[name])


def _by_age(texts: dict[str, str]) -> list[tuple[int, str]]:
    """When each game ended. What cannot be read is left out, and so is never dropped."""
    ages = []
    for name, text in texts.items():
        try:
            ages.append((_count(versioned_object(text).get("at")), name))
        except Unreadable:
            continue
    return ages

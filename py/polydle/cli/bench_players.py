"""The solvers under test. A player is a generator: it yields guesses and is sent only clues."""

from collections.abc import Callable, Collection, Generator
from typing import Any, TypeAlias

from polydle.search.arrays import finish
from polydle.search.fewest.effort import Effort
from polydle.search.position import Position
from polydle.search.ranking import rank
from polydle.words.clues import GREEN, SKIPPED, score
from polydle.words.dictionary import Dictionary
from polydle.words.nouns import Clue, Word, WordSet

Clues: TypeAlias = tuple[Clue, ...]
Player: TypeAlias = Generator[Word, Clues, None]
Advise: TypeAlias = Callable[[list[WordSet]], list[dict[str, Any]]]
"""Gives suggestions, from the words left on each open board."""


def play(player: Player, answers: list[Word]) -> list[Word]:
    """The guesses of one game, which ends when every board is solved or the player gives up."""
    guesses: list[Word] = []
    try:
        guesses.append(next(player))
        while not set(answers) <= set(guesses):
            earlier = set(guesses[:-1])
            clues = [SKIPPED if word in earlier else score(guesses[-1], word) for word in answers]
            guesses.append(player.send(tuple(clues)))
    except StopIteration:
        pass
    return guesses


def searching(
    start: Position, strategy: str, opener: Word | None, effort: Callable[[Position], Effort]
) -> Callable[[], Player]:
    """Makes players that take Best's or Fewest's top suggestion. They share what is searched."""
    moves: dict[tuple[Clues, ...], Word] = {(): opener} if opener else {}

    def player() -> Player:
        position = start
        seen: tuple[Clues, ...] = ()
        while position.open_boards:
            if seen not in moves:
                ranking = finish(rank(position, strategy, limit=1, effort=effort(position)))
                moves[seen] = ranking[0]["word"]
            clues = yield moves[seen]
            position = position.after(moves[seen], clues)
            seen = (*seen, clues)

    return player


def without_search(
    dictionary: Dictionary,
    advise: Advise,
    boards: int,
    known: Collection[Word],
    opener: Word | None,
) -> Callable[[], Player]:
    """Makes players that take Quick's or the stand-in's top suggestion.

    Either suggests only words that fit, and so always obeys hard mode.
    """
    closing = (SKIPPED, GREEN * dictionary.length)
    everything = dictionary.set_of(known) if known else dictionary.everything
    moves: dict[tuple[Clues, ...], Word] = {(): opener} if opener else {}

    def player() -> Player:
        left = [everything] * boards
        seen: tuple[Clues, ...] = ()
        while any(left):
            if seen not in moves:
                moves[seen] = advise(list(filter(None, left)))[0]["word"]
            clues = yield moves[seen]
            left = [
                0 if clue in closing else words & dictionary.fitting(moves[seen], clue)
                for words, clue in zip(left, clues, strict=True)
            ]
            seen = (*seen, clues)

    return player

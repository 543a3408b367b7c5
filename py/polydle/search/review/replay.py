"""Reviews a game guess by guess, and then plays the same puzzle as the solver would."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from polydle.protocol import (
    Judgement,
    ReviewReply,
    ReviewRow,
    RivalMove,
    RivalReply,
    Row,
    Suggestion,
)
from polydle.search import ranking
from polydle.search.core.arrays import Indices, Work
from polydle.search.core.patterns import clue_of
from polydle.search.core.position import CLOSED, Position
from polydle.search.review.judge import luck, skill
from polydle.words.clues import GREEN, SKIPPED
from polydle.words.errors import BadInput

_EVERY_BOARD = 100
"""With more boards open than this, a row lists only the first that changed."""
_REMEMBERED = 8


@dataclass(frozen=True)
class Transcript:
    """What was played. `protocol.ReviewRequest` describes the fields."""

    rows: Sequence[Row]
    answers: Sequence[str]
    guesses: Sequence[str]
    void: Sequence[str]
    opener: Sequence[str]
    first: Sequence[Suggestion]


def review(start: Position, transcript: Transcript) -> Iterator[ReviewReply | None]:
    """A `row` reply for each guess, then a `rival` reply for each of the solver's own."""
    solver = _Solver(transcript.first)
    void, opener = transcript.void, transcript.opener
    rows: Iterable[Row] = transcript.rows
    if transcript.answers:
        hidden = _Answers(start, transcript.answers)
        rows = ((guess, hidden.clues(guess)) for guess in transcript.guesses)
    yield {"start": int(_counts(start).sum()), "done": False}
    position = start
    for guess, clues in rows:
        after = position if guess in void else position.after(guess, clues)
        row = _row(guess, position, after, clues, guess not in void)
        if position.open_boards and guess not in opener:
            row = {**row, **(yield from _judgement(position, guess, solver))}
            if guess not in void and SKIPPED not in _open(position, clues):
                row["luck"] = luck(position, guess, clues)
        yield {"row": row, "done": False}
        position = after
    answers = transcript.answers or _deduced(transcript.rows, position)
    if answers:
        yield from _rival(start, _Answers(start, answers), opener, solver)
    yield {"done": True}


class _Answers:
    """The hidden answers. Only their clues ever reach the solver."""

    def __init__(self, start: Position, answers: Sequence[str]) -> None:
        pool = start.pool
        if len(answers) != len(start.boards) or not all(word in pool.index for word in answers):
            raise BadInput("This game's answers are not all in the word list.")
        self._scorer = pool.scorer
        self._answers = np.array([pool.index[word] for word in answers])

    def clues(self, guess: str) -> list[str]:
        patterns = self._scorer.patterns(guess, self._answers).tolist()
        return [clue_of(pattern, len(guess)) for pattern in patterns]


class _Solver:
    """Remembers its early moves: they are the slow ones, and its own game may repeat them."""

    def __init__(self, first: Sequence[Suggestion]) -> None:
        self._moves: dict[tuple[str, ...], Suggestion | None] = {(): first[0]} if first else {}

    def move(self, position: Position) -> Work[Suggestion | None]:
        if position.guesses in self._moves:
            return self._moves[position.guesses]
        found = yield from ranking.rank(position, limit=1)
        move = found[0] if found else None
        if len(position.guesses) < _REMEMBERED:
            self._moves[position.guesses] = move
        return move


def _judgement(position: Position, guess: str, solver: _Solver) -> Work[Judgement]:
    """What can be said of a guess without seeing its colours."""
    best = yield from solver.move(position)
    if best is None:
        return {}
    played = best if guess == best["word"] else (yield from ranking.assess(position, guess))
    judgement = Judgement(skill=skill(played, best), best=best["word"], fits=played["candidate"])
    certain = np.flatnonzero(_counts(position) == 1)
    if len(certain) and played["win"] < 1:
        board = int(certain[0])
        (word,) = position.candidates(board)
        judgement["missed"] = (board, word)
    return judgement


def _row(
    guess: str, before: Position, after: Position, clues: Sequence[str], counted: bool
) -> ReviewRow:
    """How far a guess got: the words left in all, and on each board that was open."""
    was, now = _counts(before), _counts(after)
    listed = np.flatnonzero(was if before.open_boards <= _EVERY_BOARD else was != now)
    boards = [
        (board, int(was[board]), int(now[board]), counted and clues[board] == _won(guess))
        for board in listed[:_EVERY_BOARD].tolist()
    ]
    return {"word": guess, "before": int(was.sum()), "after": int(now.sum()), "boards": boards}


def _rival(
    position: Position, hidden: _Answers, opener: Sequence[str], solver: _Solver
) -> Iterator[RivalReply | None]:
    given = list(opener)
    while position.open_boards:
        if given:
            guess = given.pop()
        elif move := (yield from solver.move(position)):
            guess = move["word"]
        else:
            return
        clues = hidden.clues(guess)
        position = position.after(guess, clues)
        solved = clues.index(_won(guess)) if _won(guess) in clues else None
        left = int(_counts(position).sum())
        yield {
            "rival": RivalMove(word=guess, after=left, solved=solved, clue=clues[0]),
            "done": False,
        }


def _deduced(rows: Sequence[Row], end: Position) -> list[str]:
    """A sheet's answers, if every board is solved by a word that we know or has one word left."""
    answers = []
    for board in range(len(end.boards)):
        words = [guess for guess, clues in rows if clues[board] == _won(guess)][:1]
        words = words or list(end.candidates(board))
        if len(words) != 1 or words[0] not in end.pool.index:
            return []
        answers += words
    return answers


def _won(guess: str) -> str:
    return GREEN * len(guess)


def _open(position: Position, clues: Sequence[str]) -> list[str]:
    return [clues[board] for board in np.flatnonzero(position.boards != CLOSED).tolist()]


def _counts(position: Position) -> Indices:
    """The words left on each board, which is none once it is closed."""
    return np.append(position.sizes, 0)[position.boards]

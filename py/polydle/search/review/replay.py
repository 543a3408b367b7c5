"""Reviews a game guess by guess, and then plays the same puzzle as the solver would."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from polydle.i18n import _
from polydle.protocol import (
    Judgement,
    Mistake,
    ReviewReply,
    ReviewRow,
    RivalMove,
    RivalReply,
    RowReply,
    Suggestion,
)
from polydle.search.core.arrays import Indices, Work
from polydle.search.core.patterns import clue_of
from polydle.search.core.position import CLOSED, Position
from polydle.search.review import figures
from polydle.search.review.judge import luck, skill
from polydle.search.review.lesson import COSTLY, Teacher, harm
from polydle.search.review.mistakes import diagnose, refusal
from polydle.search.review.moment import Moment, likely
from polydle.words.clues import GREEN, SKIPPED
from polydle.words.errors import BadInput
from polydle.words.nouns import Clue, Row, Turn, Word

_EVERY_BOARD = 100
"""With more boards open than this, a row lists only the first that changed."""
_REMEMBERED = 8
"""For how many turns the solver's moves are remembered."""


@dataclass(frozen=True)
class Transcript:
    """What was played. `protocol.ReviewRequest` describes the fields."""

    rows: Sequence[Row]
    answers: Sequence[Word]
    guesses: Sequence[Word]
    void: Sequence[Word]
    opener: Sequence[Word]
    first_word: Word | None
    in_sequence: bool = False
    what_if: bool = False
    no_rival: bool = False

    def visible(self, position: Position) -> Position:
        """The position as the player saw it: in Sequence, with only the first open board."""
        if not self.in_sequence or position.open_boards <= 1:
            return position
        board = int((position.boards != CLOSED).argmax())
        words = position.members(position.boards[board])
        boards = np.where(np.arange(len(position.boards)) == board, 0, CLOSED)
        return replace(position, words=words, sets=np.zeros_like(words), boards=boards)


def review(start: Position, transcript: Transcript) -> Iterator[ReviewReply | None]:
    """The replies to a review: a `row` for each guess, then a `rival` for each of the solver's."""
    solver = _Solver(transcript.first_word)
    rows: Iterable[Row] = transcript.rows
    if transcript.answers:
        hidden = _Answers(start, transcript.answers)
        rows = ((guess, hidden.clues(guess)) for guess in transcript.guesses)
    turns = len(transcript.guesses if transcript.answers else transcript.rows)
    yield {"start": int(_counts(transcript.visible(start)).sum()), "done": False}
    position, teacher = start, Teacher()
    clue_turns: list[Turn] = []
    for turn, (guess, clues) in enumerate(rows):
        is_last = turn == turns - 1
        if is_last or not transcript.what_if:
            moment = Moment(turn, guess, transcript.visible(position), clue_turns)
            row = yield from _judged_row(transcript, moment, clues, solver)
            if "best" in row:
                teacher.note(moment, row, _solves(moment, clues))
            reply = RowReply(row=row, done=False)
            if is_last and not transcript.what_if and (lesson := teacher.lesson()):
                reply["lesson"] = lesson
            yield reply
        if guess not in transcript.void:
            position = position.after(guess, clues)
            clue_turns.append(turn)
        yield None
    answers = transcript.answers or _deduced(transcript.rows, position)
    if answers and not transcript.no_rival:
        origin, given = (position, ()) if transcript.what_if else (start, transcript.opener)
        yield from _rival(transcript, origin, _Answers(start, answers), given, solver)
    yield {"done": True}


class _Answers:
    """The hidden answers. Only their clues ever reach the solver."""

    def __init__(self, start: Position, answers: Sequence[Word]) -> None:
        pool = start.pool
        if len(answers) != len(start.boards) or not all(word in pool.index for word in answers):
            raise BadInput(_("This game's answers are not all in the word list."))
        self._scorer = pool.scorer
        self._answers = np.array([pool.index[word] for word in answers])

    def clues(self, guess: Word) -> list[Clue]:
        """The clue that `guess` gets on each board."""
        patterns = self._scorer.patterns(guess, self._answers).tolist()
        return [clue_of(pattern, len(guess)) for pattern in patterns]


class _Move(NamedTuple):
    """A guess that the solver chose."""

    word: Word
    figures: Suggestion | None
    """None for an opening from the build, whose longer search is not on the scale of `assess`."""


class _Solver:
    """The solver's choice in each position of one game.

    It remembers its early moves, because they are slow and the rival game may need them again.
    """

    def __init__(self, first_word: Word | None) -> None:
        self._moves: dict[tuple[Word, ...], _Move | None] = {}
        if first_word:
            self._moves[()] = _Move(first_word, None)

    def move(self, position: Position) -> Work[_Move | None]:
        """What it would play, or None if it has nothing to suggest."""
        if position.guesses in self._moves:
            return self._moves[position.guesses]
        best = yield from figures.best(position)
        move = _Move(best["word"], best) if best else None
        if len(position.guesses) < _REMEMBERED:
            self._moves[position.guesses] = move
        return move


def _judged_row(
    transcript: Transcript, moment: Moment, clues: Sequence[Clue], solver: _Solver
) -> Work[ReviewRow]:
    """One guess's row of the review, with its skill and luck where it can have them."""
    guess, before = moment.guess, moment.position
    gave_clues, solved = guess not in transcript.void, _solves(moment, clues)
    after = before.after(guess, clues) if gave_clues else before
    row = _row(guess, before, after, clues, gave_clues)
    if not before.open_boards or guess in transcript.opener:
        return row
    # A guess that was certain to solve a board is as good as any, so it needs no search.
    is_certain = gave_clues and before.win(guess) >= 1
    best = _Move(guess, None) if is_certain else (yield from solver.move(before))
    if best:
        refused = _refusal(transcript, moment, solved)
        row = {**row, **(yield from _judgement(moment, best, gave_clues, solved, refused))}
    if gave_clues and _could_occur(before, after, guess, clues):
        row["luck"] = luck(before, guess, clues)
    return row


def _refusal(transcript: Transcript, moment: Moment, solved: bool) -> Mistake | None:
    """Why the game would have refused a guess. Only a sheet can hold such a guess."""
    if not transcript.rows or moment.position.win(moment.guess):
        return None
    # A word that turned green was taken by the player's game, even if our list lacks it.
    return None if solved else refusal(moment, transcript.rows[: moment.turn])


def _judgement(
    moment: Moment, best: _Move, gave_clues: bool, solved: bool, refused: Mistake | None
) -> Work[Judgement]:
    """How good a guess was. Its colours matter only in that one which solved is no mistake."""
    position, guess = moment.position, moment.guess
    win = position.win(guess)
    judgement = Judgement(best=best.word, fits=win > 0, win=win)
    certain = np.flatnonzero(_counts(position) == 1)
    if len(certain) and win < 1:
        board = int(certain[0])
        (word,) = position.candidates(board)
        judgement["missed"] = (board, word)
    if refused:
        judgement["mistake"] = refused | Mistake(cost=0, risk=0)
        return judgement
    judgement["skill"], cost, risk = (100.0, 0.0, 0.0) if gave_clues else (0.0, 1.0, 0.0)
    if gave_clues and guess != best.word:
        played = yield from figures.assess(position, guess)
        yardstick = best.figures or (yield from figures.assess(position, best.word))
        judgement["skill"] = skill(played, yardstick)
        cost = round(max(0, played["expected"] - yardstick["expected"]), 6)
        risk = round(max(0, played["risk"] - yardstick["risk"]), 6)
    if harm(cost, risk) >= COSTLY and not solved:
        judgement["mistake"] = diagnose(moment, best.word) | Mistake(cost=cost, risk=risk)
    return judgement


def _solves(moment: Moment, clues: Sequence[Clue]) -> bool:
    """Whether a guess turned a board green that was open and in view."""
    won = _won(moment.guess)
    return won in clues and bool(moment.position.boards[clues.index(won)] != CLOSED)


def _could_occur(before: Position, after: Position, guess: Word, clues: Sequence[Clue]) -> bool:
    """Whether some word explains the colours of every board that was open."""
    closed = np.flatnonzero((before.boards != CLOSED) & (after.boards == CLOSED)).tolist()
    return all(
        clues[board] == _won(guess) and guess in before.candidates(board) for board in closed
    )


def _row(
    guess: Word, before: Position, after: Position, clues: Sequence[Clue], gave_clues: bool
) -> ReviewRow:
    """A guess's row before it is judged: the words left in all, and on each board that was open."""
    was, now = _counts(before), _counts(after)
    listed = np.flatnonzero(was if before.open_boards <= _EVERY_BOARD else was != now)
    boards = [
        (board, int(was[board]), int(now[board]), gave_clues and clues[board] == _won(guess))
        for board in listed[:_EVERY_BOARD].tolist()
        if clues[board] != SKIPPED
    ]
    return {
        "word": guess,
        "before": int(was.sum()),
        "after": int(now.sum()),
        "likely": (int(likely(before).sum()), int(likely(after).sum())),
        "fullest": (int(was.max()), int(now.max())),
        "boards": boards,
    }


def _rival(
    transcript: Transcript,
    position: Position,
    hidden: _Answers,
    openers: Sequence[Word],
    solver: _Solver,
) -> Iterator[RivalReply | None]:
    """Plays the puzzle as the solver would, starting with `openers`, and yields each move."""
    given = list(openers)
    while position.open_boards:
        visible = transcript.visible(position)
        if given:
            guess = given.pop(0)
        elif move := (yield from solver.move(visible)):
            guess = move.word
        else:
            return
        clues = hidden.clues(guess)
        position = position.after(guess, clues)
        left = _counts(visible.after(guess, clues) if transcript.in_sequence else position)
        solved = clues.index(_won(guess)) if _won(guess) in clues else None
        played = RivalMove(
            word=guess, after=int(left.sum()), fullest=int(left.max()), solved=solved, clue=clues[0]
        )
        yield {"rival": played, "done": False}


def _deduced(rows: Sequence[Row], end: Position) -> list[Word]:
    """A sheet's answers, or none unless every board is solved by a listed word or has one left."""
    answers = []
    for board in range(len(end.boards)):
        words = [guess for guess, clues in rows if clues[board] == _won(guess)][:1]
        words = words or list(end.candidates(board))
        if len(words) != 1 or words[0] not in end.pool.index:
            return []
        answers += words
    return answers


def _won(guess: Word) -> Clue:
    """The all-green clue."""
    return GREEN * len(guess)


def _counts(position: Position) -> Indices:
    """How many words are left on each board. A closed board has 0."""
    return np.append(position.sizes, 0)[position.boards]

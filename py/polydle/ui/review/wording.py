"""A review's findings, in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.review_subjects import Subject
from polydle.game.rules import OBSCURE, STRIKE
from polydle.words.phrases import counted

if TYPE_CHECKING:
    from polydle.protocol import ReviewRow

_NO_CLUES = {STRIKE: "A strike, so no clues.", OBSCURE: "Obscure, so no clues."}


def summary(row: ReviewRow, subject: Subject) -> str:
    """How far a guess got, and what the solver would have played."""
    solved = [subject.numbers[board] for board, _, _, won in row["boards"] if won]
    before = counted(row["before"], subject.noun)
    if solved and len(subject.numbers) == 1:
        text = f"Solved it, from {before}."
    else:
        text = f"{before} → {row['after']:,}."
        text += f" Solved board {solved[0]}." if solved else ""
    if "best" not in row:
        return text
    if row["best"] == row["word"]:
        return text + " The solver's own choice."
    return f"{text} The solver would have played {row['best'].upper()}."


def remark(row: ReviewRow, verdict: str, subject: Subject) -> str:
    """What the player should notice about a guess, if anything."""
    many = len(subject.numbers) > 1
    notes = [_NO_CLUES[verdict]] if verdict in _NO_CLUES else []
    if "missed" in row:
        board, word = row["missed"]
        where = f" on board {subject.numbers[board]}" if many else ""
        notes.append(f"Missed a certain word: only {word.upper()} fitted{where}.")
    if not row.get("fits", True):
        notes.append("It could fit no board." if many else "It could not be the answer.")
    if any(not after and not won for _, _, after, won in row["boards"]):
        notes.append("No word fits these colours.")
    return " ".join(notes)


def board_by_board(row: ReviewRow, subject: Subject) -> str:
    return " · ".join(
        [
            f"#{subject.numbers[board]}: {before:,} → " + ("solved" if won else f"{after:,}")
            for board, before, after, won in row["boards"]
        ]
    )

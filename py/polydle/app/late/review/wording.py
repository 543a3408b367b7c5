"""A review's figures in words, and its text for sharing. `explaining` has the lesson."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.late.review.explaining import row_line
from polydle.app.review import Review
from polydle.app.subject import Subject
from polydle.game.rules import CLUE
from polydle.game.share import squares
from polydle.words.nouns import Turn
from polydle.words.phrases import capitals, counted

if TYPE_CHECKING:
    from polydle.protocol import ReviewRow

_SHARED_ROWS = 8


def score(value: float | None) -> str:
    return "–" if value is None else f"{value:.0f}"


def summary(row: ReviewRow, subject: Subject) -> str:
    """How far a guess got."""
    solved = [subject.numbers[board] for board, _, _, won in row["boards"] if won]
    left, likely = row["fullest"][1], row["likely"][1]
    if len(subject.numbers) == 1:
        if left <= likely:
            return f"{counted(left, subject.noun)} left." if left else ""
        return f"{counted(left, subject.noun)} left, {likely:,} likely."
    notes = [f"Solved board {solved[0]}."] if solved else []
    for board in subject.fallen(row["word"]):
        notes.append(f"Board {board + 1} fell too, as you had played its word.")
    if len(row["boards"]) > 1 and left:
        notes.append(f"The most left on any board: {counted(left, subject.noun)}.")
    return " ".join(notes)


def board_change(number: int, before: int, after: int, won: bool) -> str:
    return f"#{number}: {before:,} → " + ("solved" if won else f"{after:,}")


def what_if(review: Review, turn: Turn, subject: Subject) -> str:
    """How a game would have gone with another word on one turn."""
    row = review.rows[0]
    word = capitals(row["word"])
    if "mistake" in row and "skill" not in row:
        return row_line(turn, row, CLUE, subject)  # The game would have refused it.
    text = f"{word} scores {score(row['skill'])} for skill." if "skill" in row else ""
    if not subject.answers:
        return text + " It can be played out once the answer is known."
    if "luck" in row:
        text = (
            f"{word} scores {score(row.get('skill'))} for skill and {score(row['luck'])} for luck."
        )
    total = counted(turn + 1 + len(review.rival), "guess", "guesses")
    if not review.rival:
        return f"{text} It would have won, in {total}."
    if len(subject.numbers) == 1:
        text += f" It leaves {counted(row['after'], subject.noun)}."
    return f"{text} From there the solver finishes in {total} in all."


def share_text(subject: Subject, review: Review, link: str) -> str:
    """A review for a chat. It holds no letter of any word, and its link leads to an empty form."""
    lines = ["Polydle review · " + subject.outcome.partition(".")[0]]
    lines.append(f"Skill {score(review.average('skill'))} · Luck {score(review.average('luck'))}")
    if len(subject.numbers) == 1 and len(review.rows) <= _SHARED_ROWS:
        for turn, row in enumerate(review.rows):
            figures = f"skill {score(row.get('skill'))}, luck {score(row.get('luck'))}"
            lines.append(f"{squares(subject.clue(0, turn))} {figures}".strip())
    if review.rival:
        lines.append("The solver takes " + counted(len(review.rival), "guess", "guesses"))
    return "\n".join(lines + [link])

"""A review's findings, in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.review import Review
from polydle.app.subject import Subject
from polydle.game.rules import OBSCURE, STRIKE
from polydle.game.share import squares
from polydle.words.nouns import Turn
from polydle.words.phrases import capitals, counted

if TYPE_CHECKING:
    from polydle.protocol import ReviewRow

_NO_CLUES = {STRIKE: "A strike, so no clues.", OBSCURE: "Obscure, so no clues."}
_SHARED_ROWS = 8


def score(value: float | None) -> str:
    return "–" if value is None else f"{value:.0f}"


def summary(row: ReviewRow, subject: Subject) -> str:
    """How far a guess got, and what the solver would have played."""
    solved = [subject.numbers[board] for board, _, _, won in row["boards"] if won]
    before, after = counted(row["fullest"][0], subject.noun), row["fullest"][1]
    if len(subject.numbers) == 1:
        text = f"Solved it, from {before}." if solved else f"{before} → {after:,}."
    else:
        text = f"Solved board {solved[0]}." if solved else ""
        fallen = ", ".join([str(board + 1) for board in subject.fallen(row["word"])])
        text += f" Board {fallen} fell too, as you had played the word." if fallen else ""
        if len(row["boards"]) > 1 and after:
            text += f" The most left on any board: {counted(after, subject.noun)}."
    if "best" not in row:
        return (
            f"{text} Played for you." if row["word"] in subject.request.get("opener", []) else text
        )
    if row["best"] == row["word"]:
        return text + " The solver's own choice."
    return f"{text} The solver would have played {capitals(row['best'])}."


def remark(row: ReviewRow, verdict: str, subject: Subject) -> str:
    """What the player should notice about a guess, if anything."""
    many, guess = len(subject.numbers) > 1, capitals(row["word"])
    notes = [_NO_CLUES[verdict]] if verdict in _NO_CLUES else []
    if "missed" in row:
        board, word = row["missed"]
        if many:
            number = subject.numbers[board]
            notes.append(f"Missed a certain word: only {capitals(word)} fitted on board {number}.")
        else:
            notes.append(f"Missed a certain word: only {capitals(word)} fitted.")
    if not subject.dictionary.is_valid(row["word"]):
        notes.append(f"Your {guess} is not in our word list.")
    elif not row.get("fits", True):
        notes.append(_misfit(row, subject))
    if any(not after and not won for _, _, after, won in row["boards"]):
        notes.append("No word fits these colours.")
    return " ".join(notes)


def _misfit(row: ReviewRow, subject: Subject) -> str:
    guess = capitals(row["word"])
    if len(subject.numbers) == 1:
        return f"Your {guess} could not be the answer."
    if len(row["boards"]) == 1:
        return f"Your {guess} could not fit board {subject.numbers[row['boards'][0][0]]}."
    return f"Your {guess} could fit no board."


def board_change(number: int, before: int, after: int, won: bool) -> str:
    return f"#{number}: {before:,} → " + ("solved" if won else f"{after:,}")


def what_if(review: Review, turn: Turn, subject: Subject) -> str:
    row = review.rows[0]
    word = capitals(row["word"])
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

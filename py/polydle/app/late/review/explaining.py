"""Puts the worker's facts into words: a review's lesson, and a line for each guess."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.late.review import sound_play
from polydle.app.late.review.mistakes import explain
from polydle.app.review import Review
from polydle.app.subject import Subject
from polydle.game.rules import OBSCURE, STRIKE
from polydle.i18n import _
from polydle.words.nouns import Turn

if TYPE_CHECKING:
    from polydle.protocol import Lesson, ReviewRow

_NO_CLUES = {STRIKE: _("A strike, so no clues."), OBSCURE: _("An obscure word, so no clues.")}


def advice(lesson: Lesson, subject: Subject) -> str:
    """The heading of a lesson."""
    if "mistake" not in lesson:
        return _("Nothing went wrong")
    turn = lesson["turn"]
    return explain(lesson["mistake"], turn, subject.guesses[turn], subject).advice


def lesson_text(lesson: Lesson, review: Review, subject: Subject) -> str:
    """A lesson, in two or three sentences."""
    turn = lesson["turn"]
    if "mistake" not in lesson:
        best_move = sound_play.best_move(turn, review.rows[turn], subject)
        return best_move + " " + sound_play.part_of_luck(review, subject)
    explanation = explain(lesson["mistake"], turn, subject.guesses[turn], subject)
    return " ".join(explanation.lesson(lesson["evidence"]))


def row_line(turn: Turn, row: ReviewRow, verdict: str, subject: Subject) -> str:
    """The one thing to notice about a guess."""
    sentences = [_NO_CLUES[verdict]] if verdict in _NO_CLUES else []
    if "mistake" in row:
        sentences += explain(row["mistake"], turn, row["word"], subject).line()
        if row.get("skill", 0) > sound_play.SOUND_SKILL:  # Skill counts guesses, and not losses.
            sentences.append(_("Your guess made you likelier to run out of guesses."))
    elif "best" in row:
        sentences.append(sound_play.line(row, subject))
    elif row["word"] in subject.request.get("opener", []):
        sentences.append(_("Played for you."))
    if sound_play.fits_no_word(row):
        sentences.append(_("No word in our list fits these colours."))
    return " ".join(sentences)

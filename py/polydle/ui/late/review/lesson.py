"""The drawing of a review's lesson."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.late.review import explaining
from polydle.app.review import Review
from polydle.app.subject import Subject
from polydle.ui.kit.tiles import picture_row
from polydle.ui.kit.view import ROOT, View

if TYPE_CHECKING:
    from polydle.protocol import Lesson


class LessonView(View):
    """A heading, the lesson's sentences, and the rows whose clues they mention."""

    def __init__(self, lesson: Lesson, review: Review, subject: Subject) -> None:
        super().__init__("lesson")
        self.attribute(ROOT, "data-row", str(lesson["turn"] + 1))
        self.text("advice", explaining.advice(lesson, subject))
        self.text("text", explaining.lesson_text(lesson, review, subject))
        self.args("try-again", lesson["turn"], False)
        rows = [
            picture_row(subject.guesses[turn], subject.clue(lesson["mistake"]["board"], turn))
            for turn in lesson["evidence"]
        ]
        self.fill("evidence", rows)

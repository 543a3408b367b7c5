"""Reads pasted text in slices, so that a long one shows progress and never holds the page."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from polydle.app.tasks import Task
from polydle.words.errors import BadInput

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator


class ReadingJob:
    def __init__(
        self, task: Task, on_progress: Callable[[str], None], on_trouble: Callable[[str], None]
    ) -> None:
        self._task = task
        self._on_progress = on_progress
        self._on_trouble = on_trouble

    def start(self, steps: Iterator[Any], on_read: Callable[[Any], None]) -> None:
        """`steps` yields fractions and then a result. It and `on_read` may raise `BadInput`."""

        def finish(last: Any) -> None:
            try:
                if isinstance(last, BadInput):
                    raise last
                on_read(last)
            except BadInput as problem:
                self._on_trouble(str(problem))

        self._task.run(_ending_in_any_refusal(steps), finish, self._show)

    def cancel(self) -> None:
        self._task.cancel()

    def _show(self, latest: Any) -> None:
        if isinstance(latest, float):  # In tens, since a screen reader says each change.
            self._on_progress(f"Reading the text ({int(10 * latest) * 10}%)…")


def _ending_in_any_refusal(steps: Iterator[Any]) -> Iterator[Any]:
    """A later slice runs from a timer, where nobody would catch the exception."""
    try:
        yield from steps
    except BadInput as problem:
        yield problem

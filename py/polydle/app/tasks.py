"""What a state machine needs of time. The page gives it real timers, and a test pretend ones."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator


class Task(Protocol):
    """One job at a time: starting another cancels it."""

    def cancel(self) -> None: ...

    def later(self, milliseconds: int, action: Callable[[], None]) -> None: ...

    def run(
        self,
        steps: Iterator[Any],
        on_done: Callable[[Any], None],
        on_pause: Callable[[Any], None] | None = None,
    ) -> None:
        """Works through `steps` without blocking the page. Both callbacks get its latest value."""

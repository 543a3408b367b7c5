"""Long work is a generator, so that the page can draw between its steps. These run one."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import TypeVar

    Value = TypeVar("Value")


def outcome(steps: Generator[Any, None, Value]) -> Value:
    """Takes every step at once, and returns what the generator returns."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        value: Value = end.value
        return value


class Progress:
    """Turns the amounts of work that steps yield into a fraction of the `total`."""

    def __init__(self, total: int) -> None:
        self._total = total
        self.done = 0

    def fraction(self) -> float:
        return min(self.done / self._total, 1.0)

    def of(self, steps: Generator[int, None, Value]) -> Generator[float, None, Value]:
        """Takes the same steps, yielding the fraction done, and returns what they return."""
        try:
            while True:
                self.done += next(steps)
                yield self.fraction()
        except StopIteration as end:
            value: Value = end.value
            return value

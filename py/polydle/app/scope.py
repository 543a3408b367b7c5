"""One lifetime for all that a screen starts: its actions, tasks, searches and callbacks."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from polydle.app.platform import Platform
from polydle.app.searches import Search, SearchQueue

Action = Callable[..., Any]

SLICE_MS = 10
"""How long a task works before it lets the page take input and paint."""


class Scope:
    """Owns what a screen starts, and ends it all at once in `close`.

    Whatever it calls back goes through `run`, the app's loop, so the screen is drawn afterwards.
    """

    def __init__(self, platform: Platform, searches: SearchQueue, run: Action) -> None:
        self._platform = platform
        self._queue = searches
        self._run = run
        self._actions: dict[str, Action] = {}
        self._tasks: list[Task] = []
        self._searches: list[Search] = []
        self._children: list[Scope] = []
        self.is_closed = False

    def on(self, name: str, action: Action) -> None:
        """Offer an action, under the name that the markup calls it by."""
        self._actions[name] = action

    def action(self, name: str) -> Action | None:
        """The action of this name, here or in a child."""
        action = self._actions.get(name)
        for child in self._children:
            action = action or child.action(name)
        return action

    def task(self) -> Task:
        self._tasks.append(Task(self._platform, self._run))
        return self._tasks[-1]

    def search(self) -> Search:
        self._searches.append(Search(self._queue, self._run))
        return self._searches[-1]

    def callback(self, action: Action) -> Action:
        """Wrap an action for the platform to call later. After `close`, the call does nothing."""
        return lambda *args: None if self.is_closed else self._run(action, *args)

    def child(self, replacing: Scope | None = None) -> Scope:
        """A scope for a part that may end before the screen does, such as one turn's hints."""
        if replacing:
            replacing.close()
        self._children = [child for child in self._children if not child.is_closed]
        self._children.append(Scope(self._platform, self._queue, self._run))
        return self._children[-1]

    def close(self) -> None:
        self.is_closed = True
        self._actions = {}
        self._queue.cancel(*self._searches)
        for task in self._tasks:
            task.cancel()
        for child in self._children:
            child.close()


class Task:
    """Work that is done later, or in slices so that the page never blocks.

    It holds one job at a time: starting another cancels the first.
    """

    def __init__(self, platform: Platform, run: Action) -> None:
        self._platform = platform
        self._run = run
        self._timer = 0
        self.progress = 0.0
        """The last fraction that the running steps yielded."""

    @property
    def is_busy(self) -> bool:
        return bool(self._timer)

    def cancel(self) -> None:
        self._platform.clear_timer(self._timer)
        self._timer = 0

    def later(self, milliseconds: int, action: Action) -> None:
        def fire() -> None:
            self._timer = 0
            self._run(action)

        self.cancel()
        self._timer = self._platform.set_timer(milliseconds, fire)

    def run(
        self, steps: Iterator[Any], on_done: Action | None = None, first_slice: int = SLICE_MS
    ) -> None:
        """Start on `steps` now. `on_done` is given the last value that they yield."""
        uptime, latest = self._platform.uptime, None

        def work(budget: int = SLICE_MS) -> None:
            nonlocal latest
            deadline = uptime() + budget
            for latest in steps:
                if uptime() > deadline:
                    self.progress = latest if isinstance(latest, float) else self.progress
                    self.later(0, work)
                    return
            if on_done:
                on_done(latest)

        self.cancel()
        self.progress = 0.0
        work(first_slice)

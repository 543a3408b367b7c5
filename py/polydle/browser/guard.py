"""Calls into JavaScript that may throw.

MicroPython cannot catch a JavaScript exception, and enough of them kill it. These go through
a try/catch in boot.js, and return `(True, value)` or `(False, the error's name)`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import js

if TYPE_CHECKING:
    from collections.abc import Callable

_invoke, _read = js.polydleGuard.invoke, js.polydleGuard.read


def attempt(target: Any, method: str, *args: Any) -> tuple[bool, Any]:
    """Call `target.method(*args)`. A null or undefined result comes back as None."""
    return _outcome(_invoke(target, method, *args))


def works(target: Any, method: str, *args: Any) -> bool:
    """Whether `target.method(*args)` succeeds. Its result stays on JavaScript's side."""
    return bool(_invoke(target, method, *args)[0])


def attempt_get(target: Any, name: str) -> tuple[bool, Any]:
    """Read `target.name`: even `window.localStorage` throws where storage is blocked."""
    return _outcome(_read(target, name))


def optional(target: Any, name: str) -> Any:
    """`target.name`, or None where the browser lacks or forbids it, or the target is None."""
    allowed, value = attempt_get(target, name)
    return value if allowed else None


def promised(
    call: tuple[bool, Any], on_value: Callable[[Any], None], on_error: Callable[[str], None]
) -> None:
    """Passes on the value of the promise that an `attempt` gave, or the name of any error."""
    worked, outcome = call
    if worked:
        settled = js.Promise.resolve(outcome)
        settled.then(lambda value=None: on_value(value), lambda e: on_error(optional(e, "name")))
    else:
        on_error(outcome)


def _outcome(result: Any) -> tuple[bool, Any]:
    return result[0], result[1] if result.length > 1 else None

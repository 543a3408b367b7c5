"""Calls into JavaScript that may throw.

MicroPython cannot catch a JavaScript exception, and enough of them kill it. These go through
a try/catch in boot.js, and return `(True, value)` or `(False, the error's name)`.
"""

from typing import Any

import js


def attempt(target: Any, method: str, *args: Any) -> tuple[bool, Any]:
    """Call `target.method(*args)`. A null or undefined result comes back as None."""
    return _outcome(js.polydleGuard.invoke(target, method, *args))


def attempt_get(target: Any, name: str) -> tuple[bool, Any]:
    """Read `target.name`: even `window.localStorage` throws where storage is blocked."""
    return _outcome(js.polydleGuard.read(target, name))


def optional(target: Any, name: str) -> Any:
    """`target.name`, or None where the browser lacks or forbids it, or the target is None."""
    allowed, value = attempt_get(target, name)
    return value if allowed else None


def _outcome(result: Any) -> tuple[bool, Any]:
    return result[0], result[1] if result.length > 1 else None

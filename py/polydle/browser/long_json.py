"""Reads long JSON with the browser's parser. MicroPython's takes quadratic time over a string."""

from __future__ import annotations

import json
from typing import Any

import js

from polydle.browser.guard import attempt

_SHORT = 150_000
"""Up to this many characters, MicroPython is quicker than fetching each field from JavaScript."""
_MOST_FIELDS = 40_000
"""More keys than a browser's storage has room for. MicroPython's dicts crawl beyond this size."""


def loads(text: str) -> Any:
    """Does what `json.loads` does, for an object. Raises `ValueError` for any other long text."""
    if len(text) <= _SHORT:
        return json.loads(text)
    worked, parsed = attempt(js.JSON, "parse", text)
    if not (worked and _is_object(parsed)):
        raise ValueError
    return _as_dict(parsed)


def _as_dict(parsed: Any) -> dict[str, Any]:
    pairs, fields = js.Object.entries(parsed), {}
    if pairs.length > _MOST_FIELDS:
        raise ValueError
    for at in range(pairs.length):
        pair = pairs[at]
        value = pair[1]
        if _is_object(value):
            value = _as_dict(value)
        elif not isinstance(value, str):  # It crosses as text, because an integer would wrap.
            worked, text = attempt(js.JSON, "stringify", pair)
            if not worked:
                raise ValueError
            value = json.loads(text)[1]
        fields[pair[0]] = value
    return fields


def _is_object(value: Any) -> bool:
    """Whether a parsed value is a JSON object, rather than an array or a plain value."""
    is_plain = value is None or isinstance(value, (str, int, float, bool))
    return not (is_plain or js.Array.isArray(value))

"""Upper-casing by the browser, because MicroPython's `str.upper` knows only ASCII."""

import js

_to_upper_case = js.String.prototype.toUpperCase


def upper(text: str) -> str:
    return _to_upper_case.call(text)

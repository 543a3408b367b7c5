"""The little of `urllib.parse` that the page needs, done by the browser's own URL parsing."""

import js

_REPLACEMENT = "\ufffd"


def parse_qsl(query, keep_blank_values):
    pairs = []
    if query:
        js.URLSearchParams.new(query).forEach(lambda value, name, _: pairs.append((name, value)))
    return [pair for pair in pairs if pair[1] or keep_blank_values]


def quote(text):
    quoted = js.encodeURIComponent(text).replace("%2F", "/")
    for mark in "!'()*":
        quoted = quoted.replace(mark, f"%{ord(mark):02X}")
    return quoted


def unquote(text, errors):
    """Unlike `decodeURIComponent`, a query's parser leaves a stray % alone, as Python does."""
    if "%" not in text:
        return text
    decoded = js.URLSearchParams.new("_=" + text.replace("+", "%2B").replace("&", "%26")).get("_")
    spelled_out = text.count(_REPLACEMENT) + text.upper().count("%EF%BF%BD")
    if errors == "strict" and decoded.count(_REPLACEMENT) > spelled_out:
        raise UnicodeError
    return decoded

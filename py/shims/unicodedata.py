"""Stands in for `unicodedata.normalize` on MicroPython, by asking the browser."""

import js


def normalize(form, text):
    return js.String.prototype.normalize.call(text, form)

"""The code that follows `#/transfer/`: a version, a length, and then compressed bytes.

It is in base 32, with digits and letters alone, because links here ignore case and apps treat
punctuation as a link's end. The length shows whether a link was cut, and where a wrapped one ends.
"""

from __future__ import annotations

from collections.abc import Iterator

from polydle.i18n import _
from polydle.words.errors import BadInput

VERSION = 1
CUT_SHORT = _(
    "That link was cut short on its way here, so nothing was changed. "
    "Copy the whole of it, and paste it below."
)
DAMAGED = _("That link is damaged, so nothing was changed. Copy it again, and paste it below.")
NEWER = _(
    "That link comes from a newer version of Polydle. Update, and open it again. "
    "Nothing was changed."
)

_DIGITS = b"0123456789abcdefghijklmnopqrstuv"
_VALUES = {digit: value for value, digit in enumerate(_DIGITS)}
_LETTERS_AND_DIGITS = set(_DIGITS + b"wxyz")
_LENGTH_DIGITS = 4
_HEAD = 1 + _LENGTH_DIGITS
_LATEST_PLAUSIBLE_VERSION = 9
_STEP = 1000
"""How many bytes or digits are converted in one step. Both 5 and 8 divide it."""


def code_length(byte_count: int) -> int:
    """How many characters the code for so many bytes has."""
    return _HEAD + (8 * byte_count + 4) // 5


def encoding(data: bytes) -> Iterator[float | str]:
    """Writes the code for some bytes in short steps, and yields it last."""
    length = code_length(len(data)) - _HEAD
    head = [VERSION] + [length >> 5 * place & 31 for place in reversed(range(_LENGTH_DIGITS))]
    pieces = [_spelled(head)]
    for start in range(0, len(data), _STEP):
        pieces.append(_spelled(_regrouped(data[start : start + _STEP], 8, 5)))
        yield 0.0
    yield "".join(pieces)


def tidied(text: str) -> str:
    """The code with which a text begins, less whatever wrapping or quoting has put into it.

    Raises `BadInput` unless all of it is there.
    """
    code = bytes([byte for byte in text.lower().encode() if byte in _LETTERS_AND_DIGITS])
    if len(code) < _HEAD:
        raise BadInput(CUT_SHORT)
    head = _values(code[:_HEAD])
    if head[0] != VERSION:
        raise BadInput(NEWER if VERSION < head[0] <= _LATEST_PLAUSIBLE_VERSION else DAMAGED)
    end = _HEAD + int(code[1:_HEAD].decode(), 32)
    if len(code) < end:
        raise BadInput(CUT_SHORT)
    return code[:end].decode()


def decoding(code: str) -> Iterator[float | bytes]:
    """Reads a `tidied` code in short steps, and yields its bytes last."""
    digits, pieces = code.encode()[_HEAD:], []
    for start in range(0, len(digits), _STEP):
        pieces.append(_regrouped(_values(digits[start : start + _STEP]), 5, 8))
        yield 0.0
    yield b"".join(pieces)[: 5 * len(digits) // 8]


def _spelled(values: bytes | list[int]) -> str:
    return bytes([_DIGITS[value] for value in values]).decode()


def _values(digits: bytes) -> bytes:
    try:
        return bytes([_VALUES[digit] for digit in digits])
    except KeyError:
        raise BadInput(DAMAGED) from None


def _regrouped(values: bytes, from_bits: int, to_bits: int) -> bytes:
    """The same bits in groups of another size. Zeros fill up the last group.

    Neither MicroPython nor the browser has base 32.
    """
    groups, held, count = [], 0, 0
    for value in values:
        held, count = held << from_bits | value, count + from_bits
        while count >= to_bits:
            count -= to_bits
            groups.append(held >> count)
            held &= (1 << count) - 1
    if count:
        groups.append(held << to_bits - count)
    return bytes(groups)

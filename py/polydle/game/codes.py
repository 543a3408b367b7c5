"""Numbers packed into a link, in a way that chat apps leave alone and that shows any damage.

A code is its version, one large number in base 36, and a checksum. The number is mixed-radix: each
value is a digit whose base is the count of its choices, so no bit is wasted. Small letters and
digits are all that every app agrees belongs to a link.
"""

from __future__ import annotations

from hashlib import sha256

from polydle.words.errors import BadInput

DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_CHECK_DIGITS = 5
_LONGEST = 600
_NIBBLES = 8


def leading_code(text: str) -> str:
    """The code at the start of `text`, without whatever a chat app has added after it."""
    code = text[:_LONGEST].lower()
    return code[: len(code) - len(code.encode().lstrip(DIGITS.encode()).decode())]


class Writer:
    """Packs numbers into a code. A `Reader` takes them out in the same order."""

    def __init__(self) -> None:
        self._value, self._scale = 0, 1

    def put(self, digit: int, choices: int) -> None:
        """Adds a number from 0 to `choices - 1`."""
        self._value += digit * self._scale
        self._scale *= choices

    def put_number(self, number: int) -> None:
        """Adds a number of any size as a varint: four bits at a time, flagged if more follow."""
        while number >= 16:
            self.put(16 + number % 16, 32)
            number //= 16
        self.put(number, 32)

    def digits(self) -> str:
        """The number in base 36, with no version or checksum."""
        return _base_36(self._value)

    def code(self, context: str, version: int = 1) -> str:
        """The finished code. Its checksum covers `context`, which the reader must give again."""
        body = DIGITS[version] + self.digits()
        return body + _checksum(body, context)


class Digits:
    """Unpacks a `Writer`'s digits. `damaged` is what to raise if they make no sense."""

    def __init__(self, digits: str, damaged: BadInput) -> None:
        self._value, self.damaged = int(digits, 36), damaged

    def take(self, choices: int) -> int:
        """The next number, which was put with the same `choices`."""
        self._value, digit = divmod(self._value, choices)
        return digit

    def take_number(self) -> int:
        """The next number, which was put with `put_number`."""
        number = 0
        for place in range(_NIBBLES):
            more, digit = divmod(self.take(32), 16)
            number += digit << 4 * place
            if not more:
                return number
        raise self.damaged


class Reader(Digits):
    """Unpacks a code, and raises `BadInput` if it is damaged or from a newer release."""

    def __init__(self, code: str, context: str, damaged: str, newer: str, newest: int = 1) -> None:
        """`damaged` and `newer` are the messages, and `newest` the last version that is known."""
        body, check = code[:-_CHECK_DIGITS], code[-_CHECK_DIGITS:]
        if len(body) < 2 or check != _checksum(body, context):
            raise BadInput(damaged)
        self.version = DIGITS.find(body[0])
        if not 1 <= self.version <= newest:
            raise BadInput(newer)
        super().__init__(body[1:], BadInput(damaged))


def _base_36(value: int) -> str:
    digits: list[str] = []
    while value or not digits:
        value, digit = divmod(value, 36)
        digits.append(DIGITS[digit])
    return "".join(reversed(digits))


def _checksum(body: str, context: str) -> str:
    digest = sha256(f"{context}:{body}".encode()).digest()
    return "".join([DIGITS[byte % 36] for byte in digest[:_CHECK_DIGITS]])

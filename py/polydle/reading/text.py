"""Reads a game from any text: a share, a chat, a table, JSON or words alone.

It is a pipeline. `tables` turns records into plain lines, `tokens` cuts each line up, `lines`
says once what each is, and `rows` assembles the game. Where two readings are possible, a row is
marked as doubtful or the text is refused.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.i18n import _, ngettext
from polydle.reading.lines import Line, classify
from polydle.reading.outcome import Reading
from polydle.reading.rows import assembled
from polydle.reading.tables import Table, json_lines
from polydle.reading.tokens import Token, chunks_of, tokens_of
from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput

if TYPE_CHECKING:
    from collections.abc import Iterator

    from polydle.reading.boards import Steps

MAX_BYTES = 100 * 1024
TOO_LONG = _("That text is over 100 KB, far more than a game needs.")

_MOST_LINES = 5000
_TOO_MANY_LINES = ngettext(
    "That text has over {count} line, far more than a game needs.",
    "That text has over {count} lines, far more than a game needs.",
    _MOST_LINES,
)
_ITEMS_A_STEP = 16


def read_text(text: str, dictionary: Dictionary) -> Reading:
    """The first game in `text`. It has at least one row, and all have the same boards."""
    reading = list(reading_steps(text, dictionary))[-1]
    assert isinstance(reading, Reading)
    return reading


def reading_steps(text: str, dictionary: Dictionary) -> Iterator[float | Reading]:
    """`read_text` in steps of a few milliseconds: the fraction done, and at last the reading."""
    if len(text) > MAX_BYTES or len(text.encode()) > MAX_BYTES:
        raise BadInput(TOO_LONG)
    for ending in ("\r\n", "\r", "\x85", "\u2028", "\u2029"):
        text = text.replace(ending, "\n")
    text = text.replace("\ufeff", "")
    readings: list[Reading] = []
    # The work is not known beforehand, so the fraction closes on 1 without reaching it.
    expected = 1 + len(text) // 8 + 2 * text.count("\n")
    for done, _item in enumerate(_read(text, dictionary, readings), 1):
        if done % _ITEMS_A_STEP == 0:
            yield 1 - 0.2 ** min(done / expected, 10)
    yield readings[0]


def _read(text: str, dictionary: Dictionary, readings: list[Reading]) -> Steps[None]:
    texts: list[str] = []
    for record in json_lines(text, dictionary):
        yield
        texts += record.split("\n")
    texts = texts or text.split("\n")
    if len(texts) > _MOST_LINES and sum(map(bool, map(str.strip, texts))) > _MOST_LINES:
        raise BadInput(_TOO_MANY_LINES)
    lines = yield from _classified(texts, dictionary)
    readings.append((yield from assembled(lines, dictionary)))


def _classified(texts: list[str], dictionary: Dictionary) -> Steps[list[Line]]:
    """The lines that are not blank."""
    lines: list[Line] = []
    table = Table(dictionary)
    known: dict[str, list[Token]] = {}  # A chat says the same few things over and over.
    for number, written in enumerate(texts, 1):
        yield
        if not written:
            continue
        line = Line(number, written, dictionary)
        chunks = chunks_of(table.narrowed(written))
        tokens: list[Token] = []
        for chunk in chunks:
            if chunk not in known:
                known[chunk] = tokens_of(chunk, dictionary)
                yield
            elif len(tokens) > _ITEMS_A_STEP:
                yield
            tokens += known[chunk]
        if tokens:
            classify(line, tokens, len(chunks))
            lines.append(line)
    return lines

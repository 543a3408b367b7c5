"""Reads a pasted link to the solver, or to its review, as a game that stands by itself."""

from __future__ import annotations

from polydle.reading.finished import finished_game
from polydle.reading.lines import NOT_A_ROW, ROWS, Line, WrittenRow
from polydle.reading.tokens import NO_LETTER, Kind, Token
from polydle.words.clues import SKIPPED
from polydle.words.dictionary import Dictionary

_SOLVER_PATHS = ("#/solve/", "#/review/solve/")
_AROUND = ".!;)(][><'\"`*|/,"


def link_lines(line: Line) -> list[Line]:
    """If the line has such a link, the line with its rows, between two titles that fence it off."""
    parts = _parts(line.written, line.dictionary) if "solve" in line.written.lower() else []
    if not parts:
        return []
    line.kind = ROWS
    line.rows = [_row(part, line) for part in parts]
    fence = Line(line.number, "", line.dictionary)
    fence.title = "/"
    return [fence, line, fence]


def _parts(written: str, dictionary: Dictionary) -> list[str]:
    text = dictionary.fold(written).replace("\\", "")
    for char in "%#/:,?" + dictionary.alphabet if "%" in text else "":
        text = text.replace("".join([f"%{byte:02x}" for byte in char.encode()]), char)
    for start in _SOLVER_PATHS:
        path = text.partition(start)[2].replace(NO_LETTER * dictionary.length + ":", ":")
        for end in ' \t?)]"<>':
            path = path.partition(end)[0]
        parts = path.rstrip(_AROUND).split(",")
        answer = text.partition("answer=")[2][: dictionary.length]  # That of a lost game.
        if all(dictionary.is_well_formed(part) for part in parts):
            return [word + ":" + row[0] for word, row in finished_game(parts, dictionary, answer)]
        if any(parts):
            return parts
    return []


def _row(part: str, line: Line) -> WrittenRow:
    word, *marks = part.split(":")
    clues = [clue for clue in marks if clue != SKIPPED]
    is_coloured = clues and all(map(line.dictionary.is_clue, clues))
    if not is_coloured or (word and not line.dictionary.is_well_formed(word)):
        raise line.fault(NOT_A_ROW)
    row = WrittenRow(line, marks, [Token(word, Kind.WORD)] if word else [])
    row.is_exact = True
    return row

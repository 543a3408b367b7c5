"""Spots a line that was meant as a row, such as a word with four squares.

To skip it as chat would lose a guess.
"""

from __future__ import annotations

from polydle.reading.finds import LABELS, Find, not_a_row
from polydle.reading.lines import Line
from polydle.reading.marks import DIGITS, LETTERS, SQUARES, is_marks, is_unmistakable, written_in
from polydle.words.dictionary import Dictionary

_LOST_ZEROS = "has too few digits. A spreadsheet may have dropped its zeros"


def broken_rows(line: Line, dictionary: Dictionary) -> list[Find]:
    """The line's first damaged clue, as a row with a problem."""
    tokens = [""] + [token for token in line.tokens if token not in ("-", "--")] + [""]
    length = dictionary.length
    has_clue = any(is_marks(token, length) for token in line.tokens)
    for before, token, after in zip(tokens, tokens[1:], tokens[2:]):
        if is_marks(token, length):
            continue
        word = before if dictionary.is_well_formed(before) else ""
        few = False
        if token[0] in SQUARES:
            placed = word or dictionary.is_well_formed(after) or not (before or after)
            broken = len(token) >= (3 if placed else length - 1) or _has_odd_squares(
                line, dictionary
            )
        elif token.isdigit():
            few = len(token) < length and written_in(token, DIGITS)
            is_last = bool(word) and word not in LABELS and not (after or has_clue)
            broken = is_last and (few or len(token) >= length)
        elif written_in(token, LETTERS):
            placed = word or is_marks(before, length) or not (before or after)
            cut_short = bool(word) and word + ":" + token in line.plain
            meant = cut_short or (bool(placed) and len(token) > 2)
            broken = meant and (is_unmistakable(token) or not has_clue)
        else:
            broken = bool(word) and _is_mistyped(token, dictionary)
        if broken:
            find = Find(line, [token], [word] if word else [])
            find.problem = _LOST_ZEROS if few else not_a_row(dictionary)
            return [find]
    return []


def _has_odd_squares(line: Line, dictionary: Dictionary) -> bool:
    """A row's worth of symbols, of which only some are squares that we know."""
    symbols = "".join([token for token in line.tokens if not dictionary.is_well_formed(token)])
    return len(symbols) == dictionary.length and not any(
        char in dictionary.alphabet or char.isdigit() for char in symbols
    )


def _is_mistyped(token: str, dictionary: Dictionary) -> bool:
    """Colour letters with one slip among them, or with a sign of the writer's own for gray."""
    if len(token) != dictionary.length or not any(char in token for char in "byg"):
        return False
    strays = [char for char in token if char not in LETTERS]
    signs = not any(char in dictionary.alphabet or char.isdigit() for char in strays)
    return (len(strays) == 1 or signs) and not dictionary.is_valid(token)

"""Reads rows as Polydle itself writes them, in a link or out of one: `crane:bybbg:-`."""

from __future__ import annotations

from polydle.reading.finds import Find, not_a_row
from polydle.reading.finished import finished_game
from polydle.reading.lines import Line
from polydle.words.clues import SKIPPED
from polydle.words.dictionary import Dictionary

NO_LETTER = "?"
"""A row with no word has one of these for each letter."""

_SOLVER_PATHS = ("#/solve/", "#/review/solve/")
_AROUND = ".!;)(][><'\"`*|/"


def link_rows(line: Line, dictionary: Dictionary) -> list[Find]:
    """The rows of a link to the solver or to its review."""
    plain = _decoded(line.plain, dictionary) if "%" in line.plain else line.plain
    for start in _SOLVER_PATHS:
        path = plain.partition(start)[2].replace(NO_LETTER * dictionary.length + ":", ":")
        for end in ' \t?)]"<>':
            path = path.partition(end)[0]
        parts = path.rstrip(_AROUND + ",").split(",")
        answer = plain.partition("answer=")[2][: dictionary.length]  # That of a lost game.
        if all(dictionary.is_well_formed(part) for part in parts):
            parts = [
                word + ":" + clues[0] for word, clues in finished_game(parts, dictionary, answer)
            ]
        if any(parts):
            return [_exact(part, line, dictionary) for part in parts]
    return []


def written_rows(line: Line, dictionary: Dictionary) -> list[Find]:
    """Rows with a solved board or with no word, which would be lost as punctuation."""
    unknown = NO_LETTER * dictionary.length + ":"
    if ":" + SKIPPED not in line.plain and unknown not in line.plain:
        return []
    finds = []
    for part in line.plain.replace(",", " ").split():
        word, _, clues = part.strip(_AROUND).partition(":")
        if clues and (word + ":" == unknown or dictionary.is_well_formed(word)):
            finds.append(_exact(word.strip(NO_LETTER) + ":" + clues, line, dictionary))
    return finds if any(not find.problem for find in finds) else []


def _exact(text: str, line: Line, dictionary: Dictionary) -> Find:
    word, *marks = text.split(":")
    find = Find(line, marks, [word] if word else [])
    find.exact = True
    clues = find.clues()
    coloured = clues and all(dictionary.is_clue(clue) for clue in clues)
    if not coloured or (word and not dictionary.is_well_formed(word)):
        find.problem = not_a_row(dictionary)
    return find


def _decoded(text: str, dictionary: Dictionary) -> str:
    """Undoes the percent-encoding of whatever a row can hold."""
    for char in "%#/:,?" + dictionary.alphabet:
        text = text.replace("".join([f"%{byte:02x}" for byte in char.encode()]), char)
    return text

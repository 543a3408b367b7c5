"""A board that no word fits: which row is to blame, and which tiles would mend it."""

from __future__ import annotations

from polydle.solver.sheet import Sheet
from polydle.words.clues import COLOUR_NAMES, COLOURS, SKIPPED, why_impossible
from polydle.words.dictionary import Dictionary
from polydle.words.phrases import capitals

_ROWS_FOR_PAIRS = 8
"""The pairs of tiles grow with the square of the rows."""
_PAIRS_OFFERED = 6


class Correction:
    """Tiles recoloured, each as its row, position and colour, and the words that then fit."""

    def __init__(self, tiles: list[tuple[int, int, str]], words: int) -> None:
        self.tiles = tiles
        self.words = words

    def describe(self, sheet: Sheet) -> str:
        said = []
        for row, at, colour in self.tiles:
            word = capitals(sheet.lines[row][0])
            tile = f"{word[at]} (tile {at + 1})"
            said.append(f"Row {row + 1}, {word}: make {tile} {COLOUR_NAMES[colour]}")
        return ". ".join(said)

    def applied(self, sheet: Sheet, board: int) -> Sheet:
        for row, at, colour in self.tiles:
            sheet = sheet.with_colour(row, board, at, colour)
        return sheet


class DeadEnd:
    """A board that no word fits, or none of the set `among`."""

    def __init__(self, sheet: Sheet, board: int, dictionary: Dictionary, among: int = 0) -> None:
        self.board = board
        self._sheet = sheet
        self._dictionary = dictionary
        self._among = among or dictionary.everything
        self._fits = {
            row: self._fitting(row, [])
            for row, (word, clues) in enumerate(sheet.lines[: sheet.span(board)])
            if word and clues[board] != SKIPPED
        }
        self._rows = [row for row in range(len(sheet.lines)) if row in self._fits]
        self._before = _running([self._fits[row] for row in self._rows], self._among)
        self.row = self._rows[self._before.index(0) - 1]
        """The first row that empties the list."""

    def describe(self) -> str:
        word, clues = self._sheet.lines[self.row]
        row = f"row {self.row + 1} ({capitals(word)})"
        if self._sheet.boards > 1:
            row += f" on board {self._sheet.numbers[self.board]}"
        reason = why_impossible(word, clues[self.board])
        if reason:
            return f"No word fits. The colours of {row} cannot occur: {reason}."
        return f"No word fits: {row} rules out the last of them."

    def could_have_won(self) -> bool:
        """Whether the row to blame fitted until then, and so may only need marking as solved."""
        before = self._before[self._rows.index(self.row)]
        word = self._dictionary.set_of([self._sheet.lines[self.row][0]])
        return self.row == self._rows[-1] and bool(before & word)

    def corrections(self) -> list[Correction]:
        """Every one-tile change that leaves a word, those that leave a common word first.

        If there is none, the changes of two tiles that leave the likeliest words.
        """
        rows, common = self._rows, self._dictionary.common
        after = _running([self._fits[row] for row in reversed(rows)], self._among)
        found: list[Correction] = []
        for place in range(rows.index(self.row), -1, -1):
            others = self._before[place] & after[len(rows) - place - 1]
            for one in self._changes(rows[place]) if others else []:
                if one.words & others:
                    found.append(Correction(one.tiles, one.words & others))
        if not found and len(rows) <= _ROWS_FOR_PAIRS:
            return self._pairs()
        likely = [fix for fix in found if fix.words & common]
        return likely + [fix for fix in found if not fix.words & common]

    def _pairs(self) -> list[Correction]:
        changes = {row: self._changes(row) for row in self._rows}
        found = []
        for first, second in [(a, b) for a in self._rows for b in self._rows if a <= b]:
            others = self._among
            for row in self._rows:
                others &= others if row in (first, second) else self._fits[row]
            for one in changes[first] if others else []:
                for other in changes[second]:
                    tiles, words = one.tiles + other.tiles, one.words & other.words
                    if first == second:
                        words = self._fitting(first, tiles) if tiles[0][1] < tiles[1][1] else 0
                    if words & others:
                        found.append(Correction(tiles, words & others))
        # The lowest bit of a set is its likeliest word.
        ranks = sorted([(fix.words & -fix.words, at) for at, fix in enumerate(found)])
        return [found[at] for _, at in ranks[:_PAIRS_OFFERED]]

    def _changes(self, row: int) -> list[Correction]:
        """Every change of one tile in a row, with the words that fit that row alone."""
        clue = self._sheet.lines[row][1][self.board]
        tiles = [(row, at, new) for at, old in enumerate(clue) for new in COLOURS if new != old]
        return [Correction([tile], self._fitting(row, [tile])) for tile in tiles]

    def _fitting(self, row: int, tiles: list[tuple[int, int, str]]) -> int:
        word, clues = self._sheet.lines[row]
        clue = clues[self.board]
        for _, at, colour in tiles:
            clue = clue[:at] + colour + clue[at + 1 :]
        return self._dictionary.fitting(word, clue)


def _running(sets: list[int], start: int) -> list[int]:
    """The intersection of the first 0, 1, 2, … of `sets`."""
    running = [start]
    for words in sets:
        running.append(running[-1] & words)
    return running

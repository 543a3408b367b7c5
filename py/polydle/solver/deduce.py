"""What a sheet's clues say: the words left, each letter's standing, and what to mend."""

from __future__ import annotations

from polydle.solver.sheet import Sheet
from polydle.words.clues import COLOUR_NAMES, COLOURS, GREEN, SKIPPED, why_impossible
from polydle.words.dictionary import Dictionary
from polydle.words.hard_mode import why_not_allowed


def words_left(history: list[tuple[str, str]], dictionary: Dictionary) -> int:
    words = dictionary.everything
    for guess, clue in history:
        if words:
            words &= dictionary.fitting(guess, clue)
    return words


def letter_colours(history: list[tuple[str, str]], alphabet: str) -> dict[str, str]:
    """The best colour that each letter has had, or "" if it is untried."""
    best = dict.fromkeys(alphabet, "")
    for guess, clue in history:
        for letter, colour in zip(guess, clue):
            if not best[letter] or COLOURS.index(colour) > COLOURS.index(best[letter]):
                best[letter] = colour
    return best


def green_places(history: list[tuple[str, str]], letter: str) -> list[int]:
    """The positions, from 1, where a letter has been green."""
    tiles = [tile for guess, clue in history for tile in enumerate(zip(guess, clue), 1)]
    return sorted({position for position, tile in tiles if tile == (letter, GREEN)})


def hard_mode_fault(sheet: Sheet, word: str) -> str | None:
    """With many boards, a guess must keep the rule on at least one open board."""
    faults = [why_not_allowed(word, sheet.history(board)) for board in sheet.open_boards()]
    if not faults or None in faults:
        return None
    return f"{word.upper()} is not allowed in hard mode: {faults[0]}."


class Correction:
    """One tile recoloured, and the words that would then fit."""

    def __init__(self, row: int, board: int, at: int, colour: str, words: int) -> None:
        self.row = row
        self.board = board
        self.at = at
        self.colour = colour
        self.words = words

    def describe(self, sheet: Sheet) -> str:
        word = sheet.rows[self.row][0].upper()
        tile = f"{word[self.at]} (tile {self.at + 1})"
        return f"Row {self.row + 1}, {word}: make {tile} {COLOUR_NAMES[self.colour]}"


class DeadEnd:
    """A board that no word fits, or none of the set `among`."""

    def __init__(self, sheet: Sheet, board: int, dictionary: Dictionary, among: int = 0) -> None:
        self.board = board
        self._sheet = sheet
        self._dictionary = dictionary
        self._fits = [
            dictionary.everything
            if clues[board] == SKIPPED
            else dictionary.fitting(word, clues[board])
            for word, clues in sheet.rows
        ]
        self._before = _running(self._fits, among or dictionary.everything)
        self.row = self._before.index(0) - 1
        """The first row that empties the list."""

    def describe(self) -> str:
        word, clues = self._sheet.rows[self.row]
        row = f"row {self.row + 1} ({word.upper()})"
        if self._sheet.boards > 1:
            row += f" on board {self._sheet.numbers[self.board]}"
        reason = why_impossible(word, clues[self.board])
        if reason:
            return f"No word fits. The colours of {row} cannot occur: {reason}."
        return f"No word fits: {row} rules out the last of them."

    def corrections(self) -> list[Correction]:
        """Every one-tile change that leaves a word, those that leave a common word first."""
        after = _running(list(reversed(self._fits)), self._dictionary.everything)
        found: list[Correction] = []
        for row in range(self.row, -1, -1):
            others = self._before[row] & after[len(self._fits) - row - 1]
            if others:
                found += self._corrections_in(row, others)
        common = self._dictionary.common
        likely = [fix for fix in found if fix.words & common]
        return likely + [fix for fix in found if not fix.words & common]

    def _corrections_in(self, row: int, others: int) -> list[Correction]:
        word, clues = self._sheet.rows[row]
        clue = clues[self.board]
        found = []
        for at in range(len(word)):
            for colour in COLOURS.replace(clue[at], ""):
                words = others & self._dictionary.fitting(word, clue[:at] + colour + clue[at + 1 :])
                if words:
                    found.append(Correction(row, self.board, at, colour, words))
        return found


def _running(sets: list[int], start: int) -> list[int]:
    """The intersection of the first 0, 1, 2, … of `sets`."""
    running = [start]
    for words in sets:
        running.append(running[-1] & words)
    return running

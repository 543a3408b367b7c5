"""A board that no word fits: which row is to blame, and which tiles would mend it."""

from __future__ import annotations

from polydle.i18n import N_, _
from polydle.solver.sheet import Sheet
from polydle.words.clues import COLOUR_NAMES, COLOURS, SKIPPED, why_impossible
from polydle.words.dictionary import Dictionary
from polydle.words.nouns import Board, Colour, Turn, WordSet
from polydle.words.phrases import capitals

_ROWS_FOR_PAIRS = 8
"""The most rows for which two-tile changes are tried, as their number grows with its square."""
_PAIRS_OFFERED = 6

_RULED_OUT = N_("No word fits: row {row} ({word}) rules out the last of them.")
_RULED_OUT_ON_BOARD = N_(
    "No word fits: row {row} ({word}) on board {board} rules out the last of them."
)
_IMPOSSIBLE = N_("No word fits. The colours of row {row} ({word}) cannot occur.")
_IMPOSSIBLE_ON_BOARD = N_(
    "No word fits. The colours of row {row} ({word}) on board {board} cannot occur."
)


class Correction:
    """A way to mend a board: new colours for some tiles, and the words that would then fit.

    Each of `tiles` is a row, a position in it and a colour.
    """

    def __init__(self, tiles: list[tuple[Turn, int, Colour]], words: WordSet) -> None:
        self.tiles = tiles
        self.words = words

    def describe(self, sheet: Sheet, names: dict[Colour, str] = COLOUR_NAMES) -> str:
        """The change in words, such as "Row 2, CRANE: make R (tile 2) yellow"."""
        said = []
        for row, at, colour in self.tiles:
            word = capitals(sheet.lines[row][0])
            change = _(
                "Row {row}, {word}: make {letter} (tile {tile}) {colour}",
                row=row + 1,
                word=word,
                letter=word[at],
                tile=at + 1,
                colour=names[colour],
            )
            said.append(change)
        return ". ".join(said)

    def applied(self, sheet: Sheet, board: Board) -> Sheet:
        """The sheet with this change made on a board."""
        for row, at, colour in self.tiles:
            sheet = sheet.with_colour(row, board, at, colour)
        return sheet


class DeadEnd:
    """A board that no word fits. Given `among`, only those words are considered."""

    def __init__(
        self, sheet: Sheet, board: Board, dictionary: Dictionary, among: WordSet = 0
    ) -> None:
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
        """The row to blame: the first after which no word fits."""

    def describe(self) -> str:
        """A message that names the row to blame."""
        word, clues = self._sheet.lines[self.row]
        reason = why_impossible(word, clues[self.board])
        if self._sheet.boards == 1:
            sentence = _IMPOSSIBLE if reason else _RULED_OUT
        else:
            sentence = _IMPOSSIBLE_ON_BOARD if reason else _RULED_OUT_ON_BOARD
        board = self._sheet.numbers[self.board]
        blame = _(sentence, row=self.row + 1, word=self._dictionary.in_sentence(word), board=board)
        return f"{blame} {reason}" if reason else blame

    def could_have_won(self) -> bool:
        """Whether the row to blame is the last, and its word could have been the answer.

        The player may then only have forgotten to colour it green.
        """
        before = self._before[self._rows.index(self.row)]
        word = self._dictionary.set_of([self._sheet.lines[self.row][0]])
        return self.row == self._rows[-1] and bool(before & word)

    def corrections(self) -> list[Correction]:
        """Every one-tile change that leaves a word, those that leave a common word first.

        If there is none, the changes of two tiles that leave the likeliest words.
        """
        rows, common = self._rows, self._dictionary.common
        after = _running([self._fits[row] for row in reversed(rows)], self._among)
        fixes: list[Correction] = []
        for place in range(rows.index(self.row), -1, -1):
            others = self._before[place] & after[len(rows) - place - 1]
            for one in self._changes(rows[place]) if others else []:
                if one.words & others:
                    fixes.append(Correction(one.tiles, one.words & others))
        if not fixes and len(rows) <= _ROWS_FOR_PAIRS:
            return self._pairs()
        likely = [fix for fix in fixes if fix.words & common]
        return likely + [fix for fix in fixes if not fix.words & common]

    def _pairs(self) -> list[Correction]:
        """The few changes of two tiles that leave the likeliest words."""
        changes = {row: self._changes(row) for row in self._rows}
        fixes = []
        for first, second in [(a, b) for a in self._rows for b in self._rows if a <= b]:
            others = self._among
            for row in self._rows:
                if row not in (first, second):
                    others &= self._fits[row]
            for one in changes[first] if others else []:
                for other in changes[second]:
                    tiles, words = one.tiles + other.tiles, one.words & other.words
                    if first == second:  # Try each pair in a row once, and no tile with itself.
                        is_in_order = tiles[0][1] < tiles[1][1]
                        words = self._fitting(first, tiles) if is_in_order else 0
                    if words & others:
                        fixes.append(Correction(tiles, words & others))
        # The lowest bit of a set is its likeliest word.
        ranks = sorted([(fix.words & -fix.words, at) for at, fix in enumerate(fixes)])
        return [fixes[at] for _lowest, at in ranks[:_PAIRS_OFFERED]]

    def _changes(self, row: Turn) -> list[Correction]:
        """Every change of one tile in a row, with the words that fit that row alone."""
        clue = self._sheet.lines[row][1][self.board]
        tiles = [(row, at, new) for at, old in enumerate(clue) for new in COLOURS if new != old]
        return [Correction([tile], self._fitting(row, [tile])) for tile in tiles]

    def _fitting(self, row: Turn, tiles: list[tuple[Turn, int, Colour]]) -> WordSet:
        """The words that fit one row, once these of its tiles are recoloured."""
        word, clues = self._sheet.lines[row]
        clue = clues[self.board]
        for _row, at, colour in tiles:
            clue = clue[:at] + colour + clue[at + 1 :]
        return self._dictionary.fitting(word, clue)


def _running(sets: list[WordSet], start: WordSet) -> list[WordSet]:
    """`start`, and then what is left of it after intersecting with each of `sets` in turn."""
    running = [start]
    for words in sets:
        running.append(running[-1] & words)
    return running

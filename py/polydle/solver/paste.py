"""Reads a game that someone pasted or saved, in any of the ways that people write one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.solver.sheet import MAX_ROWS, TOO_MANY_ROWS, Sheet, sheet_of
from polydle.words.clues import SKIPPED, example_clue
from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput, quoted
from polydle.words.phrases import in_words

if TYPE_CHECKING:
    from polydle.solver.sheet import Row

MAX_BYTES = 100 * 1024
TOO_LONG = "That text is over 100 KB, far more than a game needs."

_LONGEST_LINE = 600
_SQUARES = {"⬛": "b", "⬜": "b", "◼": "b", "◻": "b", "🟨": "y", "🟦": "y", "🟩": "g", "🟧": "g"}
_MARKS = {"b": "b", "x": "b", "-": "b", ".": "b", "_": "b", "y": "y", "g": "g"}
_FROM_ZERO = {"0": "b", "1": "y", "2": "g"}
_FROM_ONE = {"1": "b", "2": "y", "3": "g"}
_INVISIBLE = "\ufeff\ufe0e\ufe0f\u200b\u200c\u200d\u200e\u200f\u2060"
_GAPS = "\u00a0\u2007\u2009\u202f\u3000,;:|\"'“”‘’=*`<>!"
_AUTOCORRECTED = (("…", "..."), ("—", "--"), ("–", "-"))
_LINE_ENDS = ("\r\n", "\r", "\u2028", "\u2029")
_COLUMN_NAMES = "sep word words guess guesses clue clues colors colours pattern result feedback"


def parse_game(text: str, dictionary: Dictionary) -> Sheet:
    """The sheet that `text` describes. A grid with no words becomes its waiting colours."""
    if len(text) > MAX_BYTES or len(text.encode()) > MAX_BYTES:
        raise BadInput(TOO_LONG)
    lines = _read_lines(text, dictionary)
    if not lines:
        raise BadInput(
            f"There is no guess in that text. Write one a line, like: {_example(dictionary)}"
        )
    digits = _digit_colours(lines)
    first = lines[0]
    for line in lines:
        if bool(line.word) != bool(first.word):
            wordless = first if line.word else line
            raise wordless.fault("has colours but no word, while other lines have both")
        if len(line.clues) != len(first.clues):
            raise line.fault(f"has a different number of boards from line {first.number}")
    sheet = sheet_of([line.row(digits) for line in lines], dictionary.length)
    if first.word:
        return sheet
    return Sheet(sheet.length, sheet.boards, [], None, [clues for _, clues in sheet.rows])


class _Line:
    def __init__(self, number: int, text: str) -> None:
        self.number = number
        self.text = text
        self.word = ""
        self.clues: list[str] = []

    def fault(self, problem: str) -> BadInput:
        return BadInput(f"Line {self.number}, {quoted(self.text.strip())}, {problem}.")

    def read(self, tokens: list[str], dictionary: Dictionary) -> None:
        """Takes a word from either end, and clues from the rest."""
        length, is_word = dictionary.length, dictionary.is_well_formed
        if len(tokens) > 1 and is_word(tokens[-1]) and not _is_colours(tokens[-1], length):
            tokens = tokens[-1:] + tokens[:-1]
        if is_word(tokens[0]) and (len(tokens) > 1 or not _is_colours(tokens[0], length)):
            self.word, tokens = tokens[0], tokens[1:]
        if not tokens:
            raise self.fault("has a word but no colours")
        for token in tokens:
            if self.word and token.isdigit() and len(token) < length:
                raise self.fault("has too few digits. A spreadsheet may have dropped its zeros")
            if not (_is_colours(token, length) or (token == SKIPPED and len(tokens) > 1)):
                number, example = in_words(length), _example(dictionary)
                word = ("an" if length == 8 else "a") + f" {number}-letter word"
                raise self.fault(f"is not {word} with {number} colours, like {example}")
        self.clues = tokens

    def row(self, digits: dict[str, str]) -> Row:
        return self.word, [
            clue if clue == SKIPPED else "".join(_colour(mark, digits) for mark in clue)
            for clue in self.clues
        ]


def _example(dictionary: Dictionary) -> str:
    return f"{dictionary.example} {example_clue(dictionary.length)}"


def _read_lines(text: str, dictionary: Dictionary) -> list[_Line]:
    for ending in _LINE_ENDS:
        text = text.replace(ending, "\n")
    for char in _INVISIBLE:
        text = text.replace(char, "")
    lines = []
    plain_lines = dictionary.fold(_plain(text)).split("\n")
    for number, (written, plain) in enumerate(zip(text.split("\n"), plain_lines), 1):
        if not plain.strip():
            continue
        line = _Line(number, written)
        if len(written) > _LONGEST_LINE:
            raise line.fault("is too long to be a guess")
        tokens = _tokens(plain, dictionary.length)
        if not _is_heading(tokens, dictionary):
            line.read(tokens, dictionary)
            lines.append(line)
        if len(lines) > MAX_ROWS:
            raise BadInput(TOO_MANY_ROWS)
    return lines


def _plain(text: str) -> str:
    """The text with separators, quotes and spoiler marks as spaces."""
    for typed, meant in _AUTOCORRECTED:
        text = text.replace(typed, meant)
    for char in _GAPS:
        text = text.replace(char, " ")
    return text


def _tokens(line: str, length: int) -> list[str]:
    """Squares are gathered into clues, however they are spaced."""
    spaced = ""
    squares = 0
    for char in line:
        if char in _SQUARES:
            spaced += char if squares else " " + char
            squares = (squares + 1) % length
            spaced += "" if squares else " "
        elif not (squares and char == " "):
            spaced += char
    tokens = spaced.split()
    numbered = len(tokens) > 1 and tokens[0][:-1].isdigit() and tokens[0][-1] in ".)"
    return tokens[1:] if numbered else tokens


def _is_heading(tokens: list[str], dictionary: Dictionary) -> bool:
    """A title such as "Wordle 1,234 4/6*", or a spreadsheet's column names."""
    length = dictionary.length
    if any(
        token[0] in _SQUARES or (token.isalpha() and _is_colours(token, length)) for token in tokens
    ):
        return False
    if any(_is_title(token) for token in tokens):
        return True
    names = _COLUMN_NAMES.split()
    return all(token in names for token in tokens) and not dictionary.is_well_formed(
        " ".join(tokens)
    )


def _is_title(token: str) -> bool:
    """Wordle, Quordle and their kin, perhaps with a number."""
    return len(token) >= len("wordle") and token.rstrip("0123456789").endswith("rdle")


def _is_colours(token: str, length: int) -> bool:
    return len(token) == length and any(
        all(char in marks for char in token) for marks in (_SQUARES, _MARKS, "0123")
    )


def _colour(mark: str, digits: dict[str, str]) -> str:
    return _SQUARES.get(mark) or _MARKS.get(mark) or digits[mark]


def _digit_colours(lines: list[_Line]) -> dict[str, str]:
    """Whether digits count from 0 or from 1, which only a 0 or a 3 can show."""

    def using(digits: str) -> list[_Line]:
        return [line for line in lines if any(d in "".join(line.clues) for d in digits)]

    zeros, threes = using("0"), using("3")
    if zeros and threes:
        line = zeros[0] if zeros[0].number > threes[0].number else threes[0]
        raise line.fault("is ambiguous: the colours use both 0 and 3. Use 0/1/2 or 1/2/3")
    if using("12") and not (zeros or threes):
        raise using("12")[0].fault(
            "is ambiguous: with no 0 or 3, its digits could be 0/1/2 or 1/2/3. Use b, y and g"
        )
    return _FROM_ZERO if zeros else _FROM_ONE

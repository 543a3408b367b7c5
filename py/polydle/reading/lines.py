"""Cuts a text into lines, and each line into words, marks and whatever else is there."""

from __future__ import annotations

from polydle.reading.marks import DIGITS, LETTERS, SQUARES, is_marks, written_in
from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput, quoted

_MOST_LINES = 5000
_LINE_ENDS = ("\r\n", "\r", "\x85", "\u2028", "\u2029")
_INVISIBLE = "\ufeff\ufe0e\ufe0f\u200b\u200c\u200d\u200e\u200f\u2060\u00ad"
_SPACES = "\u00a0\u2007\u2009\u202f\u3000"
_GAPS = ",;:|\"'“”‘’=*`<>!()[]{}~→•，："
_REWRITES = (
    ("\\", ""),  # Markdown's escapes
    ("&gt;", ">"),
    ("&lt;", "<"),
    ("&nbsp;", " "),
    ("…", "..."),  # What a phone's keyboard makes of dots and dashes
    ("—", "--"),
    ("–", "-"),
    ("−", "-"),
    (":large_", ":"),  # Slack's and Discord's names for the squares
    ("_large_square:", "_square:"),
    ("_medium_square:", "_square:"),
    ("◼", "⬛"),
    ("◾", "⬛"),
    ("◻", "⬜"),
    ("◽", "⬜"),
    ("https://", "://"),
    ("http://", "://"),
)
_SQUARE_NAMES = ("black", "white", "yellow", "green", "blue", "orange")
_EDGE = "\0"


class Line:
    def __init__(self, number: int, written: str, plain: str, dictionary: Dictionary) -> None:
        self.number = number
        self.written = written.strip()
        self.plain = plain
        """Folded, and with the squares as `marks` carries them."""
        self.tokens = tokens_of(_without_links(plain), dictionary)

    def fault(self, problem: str) -> BadInput:
        return BadInput(f"Line {self.number}, {quoted(self.written)}, {problem}.")

    def is_title(self) -> bool:
        """Whether it starts a share, as "Wordle 1,234 4/6" and "Daily Quordle 12" do."""
        tokens = self.tokens
        return any(
            is_game_name(name) and any(token[0] in "#0123456789" for token in tokens[at : at + 3])
            for at, name in enumerate(tokens)
        )


def is_game_name(token: str) -> bool:
    return token.rstrip("0123456789").endswith("rdle") or token in ("wordl", "polydle", "scoredle")


def split_lines(text: str, dictionary: Dictionary) -> list[Line]:
    """The lines that are not blank."""
    for ending in _LINE_ENDS:
        text = text.replace(ending, "\n")
    for char in _INVISIBLE + _EDGE:
        text = text.replace(char, "")
    for char in _SPACES:
        text = text.replace(char, " ")
    pairs = zip(text.split("\n"), _plain(dictionary.fold(text)).split("\n"))
    filled = [(number, pair) for number, pair in enumerate(pairs, 1) if pair[0].strip()]
    if len(filled) > _MOST_LINES:
        raise BadInput(f"That text has over {_MOST_LINES:,} lines, far more than a game needs.")
    return [Line(number, written, plain, dictionary) for number, (written, plain) in filled]


def tokens_of(plain: str, dictionary: Dictionary) -> list[str]:
    for char in _GAPS:
        if char in plain:
            plain = plain.replace(char, " ")
    tokens = []
    for token in plain.split():
        tokens += _unglued(token, dictionary) if len(token) > dictionary.length else [token]
    return _gathered(tokens, dictionary.length)


def _plain(text: str) -> str:
    """Each run of squares gets a space on either side."""
    for typed, meant in _REWRITES:
        text = text.replace(typed, meant)
    for square, name, mark in zip("⬛⬜🟨🟩🟦🟧", _SQUARE_NAMES, SQUARES):
        text = text.replace(":" + name + "_square:", square).replace(square, _EDGE + mark + _EDGE)
    return text.replace(_EDGE * 2, "").replace(_EDGE, " ")


def _without_links(plain: str) -> str:
    if "://" not in plain and "#/" not in plain:
        return plain
    kept = []
    for chunk in plain.split():
        before, _, link = chunk.partition("#/" if "://" not in chunk else "://")
        kept += [before, "" if "#/" in chunk else link.partition(",")[2]]  # A table's next cell.
    return " ".join(kept)


def _unglued(token: str, dictionary: Dictionary) -> list[str]:
    """Takes apart `crane-bybbg`, `crane-moist`, `1.crane` and a clue with a full stop."""
    length = dictionary.length
    word, between, marks = token[:length], token[length:-length], token[-length:]
    if written_in(token, LETTERS + SQUARES):
        return [word] if token == word + "." and "b" in word else [token]
    glued = len(token) >= 2 * length and written_in(between, "-/") and is_marks(marks, length)
    if glued and dictionary.is_well_formed(word):
        return [word, marks]
    parts = token.lstrip("0123456789").strip(".-_?").split("-")
    return parts if all(dictionary.is_well_formed(part) for part in parts) else [token]


def _gathered(tokens: list[str], length: int) -> list[str]:
    """Marks are gathered into clues, whether they are spaced out or run together."""
    gathered = []
    at = 0
    while at < len(tokens):
        end = at + 1
        kind = _loose_kind(tokens[at], length)
        while kind and end < len(tokens) and _loose_kind(tokens[end], length) == kind:
            end += 1
        marks = "".join(tokens[at:end])
        if kind and len(marks) % length == 0 and not written_in(marks, "-"):
            gathered += [marks[start : start + length] for start in range(0, len(marks), length)]
        else:
            gathered += [marks] if kind == SQUARES else tokens[at:end]
        at = end
    return gathered


def _loose_kind(token: str, length: int) -> str:
    """The kind of marks that a token is, if it is not yet a clue."""
    if token[0] in SQUARES:
        return "" if len(token) == length else SQUARES
    if len(token) > 1:
        return ""
    return LETTERS if token in LETTERS else DIGITS if token in DIGITS else ""

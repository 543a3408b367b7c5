"""Cuts a line into tokens, and gives each token its kind.

*Marks* are colours as someone wrote them: squares, letters, dashes or digits. A token's text is
folded, and so has no capitals. That leaves capitals free to stand for the squares, which
MicroPython is slow to handle as emoji.
"""

from __future__ import annotations

from polydle.words.dictionary import Dictionary
from polydle.words.phrases import capitals

SQUARE_EMOJI = "⬛⬜🟨🟩🟦🟧🟥🟡"
SQUARES = "KWYGBORC"
"""Black, white, yellow, green, blue, orange and red, and Sutom's yellow circle."""
BLANKS = "x-._"
"""These mean gray in a row, but are also what a chat is ruled and signed with."""
LETTERS = "byg" + BLANKS
DIGITS = "0123"
NO_LETTER = "?"
"""A row with no word is written with one of these for each letter."""

_LABELS = ("guess", "word", "words", "clue", "clues", "color", "colour", "result", "tried", "today")
_COLOUR_NAMES = ("black", "white", "yellow", "green", "blue", "orange", "red")
_NAMED = [("\\", ""), ("&gt;", ">"), ("&lt;", "<"), ("&nbsp;", " "), (":large_", ":")]
_NAMED += [
    ("_large_", "_"),
    ("_medium_", "_"),
    ("<b>", " "),
    ("</b>", " "),
    (":yellow_circle:", "🟡"),
]
_NAMED += [(":" + name + "_square:", emoji) for name, emoji in zip(_COLOUR_NAMES, SQUARE_EMOJI)]
"""HTML's entities and bold, and Slack's and Discord's names for the squares."""
_INVISIBLE = "\\\0\1\ufe0e\ufe0f\u200b\u200c\u200d\u200e\u200f\u2060\u00ad"
_GAPS = "\u00a0\u2007\u2009\u202f\u3000,;|\"'“”‘’()[]{}→•，"
_DECORATIONS = "=*`<>!~"
_LONGEST_CHUNK = 600

# A run of squares, or of other emoji, gets a space on either side. To that end each character is
# put between two edges, and edges that meet are removed.
_SQUARE_EDGE, _EMOJI_EDGE = "\0", "\1"
_PLAIN = {"…": "...", "—": "--", "–": "-", "−": "-", ":": ": ", "：": ": "}
_PLAIN.update([(char, "") for char in _INVISIBLE] + [(char, " ") for char in _GAPS])
for _emoji, _square in zip(SQUARE_EMOJI + "◼◾◻◽", SQUARES + "KKWW"):
    _PLAIN[_emoji] = _SQUARE_EDGE + _square + _SQUARE_EDGE


class Kind:
    WORD = "word"  # It has the length and letters of a guess, whether or not it is listed.
    CLUE = "clue"  # Marks for every letter of a word.
    SOLVED = "solved"  # The dash in `moist:-:bbgbb`.
    MARKS = "marks"  # Squares or colour letters that do not make a clue.
    SIGNS = "signs"  # Punctuation or emoji.
    NUMBER = "number"
    LABEL = "label"  # It names a part of a row, as "Guess" does, or a speaker, as "Grace:" does.
    GAME = "game"  # The name of a game, such as Wordle.
    TALK = "talk"  # Anything else with letters in it.


class Token:
    def __init__(self, text: str, kind: str, chunk: str = "") -> None:
        self.text = text
        self.kind = kind
        self.chunk = chunk
        """What it was cut from, as that was written."""
        self.has_colon = False
        self.is_split = False
        """Whether it is a clue that was cut out of a longer run of marks."""
        is_one_mark = len(text) == 1 and kind != Kind.SOLVED and is_marks(text)
        is_loose = is_one_mark or (kind == Kind.MARKS and text[0] in SQUARES)
        self.loose_style = style_of(text) if is_loose else ""
        """The style of marks that it is in, if it may be one part of a clue."""

    def is_in_capitals(self) -> bool:
        return self.text not in self.chunk and capitals(self.text) in self.chunk

    def is_like_a_name(self) -> bool:
        return self.text not in self.chunk and self.text[1:] in self.chunk


def written_in(text: str, marks: str) -> bool:
    return not text.strip(marks)


def is_marks(text: str) -> bool:
    return written_in(text, SQUARES) or written_in(text, LETTERS) or written_in(text, DIGITS)


def is_unmistakable(marks: str) -> bool:
    """Whether marks could be nothing but colours. Digits, blanks and red squares could."""
    return not written_in(marks, BLANKS + DIGITS + "R")


def style_of(marks: str) -> str:
    return SQUARES if marks[0] in SQUARES else DIGITS if marks[0] in DIGITS else LETTERS


def chunks_of(line: str) -> list[str]:
    """What stands between spaces and commas, less web addresses and a chat's stamp."""
    stamp, _, message = line.partition(": ")
    if ":" in stamp and ("] " in stamp or " - " in stamp.partition(":")[2]):
        name = stamp.split()[-1]  # As in "[25/12, 09:14] Grace: ".
        if stamp[0] in "[0123456789>" and name[0].isupper() and name[1:].islower():
            line = message or line
    if "://" in line or "#/" in line:
        line = " ".join([_without_address(chunk) for chunk in line.split()])
    return line.replace(",", " ").split()


def _without_address(chunk: str) -> str:
    before, _, address = chunk.partition("://" if "://" in chunk else "#/")
    next_cells = "" if "#/" in chunk else address.partition(",")[2]
    return before.replace("https", "").replace("http", "") + " " + next_cells


def tokens_of(chunk: str, dictionary: Dictionary) -> list[Token]:
    """The tokens in one chunk of a line, such as `1.CRANE:⬛🟨⬛⬛🟩`."""
    if len(chunk) > _LONGEST_CHUNK:
        return [Token("G" * len(chunk), Kind.MARKS) if "🟩" in chunk else Token("a", Kind.TALK)]
    tokens: list[Token] = []
    for piece in _plain(dictionary.fold(chunk)).split():
        if piece == NO_LETTER * dictionary.length + ":":
            tokens.append(Token("", Kind.WORD))
            continue
        for text in _parts(piece.rstrip(":"), dictionary):
            kind = _kind(text, dictionary)
            follows_a_word = tokens and tokens[-1].has_colon and tokens[-1].kind == Kind.WORD
            if follows_a_word and kind == Kind.TALK and is_marks(text):  # As in `moist:bb`.
                kind = Kind.MARKS
            tokens.append(Token(text, kind, chunk))
        in_angles = piece.startswith("<") and piece.endswith(">")  # As in "<grace>".
        if tokens and (in_angles or piece.endswith(":")):
            last = tokens[-1]
            last.has_colon = last.kind != Kind.NUMBER or chunk.endswith(":")  # Not as in 9:14.
            if last.kind == Kind.WORD and (chunk == f"<{last.text}>" or last.is_like_a_name()):
                last.kind = Kind.LABEL
    if ":-" in chunk and any(token.kind == Kind.CLUE for token in tokens):
        return [Token("-", Kind.SOLVED) if token.text == "-" else token for token in tokens]
    return tokens


def _plain(text: str) -> str:
    if text.isalpha():
        return text
    for name, char in _NAMED if "_" in text or "&" in text or "<" in text else ():
        text = text.replace(name, char)
    text = "".join([_PLAIN.get(char, char if char < "←" else _set_apart(char)) for char in text])
    for edge in (_SQUARE_EDGE, _EMOJI_EDGE):
        text = text.replace(edge * 2, "").replace(edge, " ")
    return text.replace("-->", " ").replace("->", " ").replace("=>", " ")


def _set_apart(char: str) -> str:
    is_emoji = char < "\u2c00" or char >= "\U0001f000"
    return _EMOJI_EDGE + char + _EMOJI_EDGE if is_emoji else char


def _parts(piece: str, dictionary: Dictionary) -> list[str]:
    """Takes apart `**crane**`, `crane-bybbg`, `crane-moist`, `1.crane` and `bybbg.`."""
    length = dictionary.length
    if len(piece) <= length:
        return [piece] if piece else []
    word, between, marks = piece[:length], piece[length:-length], piece[-length:]
    if written_in(piece, LETTERS + SQUARES):
        return [word] if piece == word + "." and "b" in word else [piece]
    is_glued = len(piece) >= 2 * length and written_in(between, "-/")
    if is_glued and dictionary.is_well_formed(word) and (is_marks(marks) or marks[0] in "+?"):
        return [word, marks]
    bare = "".join([" " if char in _DECORATIONS else char for char in piece])
    if bare != piece and bare.strip():
        return [part for text in bare.split() for part in _parts(text, dictionary)]
    words = piece.lstrip("0123456789").strip(".-_?").split("-")
    return words if all(map(dictionary.is_well_formed, words)) else [piece]


def _kind(text: str, dictionary: Dictionary) -> str:
    is_word_long = len(text) == dictionary.length
    if is_word_long and is_marks(text):
        return Kind.CLUE
    if text[0] in SQUARES:
        return Kind.MARKS
    if written_in(text, LETTERS):
        return Kind.SIGNS if written_in(text, BLANKS) else Kind.MARKS if text[2:] else Kind.TALK
    if text.lstrip("#*>")[:1].isdigit():
        return Kind.NUMBER
    if text.strip(_DECORATIONS) in _LABELS:
        return Kind.LABEL
    if text.rstrip("0123456789").endswith("rdle") or text in ("wordl", "polydle", "scoredle"):
        return Kind.WORD if dictionary.is_valid(text) else Kind.GAME
    if is_word_long and ("b" in text or "y" in text or "g" in text):
        # Colour letters with one slip among them, or with a sign of the writer's own for gray.
        strays = "".join([char for char in text if char not in LETTERS])
        if (len(strays) == 1 or not _has_letters(strays)) and not dictionary.is_valid(text):
            return Kind.MARKS
    if dictionary.is_well_formed(text):
        return Kind.WORD
    return Kind.TALK if _has_letters(text) else Kind.SIGNS


def _has_letters(text: str) -> bool:
    """MicroPython's `isalpha` knows only ASCII, so this goes by where the alphabets lie."""
    return any("a" <= char <= "z" or "ø" <= char < "\u2000" for char in text)


def gathered(tokens: list[Token], length: int) -> list[Token]:
    """The tokens with marks made into clues, whether they were spaced out or run together."""
    styles = [token.loose_style for token in tokens]
    if not any(styles):
        return tokens
    result: list[Token] = []
    start = 0
    for end in range(1, len(tokens) + 1):
        if styles[start] and styles[end : end + 1] == [styles[start]]:
            continue
        marks = "".join([token.text for token in tokens[start:end]])
        is_short = len(marks) < length - 1 and styles[start] != SQUARES
        if not styles[start] or is_short or written_in(marks, "-"):
            result += tokens[start:end]
        elif len(marks) % length:
            result.append(Token(marks, Kind.MARKS))
        else:
            for at in range(0, len(marks), length):
                result.append(Token(marks[at : at + length], Kind.CLUE))
                result[-1].is_split = len(marks) > length
        start = end
    return result

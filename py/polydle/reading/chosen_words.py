"""Reads the words that a player has typed or pasted to make a puzzle of, as people write lists."""

from __future__ import annotations

from unicodedata import normalize

JOINERS = "'’‘`´ʼ-‐‑"
"""Apostrophes and hyphens. Inside a word they are part of it, and around one they are not."""
_INVISIBLE = "\u00ad\u200b\u200c\u200d\u2060\ufeff"
_SYMBOLS = (
    (0x80, 0xBF),
    (0xD7, 0xD7),
    (0xF7, 0xF7),
    (0x2000, 0x2BFF),
    (0x3000, 0x303F),
    (0xE000, 0xF8FF),
    (0xFE00, 0xFE0F),
    (0xFF01, 0xFF20),
    (0x1F000, 0x10FFFF),
)
"""The ranges of code points of punctuation, bullets (Word's too), wide digits and emoji."""
_FEWEST_IN_A_COLUMN = 3
_COLUMN_NAMES = ("word", "words", "spelling", "spellings", "name", "names")


def written_words(text: str) -> tuple[list[str], list[str]]:
    """The words in a text as they are written, and the lines that were taken for headings.

    Numbering, bullets, punctuation and emoji are skipped. A word may still have a digit, a hyphen
    or an apostrophe in it, so that whoever cannot use it can name it whole.
    """
    lines = normalize("NFC", text).replace("\r", "\n").split("\n")
    worded = [(line.strip(), words) for line in lines if (words := _words_in(line))]
    kept: list[str] = []
    headings = []
    for at, (line, words) in enumerate(worded):
        if _is_heading(line, words, worded[at + 1 :], is_first=not kept):
            headings.append(line)
        else:
            kept += words
    return kept, headings


def without_accents(word: str) -> str:
    """Such as "Jose" for "José". Letters such as ø and ß have no accent to lose."""
    return "".join([char for char in normalize("NFKD", word) if not "\u0300" <= char < "\u0370"])


def _is_heading(
    line: str, words: list[str], below: list[tuple[str, list[str]]], is_first: bool
) -> bool:
    """Whether a line is marked as a heading, or is a title above a numbered list or a column."""
    if not below or _is_numbered(line):
        return False
    if line.endswith(":") or line.startswith("# ") or line.startswith("##"):
        return True
    if not is_first or len(below) < _FEWEST_IN_A_COLUMN:
        return False
    last_lines = below[-_FEWEST_IN_A_COLUMN:]
    if all(_is_numbered(other) for other, _ in last_lines):
        return True
    is_a_phrase = len(words) > 1 and "," not in line
    names_a_column = any(word.lower() in _COLUMN_NAMES for word in words)
    return (is_a_phrase or names_a_column) and all(len(others) == 1 for _, others in below)


def _is_numbered(line: str) -> bool:
    return "0" <= normalize("NFKC", line.lstrip('(#"')[:1]) <= "9"


def _words_in(line: str) -> list[str]:
    spaced = "".join(
        [char if _is_in_words(char) else " " for char in line if char not in _INVISIBLE]
    )
    words = [word for word in map(_trimmed, spaced.split()) if word]
    is_lettered = len(words) > 1 and len(words[0]) == 1 and line.lstrip(" (")[1:2] in (".", ")")
    return words[1:] if is_lettered else words


def _is_in_words(char: str) -> bool:
    code = ord(char)
    if code < 0x80:
        return char.isalpha() or char.isdigit() or char in JOINERS
    is_symbol = any(first <= code <= last for first, last in _SYMBOLS)
    return char in JOINERS or not is_symbol


def _trimmed(piece: str) -> str:
    """A word without the quotes, dashes or "1-" around it. It is "" for a number or a date."""
    letters = [at for at, char in enumerate(piece) if not (char in JOINERS or "0" <= char <= "9")]
    if not letters:
        return ""
    start, end = letters[0], letters[-1] + 1
    while start and piece[start - 1] not in JOINERS:  # A digit that touches it, as in 40th.
        start -= 1
    while end < len(piece) and piece[end] not in JOINERS:
        end += 1
    return piece[start:end]

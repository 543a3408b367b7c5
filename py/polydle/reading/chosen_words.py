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
    lines = _with_title_apart(normalize("NFC", text).strip().replace("\r", "\n").split("\n"))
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


def _with_title_apart(lines: list[str]) -> list[str]:
    """Gives the title in "Week 3: said, they" a line of its own, if no other line has a colon."""
    title, colon, rest = lines[0].partition(": ")
    is_titled = colon and not any(":" in line for line in lines[1:])
    return [title + ":", rest] + lines[1:] if is_titled else lines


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
    is_single = [len(others) == 1 for _, others in below]
    if _names_a_column(words):
        return 2 * sum(is_single) > len(below)  # A column may have an odd cell or two.
    if line[-1].isdigit() and not any(other[-1].isdigit() for other, _ in last_lines):
        return all(is_single)  # Such as "Week 4".
    is_above_a_column = (is_single[0] or _names_a_column(below[0][1])) and all(is_single[1:])
    return len(words) > 1 and "," not in line and is_above_a_column


def _names_a_column(words: list[str]) -> bool:
    return any(word.lower() in _COLUMN_NAMES for word in words)


def _is_numbered(line: str) -> bool:
    return "0" <= normalize("NFKC", line.lstrip('(#"')[:1]) <= "9"


def _words_in(line: str) -> list[str]:
    spaced = "".join(
        [char if _is_in_words(char) else " " for char in line if char not in _INVISIBLE]
    )
    words = [word for word in map(_trimmed, spaced.split()) if word]
    return words[1:] if len(words) > 1 and _is_a_label(words[0], line) else words


def _is_a_label(first: str, line: str) -> bool:
    """Whether a line's first word only counts it, as in "(b) said" or "viii. said"."""
    counts = len(first) == 1 or all(char in "ivx" for char in first.lower())
    return counts and line.lstrip(" (")[len(first) :][:1] in (".", ")")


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

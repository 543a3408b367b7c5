"""Names that players type, for themselves, a friend or a word list."""

LONGEST_NAME = 16
NAME_BYTES = 32


def tidy_name(name: str) -> str:
    """A name as one short line, with no character that is invisible or reverses nearby text."""
    kept = "".join([char if _is_plain(ord(char)) else " " for char in name[:200]])
    kept = " ".join(kept.split())[:LONGEST_NAME]
    while len(kept.encode()) > NAME_BYTES:
        kept = kept[:-1]
    return kept.strip()


def isolated(name: str) -> str:
    """A name that is safe in a sentence. One that runs right to left could reorder the rest."""
    runs_right_to_left = any(0x590 <= ord(char) < 0x900 for char in name)
    return f"\u2068{name}\u2069" if runs_right_to_left else name


def _is_plain(code: int) -> bool:
    """Whether a code point may stand in a name: it is a real character, and can be seen."""
    is_control = code < 0x20 or 0x7F <= code < 0xA0
    may_be_invisible = 0x200B <= code < 0x2010 or 0x2028 <= code < 0x2070
    is_invalid = 0xD800 <= code < 0xE000 or code > 0x10FFFF
    return not (is_control or may_be_invisible or is_invalid)

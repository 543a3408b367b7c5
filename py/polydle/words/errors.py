"""The one exception that is meant for players."""


class BadInput(ValueError):
    """Input that cannot be used. The message says why, in one line."""


def quoted(text: str) -> str:
    """A player's text, cut short and on one line, for use in a message."""
    shown = "".join(char if char >= " " else " " for char in text[:30])
    return "“" + shown + ("…”" if len(text) > 30 else "”")

"""The one exception that is meant for players."""

from polydle.i18n import _


class BadInput(ValueError):
    """Input that cannot be used. The message says why, in one line."""


def quoted(text: str) -> str:
    """A player's text, cut short and on one line, for use in a message."""
    shown = "".join(char if char >= " " else " " for char in text[:30])
    # Translators: your language's quotation marks, around what the player typed or pasted.
    return _("“{text}”", text=shown + "…" if len(text) > 30 else shown)

"""The largest lists that are read. The page checks them before it hands anything to the worker."""

from polydle.i18n import _, ngettext

MOST_LIST_BYTES = 10 * 1024 * 1024
LIST_TOO_LONG = _("That is over 10 MB, too long for a word list.")

MOST_PAST_BYTES = 1024 * 1024
PAST_TOO_LONG = _("That list is over 1 MB, far more than all the answers need.")

MOST_PAST_ANSWERS = 20_000
"""On the page, which is slow to read back a longer list from storage."""
TOO_MANY_ANSWERS = ngettext(
    "That list has over {count} answer, which is the most that can be kept.",
    "That list has over {count} answers, which is the most that can be kept.",
    MOST_PAST_ANSWERS,
)

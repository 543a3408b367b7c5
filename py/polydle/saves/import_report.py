"""What the player is told after an import."""

from __future__ import annotations

from polydle.i18n import _, ngettext
from polydle.saves.merge import Merge
from polydle.words.errors import quoted

_NAMED = 3


def report(merge: Merge, skipped: list[str], damaged: int) -> str:
    """Says what was stored, then what was not. `skipped` holds the keys for a newer release."""
    nothing_added = _("Imported your settings.") if merge.settings else _("Nothing new to import.")
    said = (_additions(merge) or [nothing_added]) + _games_affected(merge)
    if skipped or merge.newer:
        said.append(_skips(skipped, merge.newer))
    if damaged:
        said.append(
            ngettext(
                "Set aside {count} damaged entry.", "Set aside {count} damaged entries.", damaged
            )
        )
    return " ".join(said)


def _additions(merge: Merge) -> list[str]:
    said = []
    if count := merge.games:
        said.append(ngettext("Imported {count} game.", "Imported {count} games.", count))
    if count := merge.results:
        said.append(ngettext("Added {count} result.", "Added {count} results.", count))
    if count := merge.standings:
        said.append(
            ngettext(
                "Added {count} game to your friends' tables.",
                "Added {count} games to your friends' tables.",
                count,
            )
        )
    if count := merge.past:
        said.append(ngettext("Added {count} past answer.", "Added {count} past answers.", count))
    if count := merge.reviews:
        said.append(ngettext("Added {count} review.", "Added {count} reviews.", count))
    if count := merge.lists:
        said.append(ngettext("Added {count} word list.", "Added {count} word lists.", count))
    return said


def _games_affected(merge: Merge) -> list[str]:
    said = []
    if merge.settled:
        said.append(
            ngettext(
                "That finishes {count} game that you had started.",
                "That finishes {count} games that you had started.",
                merge.settled,
            )
        )
    if merge.kept_alive:
        said.append(
            ngettext(
                "Kept {count} game of yours in play, which the imported moves would have lost.",
                "Kept {count} games of yours in play, which the imported moves would have lost.",
                len(merge.kept_alive),
            )
        )
    if merge.waiting:
        said.append(
            ngettext(
                "{count} game will be merged with yours when you open its dictionary.",
                "{count} games will be merged with yours when you open their dictionary.",
                merge.waiting,
            )
        )
    if merge.trimmed:
        said.append(
            ngettext(
                "Left out the moves of {count} older game, as only the latest games keep theirs.",
                "Left out the moves of {count} older games, as only the latest games keep theirs.",
                merge.trimmed,
            )
        )
    return said


def _skips(keys: list[str], unnamed: int) -> str:
    if not keys:
        return ngettext(
            "Skipped {count} entry that needs a newer version of Polydle.",
            "Skipped {count} entries that need a newer version of Polydle.",
            unnamed,
        )
    return ngettext(
        # Translators: {keys} lists the internal names of saved items, in quotation marks.
        "Skipped {count} entry that needs a newer version of Polydle: {keys}.",
        "Skipped {count} entries that need a newer version of Polydle: {keys}.",
        len(keys) + unnamed,
        keys=", ".join([quoted(key) for key in sorted(keys)[:_NAMED]]),
    )

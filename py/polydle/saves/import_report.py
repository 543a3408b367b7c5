"""What the player is told after an import."""

from __future__ import annotations

from polydle.saves.merge import Merge
from polydle.words.errors import quoted
from polydle.words.phrases import counted

_NAMED = 3


def report(merge: Merge, skipped: list[str], damaged: int) -> str:
    """Says what was stored, then what was not. `skipped` holds the keys for a newer release."""
    said = _additions(merge)
    said = said or ["Imported your settings." if merge.settings else "Nothing new to import."]
    if merge.settled:
        said.append(f"That finishes {counted(merge.settled, 'game')} that you had started.")
    if merge.kept_alive:
        games = counted(len(merge.kept_alive), "game")
        said.append(f"Kept {games} of yours in play, which the imported moves would have lost.")
    if merge.waiting:
        games = counted(merge.waiting, "game")
        said.append(f"In another dictionary, {games} will be merged with yours when you open it.")
    if merge.trimmed:
        games = counted(merge.trimmed, "older game")
        said.append(f"Left out the moves of {games}, as only the latest games keep theirs.")
    if skipped or merge.newer:
        said.append(_skips(skipped, merge.newer))
    if damaged:
        said.append(f"Set aside {counted(damaged, 'damaged entry', 'damaged entries')}.")
    return " ".join(said)


def _additions(merge: Merge) -> list[str]:
    said = []
    if merge.games or merge.results:
        games, results = counted(merge.games, "game"), counted(merge.results, "new result")
        said.append(f"Imported {games} and {results}.")
    if merge.standings:
        said.append(f"Added {counted(merge.standings, 'game')} to your friends' tables.")
    others = ((merge.past, "past answer"), (merge.reviews, "review"), (merge.lists, "list"))
    return said + [f"Added {counted(count, noun)}." for count, noun in others if count]


def _skips(keys: list[str], unnamed: int) -> str:
    entries = counted(len(keys) + unnamed, "entry", "entries")
    if not keys:
        return f"Skipped {entries} for a newer version of Polydle."
    named = ", ".join([quoted(key) for key in sorted(keys)[:_NAMED]])
    return f"Skipped {entries} for a newer version of Polydle: {named}."

"""Everything that a player has stored, as one file."""

from __future__ import annotations

import json

from polydle.app import results, settings
from polydle.app.saves import FINISHED, OPEN, decode_save
from polydle.app.vault import ASIDE, VERSION, Unreadable, Vault, versioned_object
from polydle.game.puzzle import Puzzle, parse_puzzle
from polydle.words.errors import BadInput, quoted
from polydle.words.phrases import counted

MAX_BYTES = 8_000_000
TOO_LARGE = "That file is over 8 MB, more than any Polydle export. Nothing was changed."


def export_text(vault: Vault) -> str:
    """Entries that cannot be read go in as set aside, so that the file always imports."""
    entries = {}
    for key in vault.names(""):
        text = vault.get(key) or ""
        entries[key if _is_readable(key, text) else vault.aside_key(key, text)] = text
    return json.dumps({"app": "polydle", "version": VERSION, "entries": entries})


def import_text(vault: Vault, text: str) -> str:
    """Merges a file into storage, wholly or not at all, and says what was new."""
    if len(text) > MAX_BYTES:
        raise BadInput(TOO_LARGE)
    entries = _entries(text)
    merge = _Import(vault)
    for key, entry in entries.items():
        if not _is_readable(key, entry):
            raise BadInput(f"That file's entry {quoted(key)} is damaged. Nothing was changed.")
    for key, entry in entries.items():
        merge.add(key, entry)
    merge.commit()
    report = f"Imported {counted(merge.games, 'game')} and {counted(merge.results, 'new result')}."
    if merge.set_aside:
        report += f" It replaces {counted(merge.set_aside, 'save')} of yours, now set aside."
    return report


def _entries(text: str) -> dict[str, str]:
    try:
        data = versioned_object(text)
        entries = data.get("entries")
        if data.get("app") != "polydle" or not isinstance(entries, dict):
            raise Unreadable
        if not all(isinstance(part, str) for entry in entries.items() for part in entry):
            raise Unreadable
        return entries
    except Unreadable as problem:
        reason = str(problem)  # MicroPython warns about `raise … from`.
    raise BadInput(f"That file {reason}, or is no Polydle export. Nothing was changed.")


def _is_readable(key: str, text: str) -> bool:
    try:
        if key == settings.KEY:
            settings.decode_settings(text)
        elif key.startswith(results.PREFIX):
            _puzzle(key + "/seed-any")
            results.decode_results(text)
        elif key.startswith(OPEN) or key.startswith(FINISHED):
            decode_save(text, _puzzle(key))
        else:
            return key.startswith(ASIDE) and "\n" not in key
    except (Unreadable, BadInput):
        return False
    return True


def _puzzle(key: str) -> Puzzle:
    """The puzzle of a game's key, which must be written just as we write it."""
    name = key.partition(":")[2]
    puzzle = parse_puzzle(name)
    if puzzle.key != name:
        raise Unreadable
    return puzzle


class _Import:
    """The writes that an import needs. Where the two sides disagree, this browser's wins."""

    def __init__(self, vault: Vault) -> None:
        self._vault = vault
        self._writes: dict[str, str] = {}
        self.games = 0
        self.results = 0
        self.set_aside = 0

    def add(self, key: str, text: str) -> None:
        ours = self._vault.get(key)
        if ours == text:
            return
        if ours is not None and not _is_readable(key, ours):
            self._set_aside(key)
            ours = None
        if key == settings.KEY:
            chosen = settings.decode_settings(text)
            chosen.update(settings.decode_settings(ours) if ours else {})
            self._writes[key] = settings.encode_settings(chosen)
        elif key.startswith(results.PREFIX):
            self._add_results(key, ours or results.HEADER, text)
        elif key.startswith(ASIDE):
            self._writes[key if ours is None else self._vault.aside_key(key, text)] = text
        else:
            self._add_game(key, ours, text)

    def _set_aside(self, key: str) -> None:
        text = self._vault.get(key)
        if text is not None:
            self._writes[self._vault.aside_key(key, text)] = text
            self.set_aside += 1

    def _add_results(self, key: str, ours: str, theirs: str) -> None:
        known = {line.partition("/")[0] for line in ours.split("\n")}
        new = []
        for line in theirs.split("\n")[1:-1]:
            when = line.partition("/")[0]
            if when not in known:
                known.add(when)
                new.append(line + "\n")
        self.results += len(new)
        self._writes[key] = ours + "".join(new)

    def _add_game(self, key: str, ours: str | None, theirs: str) -> None:
        puzzle = _puzzle(key)
        if ours is not None and key.startswith(OPEN):
            theirs = decode_save(ours, puzzle).merged(decode_save(theirs, puzzle)).encode()
        elif ours is not None or (key.startswith(OPEN) and self._vault.get(FINISHED + puzzle.key)):
            return
        elif key.startswith(FINISHED):
            self._set_aside(OPEN + puzzle.key)  # The finished game will take its place.
        self._writes[key] = theirs
        self.games += 1

    def commit(self) -> None:
        storage = self._vault.storage
        undo: list[tuple[str, str | None]] = []
        for key, text in self._writes.items():
            undo.append((key, storage.get(key)))
            if not storage.set(key, text):
                self._roll_back(undo)
                raise BadInput("This browser has no room to store that file. Nothing was changed.")

    def _roll_back(self, undo: list[tuple[str, str | None]]) -> None:
        for key, text in reversed(undo):
            if text is None:
                self._vault.storage.remove(key)
            else:
                self._vault.storage.set(key, text)

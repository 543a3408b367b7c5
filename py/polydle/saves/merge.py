"""Adds a copy of a player's data to this browser's. Where the two disagree, this one's wins."""

from __future__ import annotations

from polydle.game.game import LOST, Game
from polydle.game.puzzle import Puzzle
from polydle.game.result import Result
from polydle.saves import results
from polydle.saves.copy import Copy
from polydle.saves.data import PlayerData
from polydle.saves.games import OPEN
from polydle.saves.record import Record
from polydle.saves.save import Save
from polydle.saves.transaction import Transaction


class Merge:
    """Works on a draft of the data, and counts what it did. Nothing changes until `commit`.

    A finished game that was trimmed here stays trimmed, unless the merge is `restoring` it.
    """

    def __init__(self, data: PlayerData, copy: Copy, restoring: bool = False) -> None:
        self._transaction = Transaction(data.store.storage)
        self.draft = PlayerData(self._transaction, data.dictionary, data.now, lambda _warning: None)
        self._restoring = restoring
        self._ended: list[tuple[Puzzle, Result]] = []
        self.games = self.results = self.settings = self.past = self.reviews = self.lists = 0
        self.settled = 0
        """Games that were in progress, and are now finished."""
        self.kept_alive: set[str] = set()
        """Puzzles in progress here that the copy would have lost."""
        self.outdated = 0
        """Games of the copy that were left out because their puzzle has ended here."""
        self.newer = 0
        """Entries left out because a later release's data is in their place here."""
        live = [p for p in self.draft.games.unfinished() if not self.draft.results.find(p)]
        for game, save in copy.finished + copy.unfinished:
            self._add_game(game, save)
        for entry in copy.unchecked:
            self._add_unchecked(*entry)
        self._add_results(copy.results, live)
        self._add_records(copy)
        for key, text in copy.aside:
            self.draft.store.set_aside(key, text)

    def commit(self) -> bool:
        """False, with nothing changed, if there is no room."""
        self.draft.games.trim()
        return self._transaction.commit()

    def _add_game(self, game: Game, theirs: Save) -> None:
        puzzle, games = game.puzzle, self.draft.games
        ours = games.load(puzzle)
        trimmed = ours is None and self.draft.results.find(puzzle)
        if games.is_newer(puzzle):
            self.newer += 1
        elif games.is_finished(puzzle) or (trimmed and not (self._restoring and game.over)):
            self.outdated += not (ours and ours.includes(theirs))
        elif ours is None:
            self._keep(game, theirs)
        elif not game.over:
            self._join(puzzle, ours, theirs)
        elif game.status == LOST and not theirs.includes(ours):
            self.kept_alive.add(puzzle.key)
        else:
            if not theirs.includes(ours):
                self._set_aside(puzzle)
            self._keep(game, theirs)
            self.settled += 1

    def _add_unchecked(self, puzzle: Puzzle, key: str, text: str) -> None:
        """If there is a game here too, it waits aside until its dictionary can merge them."""
        draft = self.draft
        if draft.games.is_finished(puzzle) or draft.results.find(puzzle):
            return
        self.games += 1
        if draft.games.text(puzzle) is None:
            draft.store.update(key, "game", lambda _stored: text)
        else:
            draft.store.set_aside(key, text)

    def _join(self, puzzle: Puzzle, ours: Save, theirs: Save) -> None:
        """Two copies in progress. If all their moves together would lose, only answers count."""
        dictionary, timed, now = self.draft.dictionary, puzzle.rules.timed, self.draft.now()
        both = ours.merged(theirs, timed, now)
        if both.replay(puzzle, dictionary).status == LOST:
            self.kept_alive.add(puzzle.key)
            answers = set(ours.answers)
            theirs.moves = [word for word in theirs.moves if word in answers]
            both = ours.merged(theirs, timed, now)
        game = both.replay(puzzle, dictionary)
        if game.over:  # Nobody has been playing it since the later copy was saved.
            last_seen = max(ours.stopwatch.at, theirs.stopwatch.at)
            both = ours.merged(theirs, timed, last_seen)
            self.settled += 1
        if game.over or (both.moves, both.hints) != (ours.moves, ours.hints):
            self._keep(game, both)

    def _keep(self, game: Game, save: Save) -> None:
        self.games += 1
        if game.over:
            self.draft.games.finish(game.puzzle, save)
            self._ended.append((game.puzzle, game.result(save.stopwatch.seconds, save.hints)))
        else:
            self.draft.games.keep(game.puzzle, save)

    def _set_aside(self, puzzle: Puzzle) -> None:
        self.draft.store.set_aside(OPEN + puzzle.key, self.draft.games.text(puzzle) or "")
        self.draft.games.delete(puzzle)

    def _add_results(self, theirs: dict[str, list[str]], live: list[Puzzle]) -> None:
        """The copy's own results come first, as a saved game may be a replay."""
        for puzzle in live:
            if puzzle.series in theirs and not self.draft.games.is_finished(puzzle):
                self._settle_by_result(puzzle, theirs[puzzle.series])
        for series, lines in theirs.items():
            new = self.draft.results.add(series, lines)
            if self.draft.store.is_newer(results.PREFIX + series):
                self.newer += 1
            else:
                self.results += new
        for puzzle, result in self._ended:
            self.results += self.draft.results.record(puzzle, result)

    def _settle_by_result(self, puzzle: Puzzle, lines: list[str]) -> None:
        """A game in progress here may have ended there, and since lost its moves."""
        for line in [line for line in lines if line.startswith(puzzle.when + "/")]:
            if results.decode_result(line).won:
                self._set_aside(puzzle)
                self.settled += 1
                return
            lines.remove(line)
            self.kept_alive.add(puzzle.key)

    def _add_records(self, copy: Copy) -> None:
        draft = self.draft
        for own in copy.lists:
            if not draft.lists.find(own.id):
                draft.lists.keep(own)
                self.lists += 1
        if self._may_add(copy.settings, draft.settings.record):
            self.settings = draft.settings.record.fill_in(copy.settings)
        if self._may_add(copy.reviews, draft.reviews.record):
            self.reviews = draft.reviews.record.fill_in(copy.reviews)
        if self._may_add(copy.past, draft.past.record):
            for name, words in copy.past.items():
                self.past += len(draft.past.add(words.split(), name))

    def _may_add(self, theirs: dict[str, str], ours: Record) -> bool:
        blocked = bool(theirs) and ours.is_newer()
        self.newer += blocked
        return not blocked

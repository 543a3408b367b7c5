"""Adds a copy of a player's data to this browser's. Where the two disagree, this browser's wins."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.game.game import LOST
from polydle.game.puzzle import Puzzle
from polydle.game.result import Result
from polydle.saves import friends, lists, results, tables
from polydle.saves.bulk import Additions
from polydle.saves.copy import CheckedGame, Copy
from polydle.saves.data import PlayerData
from polydle.saves.games import OPEN
from polydle.saves.record import Record
from polydle.saves.save import Save, adds_nothing
from polydle.saves.transaction import Transaction

if TYPE_CHECKING:
    from collections.abc import Generator, Iterator


def drafting(data: PlayerData, copy: Copy, restoring: bool = False) -> Generator[int, None, Merge]:
    """Works out a merge in short steps, and returns it, to be committed at once.

    It starts again if this tab or another has meanwhile written to a key that it would change.
    """
    while True:
        merge = Merge(data, copy, restoring)
        yield from merge.steps()
        if not merge.transaction.is_stale():
            return merge


class Merge:
    """Changes a draft of the data, and counts what it did. `transaction.commit` stores the draft.

    A finished game whose moves were trimmed here stays trimmed, unless the merge is `restoring`.
    """

    def __init__(self, data: PlayerData, copy: Copy, restoring: bool) -> None:
        self.transaction = Transaction(data.store.storage)
        self._draft = PlayerData(self.transaction, copy.dictionary, data.now, lambda _warning: None)
        self._copy = copy
        self._restoring = restoring
        self._new_results: dict[str, Additions] = {}
        self._ended: list[tuple[Puzzle, Result]] = []
        self.games = self.results = self.settings = self.past = self.reviews = self.lists = 0
        self.standings = 0
        """Games added to the tables of friends."""
        self.settled = 0
        """Games that were in progress here, and are now finished."""
        self.kept_alive: set[str] = set()
        """Puzzles in progress here that the copy's moves would have lost."""
        self.waiting = 0
        """Games that were set aside, to be merged when their dictionary is next in use."""
        self.trimmed = 0
        """Finished games of the copy whose moves were left out, because too many are stored."""
        self.outdated = 0
        """Games of the copy that were left out because their puzzle has ended here."""
        self.newer = 0
        """Entries left out because a later release's data is in their place here."""

    def steps(self) -> Iterator[int]:
        """Does the merge. Each step yields how many of the copy's characters it dealt with."""
        copy, draft = self._copy, self._draft
        live = []
        for series in list(copy.results) + [game.series for game in copy.finished]:
            yield from self._indexing_results(series)
        for puzzle in draft.games.unfinished() if copy.results else []:
            if puzzle.series in copy.results and not self._has_result(puzzle):
                live.append(puzzle)
        for game in copy.finished + copy.unfinished:
            yield from self._adding_game(game)
            yield len(game.text)
        for puzzle, key, text in copy.unchecked:
            self._add_unchecked(puzzle, key, text)
            yield len(text)
        yield from self._adding_results(live)
        yield from self._adding_records()
        yield from self._adding_friends()
        for key, text in copy.aside:
            draft.store.set_aside(key, text)
            yield len(text)
        if self._ended or copy.unchecked:
            yield from self._trimming()

    # Games

    def _adding_game(self, game: CheckedGame) -> Iterator[int]:
        puzzle, theirs = game.decoded(self._copy.dictionary)
        games = self._draft.games
        ours = games.load(puzzle)
        was_trimmed = ours is None and self._has_result(puzzle)
        may_return = self._restoring and game.result
        if games.is_newer(puzzle):
            self.newer += 1
        elif games.is_finished(puzzle) or (was_trimmed and not may_return):
            self.outdated += not (ours and ours.includes(theirs))
        elif ours is None:
            self._keep(puzzle, theirs, game.result)
        elif game.result is None:
            yield from self._joining(puzzle, ours, theirs)
        elif not (game.result.won or theirs.includes(ours)):
            self.kept_alive.add(puzzle.key)
        else:
            if not theirs.includes(ours):
                self._set_aside(puzzle)
            self._keep(puzzle, theirs, game.result)
            self.settled += 1

    def _add_unchecked(self, puzzle: Puzzle, key: str, text: str) -> None:
        """Adds a game of another dictionary. If there is one here too, the copy waits aside."""
        store, games = self._draft.store, self._draft.games
        if games.is_finished(puzzle) or self._has_result(puzzle):
            return
        ours = games.text(puzzle)
        if ours is None:
            store.update(key, "game", lambda _stored: text)
            self.games += 1
        elif not (adds_nothing(text, ours) or store.is_aside(key, text)):
            store.set_aside(key, text)
            self.games += 1
            self.waiting += 1

    def _joining(self, puzzle: Puzzle, ours: Save, theirs: Save) -> Iterator[int]:
        """Merges two copies in progress. If that would lose, only their right answers are added."""
        dictionary, timed = self._draft.dictionary, puzzle.rules.timed
        both = ours.merged(theirs, timed, self._draft.now())
        game = yield from both.replaying(puzzle, dictionary)
        if game.status == LOST:
            self.kept_alive.add(puzzle.key)
            harmless = set(ours.moves + ours.answers)
            both.moves = [word for word in both.moves if word in harmless]
            game = yield from both.replaying(puzzle, dictionary)
        if game.over:  # Its clock stops when the later copy was saved, as nobody has played since.
            last_seen = max(ours.stopwatch.at, theirs.stopwatch.at)
            both.stopwatch = ours.stopwatch.longer(theirs.stopwatch, timed, last_seen)
            self.settled += 1
        if game.over or both.progress() != ours.progress():
            self._keep(puzzle, both, both.result(game))

    def _keep(self, puzzle: Puzzle, save: Save, result: Result | None) -> None:
        self.games += 1
        if result:
            self._draft.games.finish(puzzle, save)
            self._ended.append((puzzle, result))
        else:
            self._draft.games.keep(puzzle, save)

    def _set_aside(self, puzzle: Puzzle) -> None:
        """Moves this browser's unfinished game aside, so that its moves are not lost."""
        self._draft.store.set_aside(OPEN + puzzle.key, self._draft.games.text(puzzle) or "")
        self._draft.games.delete(puzzle)

    def _trimming(self) -> Iterator[int]:
        """Trims the finished games. Those added and then trimmed do not count as imported."""
        games = self._draft.games
        puzzles = [puzzle for puzzle, _ in self._ended]
        for puzzle, key, _ in self._copy.unchecked:
            if self.transaction.is_changed(key) and games.is_finished(puzzle):
                puzzles.append(puzzle)
        yield from games.trimming()
        for puzzle in puzzles:
            self.trimmed += not games.is_finished(puzzle)
            yield 0
        self.games -= self.trimmed

    # Results

    def _indexing_results(self, series: str) -> Iterator[int]:
        """Indexes this browser's results of a series, so that thousands can be looked up."""
        if series not in self._new_results:
            self._new_results[series] = Additions("\n")
            yield from self._new_results[series].learning(self._draft.results.lines(series))

    def _has_result(self, puzzle: Puzzle) -> bool:
        if puzzle.series in self._new_results:
            return puzzle.when in self._new_results[puzzle.series]
        return self._draft.results.find(puzzle) is not None

    def _adding_results(self, live: list[Puzzle]) -> Iterator[int]:
        """Adds the copy's results, then those of its games, which may be replays of the former."""
        offered = dict(self._copy.results)
        for puzzle in live:
            if not self._draft.games.is_finished(puzzle):
                offered[puzzle.series] = self._settle_by_result(puzzle, offered[puzzle.series])
            yield 0
        for series, lines in offered.items():
            yield from self._new_results[series].adding(lines)
        for puzzle, result in self._ended:
            if not puzzle.is_made:
                yield from self._indexing_results(puzzle.series)
                yield from self._new_results[puzzle.series].adding(results.encode_result(result))
        for series, new in self._new_results.items():
            if self._draft.store.is_newer(results.PREFIX + series):
                self.newer += series in offered
            elif new.count:
                self._draft.results.append(series, new.text() + "\n")
                self.results += new.count

    def _settle_by_result(self, puzzle: Puzzle, lines: str) -> str:
        """Deals with a game in progress here that has only a result in the copy.

        A win ends the game. A loss does not, and is left out of the lines that are returned.
        """
        for line in results.lines_starting(lines, puzzle.when + "/"):
            if results.decode_result(line).won:
                self._set_aside(puzzle)
                self.settled += 1
                break
            lines = ("\n" + lines).replace(f"\n{line}\n", "\n")[1:]
            self.kept_alive.add(puzzle.key)
        return lines

    # Friends

    def _adding_friends(self) -> Iterator[int]:
        """Neither copy wins here: `friends.joined` and `tables.joined` treat the two alike."""
        copy, store = self._copy, self._draft.store
        if copy.friends:
            has_changed = friends.Friends(store).add(copy.friends)
            self.newer += store.is_newer(friends.KEY)
            self.settings += has_changed and not store.is_newer(friends.KEY)
        stored, added = tables.Tables(store), []
        for puzzle, text in copy.tables:
            new = stored.add(puzzle, tables.decode(text, puzzle))
            added.append((tables.PREFIX + puzzle.key, len(new)))
            yield len(text)
        if added:
            stored.trim()
        for key, count in added:
            if store.is_newer(key):
                self.newer += 1
            elif store.get(key):
                self.standings += count

    # Lists, settings, reviews and past answers

    def _adding_records(self) -> Iterator[int]:
        copy, draft = self._copy, self._draft
        for own in copy.lists:
            if not draft.lists.find(own.id):
                draft.lists.keep(own)
                is_blocked = draft.store.is_newer(lists.PREFIX + own.id)
                self.newer += is_blocked
                self.lists += not is_blocked
            yield len(own.text)
        if self._may_add(copy.settings, draft.settings.record):
            self.settings = draft.settings.record.fill_in(copy.settings)
        if self._may_add(copy.reviews, draft.reviews.record):
            self.reviews = draft.reviews.fill_in(copy.reviews)
        if self._may_add(copy.past, draft.past.record):
            known, changed = draft.past.record.all(), {}
            for name, words in copy.past.items():
                new = Additions(" ")
                yield from new.learning(known.get(name, ""))
                yield from new.adding(words)
                if new.count:
                    changed[name] = " ".join([known.get(name, ""), new.text()]).lstrip(" ")
                    self.past += new.count
            draft.past.record.set_all(changed)

    def _may_add(self, theirs: dict[str, str], ours: Record) -> bool:
        """Whether the copy has such a record, and no later release's is in its place here."""
        is_blocked = bool(theirs) and ours.is_newer()
        self.newer += is_blocked
        return bool(theirs) and not is_blocked

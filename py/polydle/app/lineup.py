"""Which boards of a game are shown, and in what order."""

from __future__ import annotations

from polydle.game.game import Game


class Lineup:
    """Follows a game without going over every board after every move."""

    def __init__(self, game: Game, hide_solved: bool, sort: bool) -> None:
        self._game = game
        self._hide_solved = hide_solved
        self._sort = sort
        self._solved_seen = 0
        self._turns_seen = 0
        self.boards: list[int] = []
        self._arrange()

    def update(self) -> None:
        game = self._game
        if self._sort and len(game.coverage.turns) != self._turns_seen:
            self._arrange()
        for board in game.solved[self._solved_seen :]:
            if self._hide_solved or self._sort:
                self.boards.remove(board)
            if self._sort and not self._hide_solved:
                self.boards.append(board)
        self._solved_seen = len(game.solved)

    def slot(self, board: int) -> int | None:
        """Where a board stands, unless it is hidden."""
        if self._hide_solved and self._game.is_solved(board):
            return None
        return self.boards.index(board)

    def _arrange(self) -> None:
        game = self._game
        self._solved_seen, self._turns_seen = len(game.solved), len(game.coverage.turns)
        if self._sort:
            self.boards = self._by_progress() + ([] if self._hide_solved else game.solved)
        else:
            self.boards = (
                game.open_boards() if self._hide_solved else list(range(len(game.answers)))
            )

    def _by_progress(self) -> list[int]:
        """A bucket sort, since MicroPython's own is unstable and slow on ordered input."""
        game = self._game
        full = 2 * game.dictionary.length
        buckets: list[list[int]] = [[] for _ in range(full + 1)]
        for board in game.open_boards():
            buckets[full - game.coverage.progress(game.answers[board])].append(board)
        return [board for bucket in buckets for board in bucket]

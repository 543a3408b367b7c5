"""Which boards of a game are lined up, and in what order.

A solved board can trade places with an open one that is out of view, and is dropped only when that
moves nothing under the player's eyes.
"""

from polydle.game.game import Game
from polydle.words.nouns import Board


class Lineup:
    """Follows a game without going over every board after every move."""

    def __init__(self, game: Game, sort: bool) -> None:
        self._game = game
        self._sort = sort
        self._visible = len(game.visible_boards())
        self._solved_seen, self._turns_seen = len(game.solved), len(game.coverage.turns)
        self.solved = list(game.solved)
        """The solved boards that are still lined up, in the order solved."""
        self.boards = self._by_progress() + self.solved if sort else list(game.visible_boards())

    def update(self) -> None:
        """Takes in the moves made since the last time."""
        game = self._game
        visible, fresh = len(game.visible_boards()), game.solved[self._solved_seen :]
        self.boards += range(self._visible, visible)
        if self._sort:
            slots = sorted([(self.boards.index(board), board) for board in fresh])
            if len(game.coverage.turns) != self._turns_seen or visible != self._visible:
                self.boards = self._by_progress()
            else:
                self.boards = [board for board in self.boards if not game.is_solved(board)]
            self.boards += self.solved
            for slot, board in slots:
                self.boards.insert(slot, board)
        self.solved += fresh
        self._visible = visible
        self._solved_seen, self._turns_seen = len(game.solved), len(game.coverage.turns)

    def replace_solved(self, in_view: range) -> None:
        """Gives the slot of each solved board in view to the next open board that is out of it."""
        boards, is_solved = self.boards, self._game.is_solved
        vacant = [slot for slot in in_view if slot < len(boards) and is_solved(boards[slot])]
        for others in (range(in_view.stop, len(boards)), range(in_view.start - 1, -1, -1)):
            for other in others:
                if not vacant:
                    return
                if not is_solved(boards[other]):
                    slot = vacant.pop(0)
                    boards[slot], boards[other] = boards[other], boards[slot]

    def bring_together(self, boards: list[Board], columns: int) -> None:
        """Lines these boards up in this order, from the start of a line near the earliest."""
        start = min([self.boards.index(board) for board in boards])
        start += -start % columns
        rest = [board for board in self.boards if board not in boards]
        start = min(start, len(rest) // columns * columns)
        self.boards = rest[:start] + boards + rest[start:]

    def drop(self, solved: list[int]) -> None:
        """Takes these solved boards out, and the boards behind them close up."""
        if len(solved) > 1:
            gone = set(solved)
            self.boards = [board for board in self.boards if board not in gone]
            self.solved = [board for board in self.solved if board not in gone]
        elif solved:  # The usual case, and far faster than a loop in Python.
            board = solved[0]
            self.boards.remove(board)
            self.solved.remove(board)

    def drop_unseen(self, in_view: range, columns: int) -> int:
        """Drops the solved boards that can go without moving those in view, which are slots.

        Boards before the view go only by whole lines. It returns how many lines went.
        """
        slots = [(self.boards.index(board), board) for board in self.solved]
        before = [board for slot, board in slots if slot < in_view.start]
        lines = len(before) // columns
        self.drop(before[: lines * columns] + [b for slot, b in slots if slot >= in_view.stop])
        return lines

    def slot(self, board: Board) -> int | None:
        """Where a board stands, if it is lined up."""
        return self.boards.index(board) if board in self.boards else None

    def next_open(self, slot: int) -> int | None:
        """The first unsolved board from a slot on, going round at the end."""
        boards = self.boards
        for distance in range(len(boards)):
            board = boards[(slot + distance) % len(boards)]
            if not self._game.is_solved(board):
                return board
        return None

    def _by_progress(self) -> list[int]:
        """The open boards, best known first. It uses buckets, as MicroPython's sort is unstable."""
        game = self._game
        full = 2 * game.dictionary.length
        buckets: list[list[int]] = [[] for _ in range(full + 1)]
        for board in game.open_boards():
            buckets[full - game.coverage.progress(game.answers[board])].append(board)
        return [board for bucket in buckets for board in bucket]

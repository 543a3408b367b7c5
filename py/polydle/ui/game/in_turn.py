"""The boards of a game that shows one at a time."""

from __future__ import annotations

from polydle.ui.game.boards import ALL_BOARDS, Boards
from polydle.ui.kit.view import ROOT


class BoardsInTurn(Boards):
    """The open board has all the room. One just solved is seen to leave, over the next."""

    def follow_moves(self) -> None:
        if self._moves != len(self.game.moves):
            self._moves = len(self.game.moves)
            self.lineup.update()
            self.lineup.drop(list(self.lineup.solved))
            self._fit_rows()

    def _lay_out(self, size: tuple[int, int], boards: int) -> None:
        super()._lay_out(size, 1)

    def _hides_solved(self) -> bool:
        return True

    def _mount(self, slots: range) -> range:
        game, (current,) = self.game, self.lineup.boards
        leaving = [board for board in self._showing if board != current]
        if leaving or not self.mounted:
            earlier = list(range(current)) if len(game.answers) <= ALL_BOARDS else leaving
            self._mounted.show(earlier + [current])
            for board in earlier:
                self.mounted[board].draw(self._geometry.room, None, False, board in leaving)
                self.mounted[board].flag(ROOT, "data-leaving", board in leaving)
                self.mounted[board].show(ROOT, board in leaving)
        return range(1)

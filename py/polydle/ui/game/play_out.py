"""The rest of a lost Perfect game, with the clues that force each word."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.browser import dom
from polydle.browser.clock import Task
from polydle.game.explain import PlayOut
from polydle.game.game import Game
from polydle.ui.kit.notice import Notice
from polydle.ui.kit.tiles import picture_row
from polydle.ui.kit.view import View
from polydle.ui.kit.word_list import WordList, word_item
from polydle.words.phrases import capitals, counted

if TYPE_CHECKING:
    from collections.abc import Iterator

    from polydle.browser.dom import Element
    from polydle.ui.kit.view import Actions

_FIRST_SLICE_MS = 60


class PlayOutView(View):
    def __init__(self, game: Game, notice: Notice) -> None:
        super().__init__("play-out")
        self._notice = notice
        self._game = game
        self._play_out = PlayOut(game)
        self._words = WordList("forced")
        self._step = 0
        self._task = Task()
        self.actions: Actions = {
            "step": lambda button: self._go(self._step + dom.number(button)),
            "go-to-step": lambda item: self._go(dom.number(item)),
        }
        self.actions.update(self._words.actions)
        self.text("step", "Working it out…")
        self._task.run(self._play_out.steps(), self._begin, None, _FIRST_SLICE_MS)

    def stop(self) -> None:
        self._task.cancel()
        self._words.stop()

    def _begin(self, _last: None) -> None:
        self._words.start(self._items(), len(self._play_out.boards))
        self.fill("order", [self._words.root])
        self._draw()

    def _items(self) -> Iterator[Element]:
        for step, board in enumerate(self._play_out.boards):
            item = word_item(self._game.answers[board], f"board {board + 1}")
            item.setAttribute("data-action", "go-to-step")
            item.setAttribute("data-value", str(step))
            yield item

    def _go(self, step: int) -> None:
        if len(self._play_out.boards) == self._game.left:  # It has been worked out.
            self._step = step % self._game.left
            self._notice.say("", self._draw())

    def _draw(self) -> str:
        boards = self._play_out.boards
        board = boards[self._step]
        word = capitals(self._game.answers[board])
        text = (
            f"{self._step + 1} of {len(boards):,}: these clues force {word} on board {board + 1}."
        )
        self.text("step", text)
        rows = []
        for guess, clue, left in self._play_out.forcing_clues(self._step):
            rows.append(dom.make("li"))
            rows[-1].append(picture_row(guess, clue), counted(left, "word") + " left")
        self.fill("clues", rows)
        return text

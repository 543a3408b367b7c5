"""The result of a game: its score, words, statistics and share text."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.links import puzzle_link
from polydle.app.play import Play
from polydle.browser import clock, dom, location, transfer
from polydle.browser.clock import Task
from polydle.game.explain import explain_strike
from polydle.game.puzzle import SEED_PREFIX, Puzzle
from polydle.game.share import headline, outcome, share_text
from polydle.game.stats import Stats
from polydle.ui.figures import figures
from polydle.ui.game.play_out import PlayOutView
from polydle.ui.view import View
from polydle.ui.word_list import WordList, word_item

if TYPE_CHECKING:
    from polydle.browser.dom import Element
    from polydle.ui.screen import Actions
    from polydle.ui.shell import Shell


class ResultPanel(View):
    def __init__(self, shell: Shell, play: Play, actions: Actions) -> None:
        super().__init__("result")
        self._shell = shell
        self._play = play
        self._task = Task()
        self._words = WordList("solved", actions)
        self._play_out = PlayOutView(shell, play.game, actions) if play.game.left else None
        actions["share"] = self._share
        actions["practice"] = self._practise
        self._draw()
        self._task.later(0, self._draw_stats)  # Years of results may take a moment to read.

    def announce(self) -> None:
        """For a game that has just ended."""
        game, result = self._play.game, self._play.result()
        self._shell.notice.say("", f"{headline(game, result)} {outcome(game, result)}")
        self.part("title").focus()

    def stop(self) -> None:
        self._task.cancel()
        self._words.stop()
        if self._play_out:
            self._play_out.stop()

    def _draw(self) -> None:
        game, puzzle, result = self._play.game, self._play.puzzle, self._play.result()
        self.text("title", headline(game, result))
        self.text("outcome", outcome(game, result))
        self.attribute("review", "href", puzzle_link(puzzle, "review/play"))
        self.attribute("archive", "href", "#/archive/" + puzzle.series)
        self.text("stats-title", "Your " + puzzle.title())
        self.show("strikes", bool(game.strikes))
        self.fill("reasons", [dom.make("li", explain_strike(game, turn)) for turn in game.strikes])
        self.fill("play-out", [self._play_out.root] if self._play_out else [])
        items = (word_item(game.answers[board], f"board {board + 1}") for board in game.solved)
        self._words.start(items, len(game.solved))
        self.show("solved-title", bool(game.solved))
        self.fill("solved", [self._words.root])

    def _draw_stats(self) -> None:
        puzzle, result = self._play.puzzle, self._play.result()
        stats = Stats(puzzle.mode, self._shell.results.all(puzzle.series), self._shell.today)
        self.fill("stats", [figures(stats, result.score(puzzle.mode) if result.won else None)])

    def _share(self, _button: Element) -> None:
        link = location.absolute(puzzle_link(self._play.puzzle))
        text = share_text(self._play.game, self._play.result(), link)
        copied = "Copied. Paste it anywhere."
        transfer.share(text, lambda: self._shell.notice.say(copied), lambda: self._show_text(text))

    def _show_text(self, text: str) -> None:
        self.show("share-text", True)
        field = self.part("share-text")
        field.value = text
        field.focus()
        field.select()
        self._shell.notice.say("Your result is selected, ready to copy.")

    def _practise(self, _button: Element) -> None:
        puzzle = self._play.puzzle
        seed = SEED_PREFIX + clock.random_seed()
        location.go(puzzle_link(Puzzle(puzzle.mode, puzzle.boards, seed)))

"""The hint bar. Opening it is free; each step then taken marks the game as hinted."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from polydle.browser import clock
from polydle.browser.clock import Task
from polydle.game.hints import BOARD, COUNTS, GUESS, Outlook, clue_rows
from polydle.solver import quick
from polydle.ui.view import ROOT, View

if TYPE_CHECKING:
    from polydle.browser.dom import Element
    from polydle.ui.game.screen import GameScreen

_NEXT = ("Words left", "Which board?", "Suggest a guess")
_OFFER = "Hints use only your clues. Taking one, or opening the solver, marks this game as hinted."
_SEARCHED_BOARDS = 32
_PATIENCE_MS = 1500
"""How long the search may take before Quick's guess stands in."""


class Hints(View):
    def __init__(self, screen: GameScreen) -> None:
        super().__init__("hints")
        self._screen = screen
        self._task = Task()
        self._open = False
        self._turn = -1
        self._step = 0
        self._outlook = Outlook(screen.play.game)
        self._text = self._guess = ""
        screen.fill("hints", [self.root])
        screen.actions["close-hints"] = lambda _: self.stop()
        screen.actions["use-hint"] = self._use

    def advance(self) -> None:
        """Opens the bar, or takes the next step."""
        self.draw()
        was_open, self._open = self._open, True
        if was_open and self._step < GUESS:
            self._step += 1
            self._screen.play.take_hint(clock.now())
            {COUNTS: self._count, BOARD: self._point, GUESS: self._suggest}[self._step]()
        else:
            self._tell(self._text)

    def draw(self) -> None:
        game, boards = self._screen.play.game, self._screen.boards
        if self._turn != len(game.moves):
            self._turn, self._step, self._outlook = len(game.moves), 0, Outlook(game)
            self._text, self._guess = _OFFER, ""
            self._cancel()
        for board in boards.mounted():
            counted_here = self._step and not game.is_solved(board)
            boards.view(board).text(
                "count", f"{self._outlook.count(board):,}" if counted_here else ""
            )
        self.show(ROOT, self._open)
        self.text("text", self._text)
        self.show("next", self._step < GUESS)
        self.text("next", _NEXT[min(self._step, BOARD)])
        self.show("use", bool(self._guess))
        self.text("use", "Type " + self._guess.upper())

    def stop(self) -> None:
        self._cancel()
        self.show(ROOT, False)

    def _cancel(self) -> None:
        self._open = False
        self._task.cancel()
        self._screen.shell.stop_search()

    def _tell(self, text: str) -> None:
        self._text = text
        self.draw()
        self._screen.shell.notice.say("", text)

    def _count(self) -> None:
        game, boards = self._screen.play.game, self._screen.boards
        few = len(game.answers) <= 8
        named = [
            b for b in (game.open_boards() if few else boards.in_view) if not game.is_solved(b)
        ]
        counts = ", ".join([f"{self._outlook.count(b):,} on board {b + 1}" for b in named])
        rest = "" if few else " Every board now shows its count."
        self._tell(f"Common words left: {counts}.{rest}")

    def _point(self) -> None:
        def point(boards: list[int]) -> None:
            count = self._outlook.count(boards[0])
            self._screen.selection.set(boards[0])
            left = "only one common word fits" if count == 1 else f"it has the fewest, {count:,}"
            self._tell(f"Look at board {boards[0] + 1}: {left}.")

        self._task.run(self._outlook.tightest(1), point)

    def _suggest(self) -> None:
        self._tell("Looking for a guess…")
        self._task.run(self._outlook.tightest(_SEARCHED_BOARDS), self._search)

    def _search(self, boards: list[int]) -> None:
        game, shell = self._screen.play.game, self._screen.shell
        words = [self._outlook.words(board) for board in boards]
        if game.required_word:
            self._offer(game.required_word, "the game begins with it")
        elif self._outlook.count(boards[0]) == 1:
            only = game.dictionary.words(words[0])[0]
            self._offer(only, f"no other common word fits board {boards[0] + 1}")
        else:
            self._task.later(_PATIENCE_MS, lambda: self._stand_in(words))
            request = {
                "kind": "rank",
                "pool": "game",
                "strategy": "fewest",
                "boards": len(boards),
                "rows": clue_rows(game, boards),
                "dismissed": game.moves[-500:],
                "limit": 1,
            }
            shell.worker.ask(request, self._on_reply, lambda _trouble: self._stand_in(words))

    def _on_reply(self, reply: dict[str, Any]) -> None:
        if reply["done"] and reply["suggestions"]:
            self._task.cancel()
            self._offer(reply["suggestions"][0]["word"], "the solver would play it")

    def _stand_in(self, words: list[int]) -> None:
        def offer(found: list[dict[str, Any]]) -> None:
            self._offer(found[0]["word"], "Quick's choice, while the full search is not ready")

        self._task.run(quick.ranking(self._screen.play.game.dictionary, words, (), 1), offer)

    def _offer(self, word: str, reason: str) -> None:
        self._guess = word
        self._tell(f"Try {word.upper()}: {reason}.")

    def _use(self, button: Element) -> None:
        self._screen.play.type_word(self._guess, clock.now())
        self._screen.show_typing()
        button.blur()

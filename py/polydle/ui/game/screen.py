"""The game screen: turns keys and taps into moves, and keeps its parts in step."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.links import puzzle_link, today_link
from polydle.app.play import MISFIT, REPEATED, UNKNOWN, Play
from polydle.app.saves import Save
from polydle.browser import clock, location
from polydle.game.puzzle import Puzzle
from polydle.ui.game.board import Look
from polydle.ui.game.boards import ALL_MOUNTED, Boards
from polydle.ui.game.navigator import Navigator
from polydle.ui.game.selection import Selection
from polydle.ui.keyboard import Keyboard
from polydle.ui.keys import is_letter
from polydle.ui.screen import Screen
from polydle.ui.view import ROOT
from polydle.words.errors import BadInput
from polydle.words.phrases import clock_text

if TYPE_CHECKING:
    from polydle.browser.dom import Element
    from polydle.ui.game.hints import Hints
    from polydle.ui.game.result import ResultPanel
    from polydle.ui.shell import Shell

_ARROWS = {"arrowleft": -1, "arrowright": 1}
_SET_BACK = "Your device's clock went back. The timer carries on from where it was."


class GameScreen(Screen):
    name = "play"

    def __init__(self, shell: Shell, puzzle: Puzzle, save: Save) -> None:
        super().__init__(shell, "game")
        self.title = puzzle.title()
        self.play = Play(puzzle, save, shell.dictionary, shell.saves, shell.results)
        self.boards: Boards
        self.navigator = Navigator(self.part("navigator"), puzzle.boards)
        self._keyboard = Keyboard(shell.settings, shell.dictionary)
        self._hints: Hints | None = None
        self._result: ResultPanel | None = None
        self._moves_drawn = 0
        self.fill("keyboard", [self._keyboard.root])
        self.text("title", puzzle.title())
        self.text("occasion", puzzle.occasion())
        self.flag(ROOT, "data-single", puzzle.boards == 1)
        self.flag(ROOT, "data-many", puzzle.boards > 8)
        self.show("timer", puzzle.mode.timed)
        self.actions = {
            "key": lambda key: self._press(key.getAttribute("data-key")),
            "hint": lambda _: self._hint(),
            "to-solver": self._open_in_solver,
        }
        self.selection = Selection(self)

    def opened(self) -> None:
        self._set_up_boards()
        self.on_tick(clock.now())
        self.draw()
        self.shell.sizes.observe(self.part("scroller"))
        self._welcome()

    def closed(self) -> None:
        for part in (self._hints, self._result):
            if part:
                part.stop()

    # Drawing

    def draw(self) -> None:
        play = self.play
        self._moves_drawn = len(play.game.moves)
        if play.over and not self._result:
            self._show_result()
        if self.boards.game is not play.game:  # Another tab's moves came before ours.
            self._set_up_boards()
        self._draw_status()
        self.draw_view()

    def _set_up_boards(self) -> None:
        look = Look(self.play.game, self.shell.settings.is_on)
        self.boards = Boards(self.part("scroller"), self.play.game, look)

    def _draw_status(self) -> None:
        game = self.play.game
        guesses = len(game.moves)
        self.attribute(ROOT, "data-status", game.status)
        self.attribute(ROOT, "data-left", str(game.left))
        self.attribute(ROOT, "data-guesses", str(guesses))
        self.attribute(ROOT, "data-strikes", str(len(game.strikes)))
        tally = game.mode.tally(len(game.answers), guesses, len(game.strikes))
        self.text("status", f"{game.left:,} left · {tally}")
        self._draw_timer()

    def _draw_timer(self) -> None:
        self.attribute("timer", "data-seconds", str(self.play.seconds))
        self.text("timer", clock_text(self.play.seconds))

    def draw_view(self) -> None:
        """Everything that depends on which boards are in view."""
        boards, play = self.boards, self.play
        boards.draw(play.selected)
        self.navigator.draw(play.game, boards.in_view, play.selected)
        if not play.over:
            self._draw_keys()
            self._draw_entry()
        if self._hints:
            self._hints.draw()

    def _draw_keys(self) -> None:
        boards, selected = self.boards, self.play.selected
        if selected in boards.mounted():
            shown = [selected or 0]
        elif self.play.puzzle.boards <= ALL_MOUNTED:
            shown = list(range(self.play.puzzle.boards))
        else:
            shown = boards.in_view
        self._keyboard.paint(shown, [boards.view(board).key_colours() for board in shown])

    def _draw_entry(self) -> tuple[str, str]:
        play = self.play
        flag, remark = play.flag(self.shell.settings.is_on("warn"))
        self.boards.draw_entry(play.typed, flag, play.focus() if flag == MISFIT else None)
        return flag, remark

    def _show_result(self) -> None:
        from polydle.ui.game.result import ResultPanel

        if self._hints:
            self._hints.stop()
        self.play.selected = None
        self.show("keyboard", False)
        self.show("hint-button", False)
        self._draw_status()
        self._result = ResultPanel(self.shell, self.play, self.actions)
        self.root.append(self._result.root)
        self._set_up_boards()

    def on_view_change(self) -> None:
        if self.boards.measure():
            self.draw_view()

    # Playing

    def on_key(self, key: str, target: Element) -> bool:
        if key in _ARROWS and self.play.puzzle.boards > 1:
            self.selection.step(_ARROWS[key])
        elif key == "escape":
            self.selection.set(None)
        elif self.play.over:
            return False
        elif key == "?":
            self._hint()
        elif is_letter(key, self.shell.dictionary.alphabet) or key in ("enter", "backspace"):
            if key != "enter" and target.matches("a, button"):
                target.blur()  # Enter will be meant for the guess.
            self._press(key)
        else:
            return False
        return True

    def _press(self, key: str) -> None:
        if key == "enter":
            self._submit()
            return
        if key == "backspace":
            self.play.erase()
        else:
            self.play.type_letter(key, clock.now())
        self.show_typing()

    def show_typing(self) -> None:
        if self.boards.follow_typing() or self._moves_drawn != len(self.play.game.moves):
            self.draw()
        flag, remark = self._draw_entry()
        if flag in (UNKNOWN, REPEATED):
            self.shell.notice.complain(remark)
        else:
            self.shell.notice.say(remark)

    def _submit(self) -> None:
        play = self.play
        try:
            play.submit(clock.now())
        except BadInput:
            self.draw()
            self.boards.shake()
            raise
        self.shell.notice.say(*play.last_move())
        self.selection.follow_move()
        self.draw()
        if self._result:
            self._result.announce()
        elif self.boards.follow_typing():
            self.draw_view()

    # Help

    def _hint(self) -> None:
        from polydle.ui.game.hints import Hints

        self._hints = self._hints or Hints(self)
        self._hints.advance()

    def _open_in_solver(self, _button: Element) -> None:
        from polydle.app.handover import solver_link

        self.play.take_hint(clock.now())
        lined_up = self.boards.lineup.boards
        first = lined_up.index(self.boards.in_view[0])
        location.go(solver_link(self.play.game, lined_up[first:] + lined_up[:first]))

    # News from outside

    def _welcome(self) -> None:
        play = self.play
        earlier = None if play.game.moves else self.shell.results.find(play.puzzle)
        if earlier:
            summary = earlier.summary(play.puzzle.mode).lower()
            self.shell.notice.say(f"You have played this one ({summary}). A replay is not counted.")
        elif not play.game.moves:
            self.shell.notice.say(play.puzzle.mode.aim)

    def on_tick(self, now: int) -> None:
        set_back = self.play.tick(now)
        if self.play.puzzle.mode.timed:
            self._draw_timer()
            if set_back:
                self.shell.notice.say(_SET_BACK)

    def on_new_day(self) -> None:
        """The game stays with its own date, and so does its address."""
        puzzle = self.play.puzzle
        if puzzle.date and puzzle.date != self.shell.today:
            location.replace(puzzle_link(puzzle))
            forward = puzzle.date < self.shell.today
            news = "There is a new puzzle" if forward else "The date went back"
            offer = ("Play today's", today_link(puzzle))
            self.shell.notice.stand(f"{news}. This one is {puzzle.occasion()}'s.", offer)

    def on_stored(self) -> None:
        if self.play.sync():
            self.selection.follow_move()
            self.draw()
            self.shell.notice.say("Caught up with your other tab.")

    def on_setting(self, name: str) -> None:
        self._keyboard.arrange()
        self._set_up_boards()
        if self.play.selected is not None and self.boards.lineup.slot(self.play.selected) is None:
            self.play.selected = None
        self.draw()

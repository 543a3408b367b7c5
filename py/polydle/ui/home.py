"""The home screen: today's puzzles, unfinished games, and any other size."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.links import puzzle_link, today_link
from polydle.app.saves import FINISHED, OPEN
from polydle.browser import clock, dom, location
from polydle.game.calendar import spelled
from polydle.game.modes import MODES, Mode
from polydle.game.puzzle import SEED_PREFIX, Puzzle, parse_boards, parse_mode
from polydle.ui.puzzle_tile import mark_tile
from polydle.ui.screen import Screen
from polydle.words.phrases import counted

if TYPE_CHECKING:
    from polydle.browser.dom import Element
    from polydle.ui.shell import Shell

_SIZES = (1, 2, 4, 8, 16, 32)
"""The sizes that index.html offers. Others appear beside them once they are played."""
_UNFINISHED_SHOWN = 4


class HomeScreen(Screen):
    name = "home"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, shell.home)
        self._unfinished_shown = _UNFINISHED_SHOWN
        self.actions = {
            "daily": lambda _: location.go(today_link(self._chosen(shell.today))),
            "practice": self._practise,
            "archive": lambda _: location.go("#/archive/" + self._chosen(shell.today).series),
            "all-unfinished": self._show_all,
        }

    def draw(self) -> None:
        shell = self.shell
        started = shell.saves.puzzles(OPEN)
        todays = [puzzle for puzzle in started if puzzle.date == shell.today]
        finished = shell.saves.puzzles(FINISHED, "/" + shell.today)
        recorded = shell.results.series()
        self.text("date", spelled(shell.today))
        for mode in MODES:
            playing = [puzzle.boards for puzzle in todays if puzzle.mode is mode]
            done = [puzzle.boards for puzzle in finished if puzzle.mode is mode]
            self._draw_sizes(mode, playing, done, recorded)
        self._draw_unfinished([puzzle for puzzle in started if puzzle.date != shell.today])

    def on_new_day(self) -> None:
        self.draw()

    def on_stored(self) -> None:
        self.draw()

    def _draw_sizes(
        self, mode: Mode, playing: list[int], done: list[int], recorded: list[str]
    ) -> None:
        row = self.part(mode.name)
        sizes = list(_SIZES) + sorted({size for size in playing + done if size not in _SIZES})
        while row.childElementCount > len(_SIZES):
            row.lastElementChild.remove()
        for at, size in enumerate(sizes):
            puzzle = Puzzle(mode, size, self.shell.today)
            if at >= len(_SIZES):
                row.append(dom.make("a", "", {"href": today_link(puzzle)}))
            result = self.shell.results.find(puzzle) if puzzle.series in recorded else None
            tile = row.children.item(at)
            mark_tile(tile, str(size), puzzle.title(), mode, result, size in playing)

    def _draw_unfinished(self, puzzles: list[Puzzle]) -> None:
        """Dailies of other days, the latest first, and then practice games."""
        puzzles.sort(key=lambda puzzle: (puzzle.date or "", puzzle.key), reverse=True)
        items = []
        for puzzle in puzzles[: self._unfinished_shown]:
            link = dom.make("a", puzzle.title(), {"href": puzzle_link(puzzle)})
            seed = "" if puzzle.date else " " + puzzle.when[len(SEED_PREFIX) :][:12]
            save = self.shell.saves.load(puzzle)
            guesses = counted(len(save.moves) if save else 0, "guess", "guesses")
            link.append(dom.make("small", f"{puzzle.occasion()}{seed} · {guesses}"))
            items.append(_item(link))
        if len(puzzles) > len(items):
            label = "Show all " + counted(len(puzzles), "unfinished game")
            more = {"class": "link", "data-action": "all-unfinished"}
            items.append(_item(dom.make("button", label, more)))
        self.fill("unfinished", items)
        self.show("continue", bool(items))

    def _show_all(self, _button: Element) -> None:
        self._unfinished_shown = 1 << 20
        self.draw()

    def _chosen(self, when: str) -> Puzzle:
        mode, boards = self.part("mode").value, self.part("boards").value
        return Puzzle(parse_mode(mode), parse_boards(boards), when)

    def _practise(self, _button: Element) -> None:
        location.go(puzzle_link(self._chosen(SEED_PREFIX + clock.random_seed())))


def _item(child: Element) -> Element:
    item = dom.make("li")
    item.append(child)
    return item

"""The home screen: the player's own dailies, unfinished games, and any other puzzle."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.dailies import (
    USUAL_SIZES,
    counting_streak,
    first_dailies,
    own_dailies,
    usual_puzzle,
)
from polydle.app.links import Link, link_to, puzzle_link, series_link, with_option
from polydle.browser import clock, location
from polydle.game.calendar import spelled
from polydle.game.modes import MODES
from polydle.game.puzzle import (
    MAX_BOARDS,
    SEED_PREFIX,
    Puzzle,
    parse_boards,
    parse_mode,
    parse_puzzle,
)
from polydle.ui.kit.menus import fill_dictionaries, mode_options
from polydle.ui.kit.puzzle_tile import puzzle_tile
from polydle.ui.kit.screen import Context, Screen
from polydle.ui.kit.view import ROOT, View
from polydle.words.catalogue import is_own
from polydle.words.clues import GREEN
from polydle.words.phrases import counted, duration_text

if TYPE_CHECKING:
    from collections.abc import Iterator

    from polydle.browser.dom import Element

_UNFINISHED_SHOWN = 4
_FEATURED = MODES[:3]
"""The other modes are folded away until the player has tried them."""


class HomeScreen(Screen):
    name = "home"

    def __init__(self, context: Context, root: Element, link: Link) -> None:
        super().__init__(context, root)
        self._dictionary = dictionary = context.data.dictionary
        if "dict" in link.options:
            context.data.settings.set("dictionary", dictionary.id)
        self._unfinished_shown = _UNFINISHED_SHOWN
        self._streaks = clock.Task()
        self._started: list[Puzzle] = []
        self.actions = {
            "choose-mode": lambda _: self._draw_sizes(),
            "daily": self._practise if is_own(dictionary.id) else self._play_today,
            "practice": self._practise,
            "archive": lambda _: location.go(series_link(self._chosen(context.today), "archive")),
            "all-unfinished": self._show_all,
            "delete": self._ask_to_delete,
        }
        if root.getAttribute("data-dictionary") != dictionary.id:
            root.setAttribute("data-dictionary", dictionary.id)
            self._draw_dictionary()

    def _draw_dictionary(self) -> None:
        """What depends on it. A player's own list has no dailies, only practice."""
        dictionary, own = self._dictionary, is_own(self._dictionary.id)
        self.fill("mode", mode_options(dictionary))
        self.text("most", f"{min(MAX_BOARDS, dictionary.answer_count()):,}")
        self.flag(ROOT, "data-own", own)
        self.text("play-note", "A practice game" if own else "Today's four words at once")
        self.text("more-title", "Any size" if own else "Any size, any day")

    def _draw_solver_doors(self) -> None:
        """They lead back to a sheet that was left with nothing solved."""
        link = self.context.solver_link()
        if ":" + GREEN * self._dictionary.length in link:
            link = link_to("solve", self._dictionary.id)
        for part, value in (("nudge", "1"), ("solve", "0")):
            self.attribute(part, "href", with_option(link, "nudge", value))

    def closed(self) -> None:
        self._streaks.cancel()

    def on_new_day(self) -> None:
        self.draw()

    def on_incoming(self, item: object) -> None:
        self.pass_to_solver(item)

    def on_stored(self) -> None:
        self.draw()

    def on_tick(self) -> None:
        self.text("tomorrow", f"New puzzles in {duration_text(clock.minutes_to_midnight())}.")

    def draw(self) -> None:
        data, today = self.context.data, self.context.today
        self._started = data.in_use(data.games.unfinished())
        own = own_dailies(data, today)
        modes = [puzzle.mode for puzzle in own]
        others = [puzzle for puzzle in first_dailies(data, today) if puzzle.mode not in modes]
        puzzles = own + [puzzle for puzzle in others if puzzle.mode in _FEATURED]
        rows = [self._daily(puzzle) for puzzle in puzzles]
        self.fill("other-dailies", [self._daily(p).root for p in others if p not in puzzles])
        fill_dictionaries(self.part("dictionary"), data)
        if is_own(self._dictionary.id):
            practice = usual_puzzle(self._dictionary, _new_seed())
            self.attribute("play", "href", puzzle_link(practice))
        self.flag(ROOT, "data-returning", bool(own))
        self.text("dailies-title", "Your dailies" if own else "Today's puzzles")
        self.text("date", spelled(today))
        self.fill("dailies", [row.root for row in rows])
        self._draw_unfinished([puzzle for puzzle in self._started if puzzle.date != today])
        self._draw_sizes()
        self._draw_solver_doors()
        self.on_tick()
        self._streaks.soon(self._draw_streaks(own, rows))

    def _daily(self, puzzle: Puzzle) -> View:
        row, result = View("daily"), self.context.data.results.find(puzzle)
        state, standing = ("playing", "Carry on") if self._is_started(puzzle) else ("new", "Play")
        if result:
            state, standing = "done", "✓ " * result.won + puzzle.summary(result)
        row.attribute("link", "href", series_link(puzzle))
        row.attribute("link", "data-state", state)
        row.text("title", puzzle.title())
        row.text("note", puzzle.wording.tagline)
        row.text("standing", standing)
        return row

    def _draw_streaks(self, puzzles: list[Puzzle], rows: list[View]) -> Iterator[None]:
        for puzzle, row in zip(puzzles, rows):
            for streak in counting_streak(self.context.data, puzzle):
                if streak:
                    row.text("note", f"{streak:,}-day streak")
                    row.flag("note", "data-streak", True)
                yield None

    def _draw_sizes(self) -> None:
        mode, results = parse_mode(self.part("mode").value), self.context.data.results
        puzzles = [
            Puzzle(mode, size, self.context.today, self._dictionary.id) for size in USUAL_SIZES
        ]
        tiles = [
            puzzle_tile(p, series_link(p), str(p.boards), results.find(p), self._is_started(p))
            for p in puzzles
        ]
        self.fill("sizes", tiles)

    def _is_started(self, puzzle: Puzzle) -> bool:
        return any(started.key == puzzle.key for started in self._started)

    def _draw_unfinished(self, puzzles: list[Puzzle]) -> None:
        """Dailies of other days, the latest first, and then practice games."""
        puzzles.sort(key=lambda puzzle: (puzzle.date or "", puzzle.key), reverse=True)
        self.fill("unfinished", [self._unfinished(p) for p in puzzles[: self._unfinished_shown]])
        self.show("all-unfinished", len(puzzles) > self._unfinished_shown)
        self.text("all-unfinished", "Show all " + counted(len(puzzles), "unfinished game"))
        self.show("continue", bool(puzzles))

    def _unfinished(self, puzzle: Puzzle) -> Element:
        item, save = View("unfinished"), self.context.data.games.load(puzzle)
        seed = "" if puzzle.date or puzzle.is_made else " " + puzzle.when[len(SEED_PREFIX) :][:12]
        guesses = counted(len(save.moves) if save else 0, "guess", "guesses")
        item.attribute("link", "href", puzzle_link(puzzle))
        item.text("title", puzzle.title())
        item.text("note", f"{puzzle.occasion()}{seed} · {guesses}")
        item.attribute("delete", "data-puzzle", puzzle.key)
        item.attribute("delete", "aria-label", f"Delete {puzzle.title()}, {puzzle.occasion()}")
        return item.root

    def _show_all(self, _button: Element) -> None:
        self._unfinished_shown = len(self._started)
        self.draw()

    def _ask_to_delete(self, button: Element) -> None:
        puzzle = parse_puzzle(button.getAttribute("data-puzzle"))

        def delete() -> None:
            self.context.data.games.delete(puzzle)
            self.draw()
            self.context.notice.say("", "Deleted.")

        question = f"Delete this {puzzle.title()} game?"
        warning = "Its guesses cannot be brought back. It does not count as a loss."
        self.context.dialogs.confirm(question, warning, "Delete", delete)

    def _chosen(self, when: str) -> Puzzle:
        mode, boards = self.part("mode").value, self.part("boards").value
        return Puzzle(parse_mode(mode), parse_boards(boards), when, self._dictionary.id)

    def _play_today(self, _form: Element) -> None:
        location.go(series_link(self._chosen(self.context.today)))

    def _practise(self, _button: Element) -> None:
        location.go(puzzle_link(self._chosen(_new_seed())))


def _new_seed() -> str:
    return SEED_PREFIX + clock.random_seed()

"""Home: today's games for a regular, a puzzle of any size, and the ways into the solver."""

from collections.abc import Iterator
from typing import Any

from polydle.app import dailies
from polydle.app.app import App
from polydle.app.router import call_late, go, paste_into_solver
from polydle.app.routes import Route, puzzle_route, series_route
from polydle.app.screen import Screen
from polydle.game.modes import MODES, Mode
from polydle.game.puzzle import (
    MAX_BOARDS,
    SEED_PREFIX,
    Puzzle,
    parse_boards,
    parse_mode,
    parse_puzzle,
)
from polydle.i18n import _, ngettext
from polydle.saves.data import TABLE
from polydle.words.catalogue import is_own


class HomeScreen(Screen):
    name = "home"

    def __init__(self, app: App, _route: Route) -> None:
        super().__init__(app.new_scope())
        self.app = app
        self.is_own_list = is_own(app.data.dictionary.id)
        """A player's own list has no dailies, only Classic practice."""
        self.fields = app.form(self.name, {"mode": MODES[0].name, "boards": "3"})
        self._counting = self.scope.task()
        self.scope.on("daily", self._practise if self.is_own_list else self._play_today)
        self.scope.on("practice", self._practise)
        self.scope.on("archive", lambda: go(app, series_route(self._chosen(app.today), "archive")))
        self.scope.on("share-today", lambda: self._call_late("share.share_today", app))
        self._reading_tables = self.scope.task()
        self.friends_line = [(_("Friends"), Route("friends"))]
        """The line's links. Once the late bundle has come, they say who has played."""
        self.scope.on("delete", self._ask_to_delete)
        usual = dailies.usual_puzzle(app.data.dictionary, self._new_seed())
        self.play_route = puzzle_route(usual) if self.is_own_list else series_route(usual)
        """Where the big Play button leads."""
        self.readings = 0
        """How many times the saves have been read. The view draws its lists again after each."""
        self._read_saves()

    def _read_saves(self) -> None:
        self.readings += 1
        data, today = self.app.data, self.app.today
        self._started = data.in_use(data.games.unfinished())
        self.dailies = dailies.own_dailies(data, today)
        """Today's puzzle of each series that the player comes back for. A newcomer has none."""
        # A newcomer's big Play button already offers the first mode.
        offered = [puzzle.mode for puzzle in self.dailies] or MODES[:1]
        firsts = dailies.first_dailies(data, today)
        self.other_dailies = [puzzle for puzzle in firsts if puzzle.mode not in offered]
        """One puzzle of each other mode, to try."""
        self.unfinished = [puzzle for puzzle in self._started if puzzle.date != today]
        """Dailies of other days, the latest first, and then practice games."""
        self.unfinished.sort(key=lambda puzzle: (puzzle.date or "", puzzle.key), reverse=True)
        self.streaks: dict[str, int] = {}
        """The streak of each series. They are counted after the first drawing, which is quicker."""
        self._counting.later(0, lambda: self._counting.run(self._counting_streaks()))
        dealable = data.dictionary.answer_count() - len(data.dictionary.retired_by(today))
        self.most_boards = min(MAX_BOARDS, dealable)
        """The size of today's largest daily."""
        self.may_share = bool(dailies.finished_dailies(data, today))
        self.has_friends = bool(data.store.names(TABLE))
        if self.has_friends:
            self._call_late("home_line.fill_in", self, self._reading_tables)

    def _call_late(self, name: str, *args: Any) -> None:
        call_late(self.app, self.scope, "friends." + name, *args)

    def _counting_streaks(self) -> Iterator[None]:
        for puzzle in self.dailies:
            for streak in dailies.counting_streak(self.app.data, puzzle):
                if streak is not None:
                    self.streaks[puzzle.series] = streak
                yield None

    def is_started(self, puzzle: Puzzle) -> bool:
        return any(started.key == puzzle.key for started in self._started)

    def standing(self, puzzle: Puzzle) -> tuple[str, str]:
        """Whether a daily is new, playing or done, and the same in the player's words."""
        result = self.app.data.results.find(puzzle)
        if result:
            return "done", ("✓ " if result.won else "") + puzzle.summary(result)
        return ("playing", _("Continue")) if self.is_started(puzzle) else ("new", _("Play"))

    def mode(self) -> Mode:
        """The mode that the menu shows."""
        return parse_mode(self.fields["mode"])

    def usual_sizes(self) -> list[Puzzle]:
        """Today's puzzles of the usual sizes, in the chosen mode."""
        mode, id = self.mode(), self.app.data.dictionary.id
        return [Puzzle(mode, size, self.app.today, id) for size in dailies.USUAL_SIZES]

    def progress(self, puzzle: Puzzle) -> str:
        """Which unfinished game this is, and how far it got."""
        save = self.app.data.games.load(puzzle)
        seed = "" if puzzle.date or puzzle.is_made else " " + puzzle.when[len(SEED_PREFIX) :][:12]
        guesses = ngettext("{count} guess", "{count} guesses", len(save.moves) if save else 0)
        return f"{puzzle.occasion()}{seed} · {guesses}"

    def solver_route(self, nudge: bool) -> Route:
        """Where Nudge and Solve lead: back to the last sheet, unless a board of it was solved."""
        route, dictionary = self.app.solver_route(), self.app.data.dictionary
        sheet = route.sheet(dictionary)[0]
        if len(sheet.open_boards()) < sheet.boards:
            route = Route("solve", "", dictionary.id)
        return route.but(nudge=nudge)

    def _chosen(self, when: str) -> Puzzle:
        boards = parse_boards(self.fields["boards"])
        return Puzzle(self.mode(), boards, when, self.app.data.dictionary.id)

    def _new_seed(self) -> str:
        return SEED_PREFIX + self.app.platform.random_seed()

    def _play_today(self) -> None:
        go(self.app, series_route(self._chosen(self.app.today)))

    def _practise(self) -> None:
        go(self.app, puzzle_route(self._chosen(self._new_seed())))

    def _ask_to_delete(self, key: str) -> None:
        puzzle = parse_puzzle(key)

        def delete() -> None:
            self.app.data.games.delete(puzzle)
            self._read_saves()
            self.app.notice.say("", _("Deleted."))

        warning = _("Its guesses cannot be brought back. It does not count as a loss.")
        question = _("Delete this game of {game}?", game=puzzle.title())
        self.app.confirm(question, warning, _("Delete"), delete)

    def on_paste(self, item: Any) -> None:
        """A chat with friends' links goes to Friends, and anything else to the solver."""
        has_links = isinstance(item, str) and "#/play/" in item and ("?c=" in item or "&c=" in item)
        if has_links and item.split(None, 1)[1:]:
            go(self.app, Route("friends"), lambda: self.app.screen.on_paste(item))
        else:
            paste_into_solver(self.app, item)

    def on_new_day(self) -> None:
        self._read_saves()

    def on_stored(self) -> None:
        self._read_saves()

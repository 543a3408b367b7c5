"""Takes in the games of every link in a stretch of chat."""

from __future__ import annotations

from collections.abc import Iterator

from polydle.app.app import App
from polydle.app.late.friends.circle import Circle
from polydle.app.late.friends.code import VERSION, reader_of, take_standings
from polydle.app.late.friends.dictionaries import load_dictionaries
from polydle.app.late.friends.first_code import take_first_standing
from polydle.app.routes import Route, pasted_route
from polydle.app.scope import Action, Scope
from polydle.game.codes import Reader, leading_code
from polydle.game.dealing import Deal, dealing
from polydle.game.game import Game
from polydle.game.puzzle import Puzzle
from polydle.i18n import _, ngettext
from polydle.words.errors import BadInput

MOST_CHARACTERS = 1_000_000
TOO_LONG = _("That is too much chat to read at once. Paste only the latest part.")
_NO_LINKS = _("No link there carries a game. Copy the whole message, with its link.")
_MOST_WRAPS = 8
"""Mail breaks a long link into lines. This is how many are tried as the rest of it."""


class Chat:
    """Reads one text in short steps, stores its games, and says what it found."""

    def __init__(self, app: App, scope: Scope, text: str, on_done: Action) -> None:
        if len(text) > MOST_CHARACTERS:
            raise BadInput(TOO_LONG)
        self._app, self._scope, self._circle = app, scope, Circle(app)
        self._task, self._on_done = scope.task(), on_done
        self._links: list[tuple[Puzzle, Reader]] = []
        self._added = self._unread = self._unopened = self._removed = 0
        self._task.run(app.notice.tracking(self._finding(text)), lambda _last: self._fetch())

    def _finding(self, text: str) -> Iterator[float]:
        """A chat that was exported as JSON has `\\n` for its line breaks."""
        lines, seen = text.lower().replace("\\n", "\n").split("\n"), set()
        for at, line in enumerate(lines):
            for route in _routes_in(line):
                if route.link() not in seen:
                    seen.add(route.link())
                    self._check(route, lines[at + 1 : at + 1 + _MOST_WRAPS])
                yield at / len(lines)
            yield at / len(lines)
        if not seen:
            raise BadInput(_NO_LINKS)

    def _check(self, route: Route, next_lines: list[str]) -> None:
        """Keep a link if its code is whole, alone or with the lines that follow it."""
        code = route.challenge or ""
        for line in [""] + next_lines:
            code = leading_code(code + line.lstrip("> \t"))
            try:
                puzzle = route.puzzle(self._app.today)
                puzzle.check_released(self._app.today)
                self._links.append((puzzle, reader_of(code, puzzle)))
                return
            except BadInput:
                continue
        self._unread += 1

    def _fetch(self) -> None:
        """Download each dictionary that a code of version 1 needs, and then store the games."""
        needed = [puzzle.dictionary for puzzle, reader in self._links if reader.version < VERSION]
        load_dictionaries(self._app, self._scope, needed, self._store)

    def _store(self) -> None:
        self._task.run(self._app.notice.tracking(self._storing()), lambda _last: self._report())

    def _storing(self) -> Iterator[float]:
        for done, (puzzle, reader) in enumerate(self._links):
            try:
                for _step in self._storing_one(puzzle, reader):
                    yield done / len(self._links)
            except BadInput:
                self._unread += 1
            yield done / len(self._links)
        self._circle.tables.trim()

    def _storing_one(self, puzzle: Puzzle, reader: Reader) -> Iterator[None]:
        circle, dictionary = self._circle, self._app.dictionaries.get(puzzle.dictionary)
        if reader.version == VERSION:
            standings = take_standings(reader, puzzle)
        elif dictionary:
            for step in dealing(puzzle, dictionary):
                if isinstance(step, Deal):
                    game = Game(puzzle, step.answers, step.openers, dictionary)
                yield None
            standings = [take_first_standing(reader, game, circle.tables.of(puzzle))]
        else:
            self._unopened += 1
            return
        self._removed += circle.is_removed(standings[0].player)
        self._added += circle.take(puzzle, standings)

    def _report(self) -> None:
        added, said = self._added, []
        if added:
            said.append(ngettext("Added {count} game.", "Added {count} games.", added))
        elif self._links:
            said.append(_("No new games."))
        if self._removed:
            said.append(_("Friends that you removed were left out."))
        if self._unopened:
            one = ngettext(
                "{count} link needs a word list that is not loaded. Open it by itself.",
                "{count} links need word lists that are not loaded. Open each by itself.",
                self._unopened,
            )
            said.append(one)
        if self._unread:
            one = ngettext(
                "{count} link was left out: it is damaged, or too new to open here.",
                "{count} links were left out: they are damaged, or too new to open here.",
                self._unread,
            )
            said.append(one)
        self._on_done()
        notice = self._app.notice
        (notice.complain if self._unread and not added else notice.say)(" ".join(said))


def _routes_in(line: str) -> list[Route]:
    """The links in a line that carry a code, however a chat app has wrapped or escaped them."""
    if not ("c=" in line or "c%" in line):
        return []
    routes = []
    for word in line.replace("\\", "").replace("https://", " ").replace("http://", " ").split():
        route = pasted_route(word)
        if route and route.screen == "play" and route.challenge is not None:
            routes.append(route)
    return routes

"""Home's line about friends: who has played today, and what waits for the player."""

from __future__ import annotations

from polydle.app.home import HomeScreen
from polydle.app.late.friends import wording
from polydle.app.late.friends.overview import Overview
from polydle.app.routes import Route, puzzle_route
from polydle.app.scope import Task
from polydle.i18n import _, ngettext


def fill_in(home: HomeScreen, task: Task) -> None:
    def show(overview: Overview) -> None:
        home.friends_line = _links(overview)

    task.run(Overview(home.app).reading(only_recent=True), show)


def _links(overview: Overview) -> list[tuple[str, Route]]:
    """A link to Friends, one to the latest puzzle that waits, and one to any more."""
    friends, played, waiting = Route("friends"), overview.played_today(), overview.waiting
    # Translators: {names} lists the friends who have played today.
    label = _("Played today: {names}", names=wording.few_names(played)) if played else _("Friends")
    links = [(label, friends)]
    if waiting:
        puzzle, more = waiting[0].puzzle, len(waiting) - 1
        # Translators: a puzzle that friends have played, such as "Classic 4".
        label = _("Waiting for you: {puzzle}", puzzle=puzzle.title())
        if puzzle.date != overview.days[0]:
            senders = wording.few_names([line.label for line in waiting[0].friends])
            label = wording.joined(label, puzzle.occasion(), senders)
        links.append((label, puzzle_route(puzzle)))
        if more:
            # Translators: further puzzles that wait for the player.
            links.append((ngettext("{count} more game", "{count} more games", more), friends))
    return links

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
    """A link to Friends, and one to what waits. They share one line of a phone."""
    friends, played, waiting = Route("friends"), overview.played_today(), overview.waiting
    # Translators: {names} lists the friends who have played today. Its end may be cut off.
    label = _("Played today: {names}", names=wording.few_names(played)) if played else _("Friends")
    links = [(label, friends)]
    if len(waiting) == 1:
        puzzle = waiting[0].puzzle
        # Translators: friends have played this puzzle, such as "Classic 4". Half a phone wide.
        label = _("Your turn: {puzzle}", puzzle=puzzle.title())
        if not played:
            senders = wording.few_names([line.label for line in waiting[0].friends])
            label = wording.joined(label, senders)
        links.append((label, puzzle_route(puzzle)))
    elif waiting:
        # Translators: games that friends have played, and the player has not. Keep it very short.
        label = ngettext("{count} to play", "{count} to play", len(waiting))
        links.append((label, friends))
    return links

"""The parts that several of these drawings share: a table's line, and the choice to pass on."""

from polydle.app.late.friends import wording
from polydle.app.late.friends.circle import Circle
from polydle.app.late.friends.table import YOU, Line, Ranked, Table
from polydle.ui.kit.view import ROOT, View


def ranked_view(ranked: Ranked, score: str, marks: str, action: str = "") -> View:
    """A line of any table. With an `action`, it is a button, whose part is `open`."""
    view = View("standing" if action else "standing-plain")
    view.attribute(ROOT, "data-name", ranked.name)
    view.attribute(ROOT, "data-place", str(ranked.place))
    view.flag(ROOT, "data-you", ranked.player == YOU)
    view.text("place", wording.place(ranked))
    view.attribute("place", "aria-label", wording.spoken_place(ranked))
    view.text("name", ranked.label)
    view.text("score", score)
    view.text("marks", marks)
    if action:
        view.attribute("open", "data-action", action)
    return view


def line_view(table: Table, line: Line, action: str, *args: str) -> View:
    """A line of a puzzle's table. A friend's runs any `action`, with `args` and then their id."""
    action = "" if line.player == YOU else action
    score, marks = wording.score(table.puzzle, line.standing), wording.marks(line.standing)
    view = ranked_view(line, score, marks, action)
    if action:
        view.args("open", *(args + (line.player,)))
    return view


class PassingOn(View):
    """The checkbox that says whether the player's links carry their friends' standings."""

    def __init__(self, parent: View) -> None:
        super().__init__("passing-on")
        parent.fill("passing-on", [self.root])

    def draw(self, circle: Circle) -> None:
        if self.changed("choice", circle.passes_on_others()):
            self.part("choice").checked = circle.passes_on_others()

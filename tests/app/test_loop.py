"""The one loop: an action runs, the screen settles, and it is drawn."""

import ast
import re
from pathlib import Path

import pytest
from pretend import Page

from polydle.app.router import SCREENS, imported
from polydle.words.errors import BadInput

PACKAGE = Path(__file__).parents[2] / "py/polydle"


@pytest.fixture
def page():
    """It keeps a `log` of each settling and drawing."""
    page = Page("#/help")
    page.wait()
    page.log = []
    page.screen.settle = lambda: page.log.append("settle")
    page.app.draw = lambda: page.log.append("draw")
    return page


def refuse(*_):
    raise BadInput("No.")


def test_an_action_within_another_is_drawn_once_when_both_are_over(page):
    def outer():
        page.app.run(page.log.append, "inner")
        page.log.append("outer")
        return "outcome"

    assert page.app.run(outer) == "outcome"
    assert page.log == ["inner", "outer", "settle", "draw"]


def test_an_action_within_a_drawing_is_drawn_after_it(page):
    def draw():
        if "measure" not in page.log:
            page.app.run(page.log.append, "measure")
        page.log.append("draw")

    page.app.draw = draw
    page.app.run(lambda: None)
    assert page.log == ["settle", "measure", "draw", "settle", "draw"]


@pytest.mark.parametrize("source", ["action", "timer", "callback", "reply"])
def test_bad_input_from_anywhere_is_shown(page, source):
    scope = page.screen.scope
    if source == "action":
        scope.on("tap", refuse)
        page.act("tap")
    elif source == "timer":
        scope.task().later(0, refuse)
        page.wait()
    elif source == "callback":
        scope.callback(refuse)()
    else:
        scope.search().ask({}, refuse, print)
        page.worker.reply()
    assert (page.message, page.app.notice.is_complaint) == ("No.", True)
    assert page.log == ["settle", "draw"]


def test_any_other_error_is_not_hidden_and_does_not_stop_the_loop(page):
    with pytest.raises(ZeroDivisionError):
        page.app.run(lambda: 1 / 0)
    page.app.run(lambda: None)
    assert page.log == ["settle", "draw"]


def test_an_action_is_looked_for_in_the_dialog_then_the_screen_then_the_app(page):
    app, heard = page.app, []
    app.confirm("Sure?", "", "Yes", print)
    scopes = {"dialog": app.dialog.scope, "screen": page.screen.scope, "app": app.scope}
    for name, scope in scopes.items():
        scope.on("tap", lambda name=name: heard.append(name))
    for scope in scopes.values():
        page.act("tap")
        scope.close()
    app.act("tap")
    assert heard == list(scopes)


def test_a_tick_draws_only_when_something_has_moved_on(page):
    page.app.tick()
    assert page.log == []
    page.browser.date = "2026-12-26"
    page.app.tick()
    assert (page.log, page.app.today) == (["settle", "draw"], "2026-12-26")


@pytest.mark.parametrize("name", SCREENS.values())
def test_every_route_has_its_controller(name):
    assert callable(imported("polydle.app." + name))


def test_every_controller_has_its_view():
    """Views need the DOM to be imported, so this reads their source."""
    shell = ast.parse((PACKAGE / "ui/shell/shell.py").read_text("utf-8"))
    [views] = [
        ast.literal_eval(node.value)
        for node in shell.body
        if isinstance(node, ast.Assign) and node.targets[0].id == "VIEWS"
    ]
    controllers = "\n".join(path.read_text("utf-8") for path in (PACKAGE / "app").rglob("*.py"))
    assert set(views) == set(re.findall(r'^    name = "([\w-]+)"$', controllers, re.MULTILINE))
    for name in views.values():
        *module, view = name.split(".")
        source = PACKAGE.joinpath("ui", *module).with_suffix(".py").read_text("utf-8")
        bases = dict(re.findall(r"^class (\w+)\((\w+)\):$", source, re.MULTILINE))
        assert "ScreenView" in (bases[view], bases.get(bases[view]))

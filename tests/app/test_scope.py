"""Scopes and their tasks: closing one ends everything that it started."""

import pytest
from pretend import Page

from polydle.app.scope import SLICE_MS


@pytest.fixture
def page():
    page = Page("#/help")
    page.wait()
    return page


def counting(page, done, steps=5):
    """Steps that each take longer than a slice."""
    for step in range(steps):
        page.browser.clock += SLICE_MS + 1
        done.append(step)
        yield step / steps


@pytest.mark.parametrize("depth", [0, 1, 2])
def test_closing_ends_the_actions_tasks_searches_and_callbacks_at_any_depth(page, depth):
    scope = part = page.app.new_scope()
    for _ in range(depth):
        part = part.child()
    heard, done = [], []
    part.on("tap", heard.append)
    part.task().later(10, lambda: heard.append("timer"))
    part.task().run(counting(page, done), heard.append)
    for name in ("running", "waiting"):
        part.search().ask({"name": name}, heard.append, heard.append)
    callback, request = part.callback(heard.append), page.worker.running
    assert scope.action("tap")

    scope.close()
    assert (scope.action("tap"), page.browser.timers, page.worker.running) == (None, {}, None)
    callback("callback")
    page.app.searches.on_message({"id": request["id"], "reply": {"done": True}})
    page.worker.go_down()
    page.wait()
    assert (heard, done, page.worker.asked) == ([], [0], [{"name": "running"}])


def test_a_child_that_replaces_another_ends_that_one_alone(page):
    scope, heard = page.app.new_scope(), []
    old, sibling = scope.child(), scope.child()
    new = scope.child(replacing=old)
    for name, part in (("parent", scope), ("old", old), ("sibling", sibling), ("new", new)):
        part.callback(heard.append)(name)
    assert heard == ["parent", "sibling", "new"]


def test_leaving_a_screen_ends_its_work():
    page = Page("#/solve/crane:bybbg")
    solver = page.screen
    assert page.worker.running
    page.go("#/help")
    page.wait()
    assert (solver.scope.is_closed, page.worker.running) == (True, None)
    assert solver.advice.adviser.suggestions == []


def test_a_task_works_in_slices_and_reports_its_progress_and_last_value(page):
    task, done, results = page.app.scope.task(), [], []
    task.run(counting(page, done), results.append)
    assert (done, task.is_busy) == ([0], True)
    page.wait(0)
    assert (done, task.progress, results) == ([0, 1], 0.2, [])
    page.wait()
    assert (len(done), task.is_busy, results) == (5, False, [0.8])


def test_short_work_is_done_at_once(page):
    results = []
    page.app.scope.task().run(iter("abc"), results.append)
    assert (results, page.browser.timers) == (["c"], {})


def test_a_task_holds_one_job_at_a_time(page):
    task, done, heard = page.app.scope.task(), [], []
    task.later(10, lambda: heard.append("first"))
    task.run(counting(page, done), heard.append)
    task.later(50, lambda: heard.append("last"))
    page.wait(49)
    assert heard == []
    page.wait()
    assert (done, heard) == ([0], ["last"])

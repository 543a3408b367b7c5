"""The wheel, used from outside the checkout with neither Node nor a network."""

import json
import os
import re
import socket
import subprocess
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from benchmarks.harness import visit
from builder.files import read_files


@pytest.fixture
def start(installed, tmp_path):
    @contextmanager
    def start_command(*arguments):
        with subprocess.Popen(
            [installed / "bin/polydle", *map(str, arguments)],
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": str(installed), "PATH": ""},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        ) as process:
            try:
                yield process
            finally:
                process.kill()

    return start_command


@pytest.fixture
def polydle(start):
    def run(*arguments):
        with start(*arguments) as process:
            output, errors = process.communicate(timeout=120)
        return process.returncode, output, errors

    return run


def test_solve_finds_its_word_lists(polydle):
    status, output, _ = polydle("solve", "limit:bybbg", "--json")
    assert status == 0
    assert "input" in json.loads(output)["boards"][0]["candidates"]


def test_export_writes_the_same_site_as_the_build(polydle, site_folder, tmp_path):
    assert polydle("export", "new/folder")[0] == 0
    assert read_files(tmp_path / "new/folder", "**/*") == read_files(site_folder, "**/*")
    assert polydle("export", "new/folder")[0] == 0


@pytest.mark.parametrize("target", [".", "index.html", "index.html/below"])
def test_export_overwrites_nothing_that_is_not_ours(polydle, tmp_path, target):
    (tmp_path / "index.html").write_text("my own page")
    status, _, errors = polydle("export", target)
    assert (status, len(errors.splitlines())) == (2, 1)
    assert (tmp_path / "index.html").read_text() == "my own page"


def test_serve_runs_the_solver(start, browser):
    with start("serve", "--port", 0) as server, browser.new_page() as page:
        address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
        visit(page, address + "#/solve/crane:bybbg")
        expect(page.get_by_test_id("suggestions")).to_have_attribute("data-state", "ready")


def test_serve_explains_a_port_that_it_cannot_use(polydle):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for port, reason in ((taken.getsockname()[1], "in use"), (70000, "0 to 65535")):
            status, _, errors = polydle("serve", "--port", port)
            assert (status, len(errors.splitlines())) == (2, 1)
            assert reason in errors

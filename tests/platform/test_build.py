"""The build: pinned, bounded, reproducible, and careful with other people's files."""

import dataclasses
import json
import os
import re
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement

from builder import assets, cache, packages, sizes
from builder.files import ROOT, SOURCE, read_files
from builder.minify import minify_html
from builder.openings import MOST_BOARDS, opening_files
from builder.programs import BuildError
from builder.site import build_site


@pytest.mark.slow
def test_a_second_build_is_the_same_byte_for_byte(site_folder, tmp_path):
    """In another process and from another cache, but for the packages and the slow openings."""
    other_cache = tmp_path / "cache"
    other_cache.mkdir()
    made_again = ("worker-runtime", "search", "dictionary", "icons", "minified")
    for folder in cache.CACHE.iterdir():
        if not folder.name.startswith(made_again):
            (other_cache / folder.name).symlink_to(folder)
    environment = {"POLYDLE_CACHE": str(other_cache), "PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo"}
    command = [sys.executable, "-m", "builder", tmp_path / "site"]
    subprocess.run(command, cwd=SOURCE, env=os.environ | environment, check=True)
    first, second = read_files(site_folder, "**/*"), read_files(tmp_path / "site", "**/*")
    assert list(first) == list(second)
    assert [name for name in first if first[name] != second[name]] == []


@pytest.mark.usefixtures("site_folder")  # Its build fills the cache.
@pytest.mark.parametrize(("step", "size"), [("page_files", 300_000), ("worker_files", 990_000)])
def test_an_oversized_site_fails_the_build(tmp_path, monkeypatch, step, size):
    files = getattr(assets, step)() | {"ballast": os.urandom(size)}
    monkeypatch.setattr(assets, step, files.copy)
    monkeypatch.setattr(sizes, "SLOW_TO_COMPRESS", 2_000_000)  # keeps the ballast out of .cache
    with pytest.raises(BuildError, match="too large"):
        build_site(tmp_path / "site")
    assert not (tmp_path / "site").exists()


def test_a_package_that_is_not_the_pinned_one_is_refused(tmp_path):
    (tmp_path / "core.tgz").write_bytes(b"something else")
    with pytest.raises(BuildError, match="not the pinned"):
        packages.PYSCRIPT.verified(tmp_path)


def test_an_interrupted_step_leaves_nothing_in_the_cache(tmp_path, monkeypatch):
    def broken_download(_package, _scratch):
        raise BuildError("no network")

    monkeypatch.setattr(cache, "CACHE", tmp_path)
    with pytest.raises(BuildError):
        dataclasses.replace(packages.AXE, download=broken_download).folder()
    assert list(tmp_path.iterdir()) == []


def test_a_step_runs_again_only_when_its_inputs_change(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "CACHE", tmp_path)
    results = [
        cache.cached_files("step", {"input": content}, {"output": bytes([run])}.copy)["output"]
        for run, content in enumerate([b"a", b"a", b"b"])
    ]
    assert results == [b"\0", b"\0", b"\2"]


def test_the_build_never_replaces_a_folder_of_something_else(tmp_path):
    (tmp_path / "thesis.txt").write_text("years of work")
    with pytest.raises(BuildError, match="something other than a built site"):
        build_site(tmp_path)
    assert (tmp_path / "thesis.txt").exists()


def test_all_but_the_entry_points_are_named_by_their_content(site_folder):
    plain = [name for name in read_files(site_folder, "**/*") if not re.search(r"\.\w{12}\b", name)]
    assert plain == ["index.html", "licences.txt", "manifest.json", "sw.js"]


@pytest.mark.parametrize("address", ["", "https://example.org/polydle/"])
def test_a_link_preview_has_words_and_a_picture(site_folder, tmp_path, monkeypatch, address):
    if address:
        monkeypatch.setenv("POLYDLE_URL", address)
        build_site(site_folder := tmp_path)
    page = (site_folder / "index.html").read_text(encoding="utf-8")
    tags = dict(re.findall(r'<meta property="og:(\w+)" content="([^"]+)">', page))
    assert tags.keys() == {"type", "title", "description", "image"}
    assert tags["image"].startswith(address + "app/")
    assert (site_folder / tags["image"].removeprefix(address)).is_file()


@pytest.mark.parametrize("python", ["3.11", "3.12", "3.13", "3.14", "3.15"])
def test_each_python_gets_one_pin_of_numpy_for_the_site_and_the_wheel_alike(python):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    site = project["dependency-groups"]["site"]
    pins = [pin for pin in map(Requirement, site) if pin.name == "numpy"]
    assert sum(pin.marker.evaluate({"python_version": python}) for pin in pins) == 1
    assert set(site) <= set(project["build-system"]["requires"])


@pytest.mark.slow
def test_minified_html_keeps_the_spaces_that_show_and_no_others():
    def page(body):
        return f"<!doctype html><html><head></head><body>{body}</body></html>"

    written = """
        <!-- A note for whoever edits this. -->
        <template>
          <div>
            <p>
              One on <span></span>, and <b>this</b>
              <i>word</i>.
            </p>
            <button hidden>
              Play
            </button>
          </div>
        </template>
        <!-- build: head -->"""
    assert minify_html(page(written)) == page(
        "<template><div><p>One on <span></span>, and <b>this</b> <i>word</i>.</p>"
        "<button hidden>Play</button></div></template><!-- build: head -->"
    )


@pytest.mark.slow
def test_html_that_is_not_well_formed_fails_the_build():
    with pytest.raises(BuildError, match="Stray end tag"):
        minify_html("<!doctype html><p>One</div></p>")


@pytest.mark.usefixtures("site_folder")  # Its build fills the cache.
def test_the_openings_hold_only_the_fields_that_the_page_reads():
    quick = {"word", "candidate"}
    best = quick | {"bits", "win", "worst"}
    fields = {"quick": quick, "best": best, "fewest": best | {"expected"}}
    files = opening_files()
    assert len(files) == 1 + 2 * (MOST_BOARDS + 1)
    for name, text in files.items():
        strategy = name.removeprefix("openings/").partition("-")[0]
        suggestions = json.loads(text)["suggestions"]
        assert {frozenset(one) for one in suggestions} == {frozenset(fields[strategy])}

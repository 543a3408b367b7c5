"""A pytest plugin that says which tests run, in what order, and who builds the site for them.

pytest-xdist gives the start of the list to its first process, and the rest to the others. So the
tests that need the site go first: one process builds it while the others run unit tests. A
process that runs out takes tests from the end of another's queue, so the longest go first of all.
"""

import contextlib
import tempfile
import traceback
from pathlib import Path

import pytest
from filelock import FileLock

from builder.programs import BuildError
from builder.site import build_site

SHARED_FOLDER = pytest.StashKey[Path]()
"""A temporary folder that is the same for every process of a run."""


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="only tests with no browser or build")


def pytest_configure(config):
    if hasattr(config, "workerinput"):
        config.stash[SHARED_FOLDER] = Path(config.workerinput["shared_folder"])
    else:
        folder = tempfile.TemporaryDirectory(prefix="polydle-tests-")
        config.add_cleanup(folder.cleanup)
        config.stash[SHARED_FOLDER] = Path(folder.name)


@pytest.hookimpl(optionalhook=True)
def pytest_configure_node(node):
    node.workerinput["shared_folder"] = str(node.config.stash[SHARED_FOLDER])


def pytest_collection_modifyitems(config, items):
    if config.getoption("--quick"):
        config.hook.pytest_deselected(items=[item for item in items if not is_quick(item)])
        items[:] = filter(is_quick, items)
    items.sort(key=lambda item: (not needs_site(item), not is_marked_slow(item)))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_protocol(item):
    """Waits for the site before a test's time limit starts to run."""
    if needs_site(item):
        with contextlib.suppress(BuildError):  # The fixture meets it again, and reports it.
            built_site(item.config)
    return (yield)


def built_site(config):
    """The folder of this run's site. The first process to ask builds it, and the others wait."""
    shared = config.stash[SHARED_FOLDER]
    site, failure = shared / "site", shared / "failure.txt"
    with FileLock(shared / "site.lock"):
        if not (site.exists() or failure.exists()):
            try:
                build_site(site)
            except Exception:
                failure.write_text(traceback.format_exc(), encoding="utf-8")
    if failure.exists():
        raise BuildError(failure.read_text(encoding="utf-8"))
    return site


def needs_site(item):
    return "site_folder" in item.fixturenames


def is_marked_slow(item):
    return item.get_closest_marker("slow") is not None


def is_quick(item):
    return not (needs_site(item) or "browser" in item.fixturenames or is_marked_slow(item))

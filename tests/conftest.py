"""Fixtures for every test: the built site, a browser that watches for faults, and both runtimes."""

import json
import subprocess
import textwrap
from pathlib import Path
from subprocess import PIPE
from urllib.parse import urlsplit

import pseudo
import pytest
from hypothesis import HealthCheck, settings
from playwright.sync_api import expect
from schedule import built_site

from benchmarks.harness import DESKTOP, PHONE, chromium, visit
from benchmarks.host import Host
from builder.environment import find_test_browser
from builder.files import read_files, write_files
from builder.packages import AXE, MICROPYTHON
from builder.site import build_site
from builder.sources import page_files

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

# Long enough for the search worker to start on a busy machine.
expect.set_options(timeout=30_000)

SIGNS_OF_TROUBLE = ("Traceback (most recent call last)", "Content Security Policy")

# A test is over too soon for optimising its WebAssembly, or emulating a GPU, to pay.
CHEAP_CHROMIUM = ("--js-flags=--liftoff-only", "--disable-gpu")
CHEAP_PROFILE = {"service_workers": "block", "reduced_motion": "reduce", "locale": "en-US"}


@pytest.fixture(scope="session")
def site_folder(pytestconfig):
    """The built site. Every process of the run shares it, so never write to it."""
    return built_site(pytestconfig)


@pytest.fixture
def site(site_folder):
    """The built site under a sub-path, on a `Host` that this test may stop or break."""
    host = Host(site_folder)
    yield host
    host.stop()


@pytest.fixture(scope="session")
def made_up_folder(tmp_path_factory, site_folder):
    """A build whose only other languages are the made-up one, under its own id and Spanish's."""
    folder, catalogue = tmp_path_factory.mktemp("made-up"), pseudo.pseudo_catalogue()
    build_site(folder, {pseudo.ID: catalogue, "es": catalogue})
    return folder


@pytest.fixture
def made_up_languages(site, made_up_folder):
    """Has `site` serve that build."""
    site.folder = made_up_folder


@pytest.fixture(scope="session")
def browser():
    with chromium(*CHEAP_CHROMIUM, program=find_test_browser()) as launched:
        yield launched


@pytest.fixture
def troubles():
    """What went wrong in this test's pages. A test that provokes an error clears it."""
    found = []
    yield found
    assert not found, "\n".join(found)


@pytest.fixture
def new_context(browser, site, troubles):
    """Makes fresh browser profiles, in which any error or foreign request fails the test."""
    contexts = []

    def check_console(message):
        if any(sign in message.text for sign in SIGNS_OF_TROUBLE):
            troubles.append(message.text)

    def check_request(request):
        if urlsplit(request.url.removeprefix("blob:")).netloc != urlsplit(site.url).netloc:
            troubles.append(f"A request to another origin: {request.url}")

    def make(phone=False, **options):
        context = browser.new_context(**(PHONE if phone else DESKTOP) | CHEAP_PROFILE | options)
        context.on("weberror", lambda event: troubles.append(f"Uncaught: {event.error}"))
        context.on("console", check_console)
        context.on("request", check_request)
        contexts.append(context)
        return context

    yield make
    for context in contexts:
        context.close()


@pytest.fixture
def open_page(new_context, site):
    """Opens the site in a fresh profile and waits until it takes input.

    `init_script` runs before the page's own scripts. Other options go to Playwright's
    `new_context`; service workers need `service_workers="allow"`, and animations
    `reduced_motion="no-preference"`.
    """

    def open_at(fragment="", phone=False, init_script=None, **options):
        context = new_context(phone, **options)
        if init_script:
            context.add_init_script(init_script)
        page = context.new_page()
        visit(page, site.url + fragment)
        return page

    return open_at


@pytest.fixture(scope="session")
def axe_source():
    """Give it to `page.evaluate`: the site's policy would refuse it as a script tag."""
    return (AXE.folder() / "axe.min.js").read_text(encoding="utf-8")


@pytest.fixture(scope="session")
def micropython(tmp_path_factory):
    """Runs a script on real MicroPython with the page's modules, and returns what it prints."""
    folder = tmp_path_factory.mktemp("micropython")
    write_files(folder, page_files())
    command = ["node", Path(__file__).with_name("micropython.mjs"), MICROPYTHON.folder(), folder]

    def run(source):
        script = textwrap.dedent(source)
        result = subprocess.run(command, input=script, capture_output=True, encoding="utf-8")
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout

    return run


@pytest.fixture(scope="module")
def pyodide(site_folder, tmp_path_factory):
    """Runs a script in WebAssembly, on the worker's trimmed runtime, and returns what it prints.

    Pyodide takes seconds to start, so the tests of a file share one. Each has its own globals.
    """
    folder = tmp_path_factory.mktemp("pyodide")
    write_files(folder, read_files(site_folder, "**/*") | {"package.json": b'{"type": "module"}'})
    (loader,) = folder.glob("app/loader.*.js")
    command = ["node", Path(__file__).with_name("pyodide.mjs"), loader]
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, encoding="utf-8") as node:

        def run(source):
            print(json.dumps(textwrap.dedent(source)), file=node.stdin, flush=True)
            outcome = json.loads(node.stdout.readline())
            assert not outcome["error"], outcome["printed"] + outcome["error"]
            return outcome["printed"]

        yield run
        node.kill()

"""Setting up a fresh machine: the tools in .venv, and a browser for the tests."""

import contextlib
import os
import shutil
import subprocess
import sys
import tomllib
import venv

from builder.files import ROOT, SOURCE
from builder.packages import PRETTIER
from builder.programs import BuildError, find_program, run

VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
HEADLESS_SHELL = "chromium-headless-shell"
WEB_SOURCES = ("index.html", "static/**/*.{css,html,js,json}", "{py,tests}/**/*.{js,mjs}")


def install_tools(*groups: str) -> None:
    """Install these groups of packages, unless their pins are in place."""
    if not (PYTHON.exists() and any(PYTHON.parent.glob("pip*"))):
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    for group in groups:
        pins = _pins(group)
        stamp = VENV / f"installed-{group}.txt"
        if not stamp.exists() or stamp.read_text().splitlines() != pins:
            print(f"Installing {', '.join(pins)} into .venv", file=sys.stderr)
            run(PYTHON, "-m", "pip", "install", *pins)
            stamp.write_text("\n".join(pins))


def _pins(group: str) -> list[str]:
    """The pinned requirements of one group of packages."""
    if group == "words":
        return (SOURCE / "wordtools/requirements.txt").read_text(encoding="utf-8").split()
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    return list(project["dependency-groups"][group])


def run_module(module: str, *arguments: str) -> int:
    """Run a module in .venv, with our sources importable, and return its exit status."""
    environment = os.environ | {"PYTHONPATH": str(SOURCE)}
    return subprocess.call([PYTHON, "-P", "-m", module, *arguments], cwd=ROOT, env=environment)


def run_prettier(*options: str) -> int:
    """Run Prettier on our CSS, HTML and JavaScript, and return its exit status."""
    program = PRETTIER.folder() / "bin/prettier.cjs"
    return subprocess.call([find_program("node"), program, *options, *WEB_SOURCES], cwd=ROOT)


def find_chromium() -> str | None:
    """The browser named by POLYDLE_CHROMIUM, or one on PATH. None leaves it to Playwright."""
    paths = (shutil.which(name) for name in CHROMIUM_NAMES)
    return os.environ.get("POLYDLE_CHROMIUM") or next(filter(None, paths), None)


def find_test_browser() -> str | None:
    """The browser for tests: Chromium's headless shell if it is there, since it is faster."""
    return os.environ.get("POLYDLE_CHROMIUM") or shutil.which(HEADLESS_SHELL) or find_chromium()


def install_browser() -> None:
    """Install Chromium if there is none: the system's where we may, else Playwright's."""
    if find_chromium():
        return
    print("Looking for a Chromium to install", file=sys.stderr)
    if shutil.which("apt-get") and os.geteuid() == 0:
        run("apt-get", "update")
        install = ("apt-get", "install", "--yes", "--no-install-recommends")
        run(*install, "chromium", "fonts-dejavu")
        with contextlib.suppress(BuildError):  # it only saves time, and not every system has it
            run(*install, HEADLESS_SHELL)
    elif run_module("playwright", "install", "chromium") != 0:
        raise BuildError("No browser for the tests. Install Chromium, or set POLYDLE_CHROMIUM.")

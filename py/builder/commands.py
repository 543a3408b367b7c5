"""The commands of build.py. This runs on the bare system Python, before .venv exists."""

import argparse
import os
import sys
from pathlib import Path

from builder.environment import install_browser, install_tools, run_module, run_prettier
from builder.files import ROOT, SOURCE
from builder.programs import BuildError

CHECKS = (
    ("ruff", "check"),
    ("ruff", "format", "--check"),
    ("mypy",),
    ("builder.import_rules",),
    ("builder.languages", "--check"),
)
IN_PARALLEL = ("--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal")


def build(options: argparse.Namespace, _extra: list[str]) -> int:
    """write the site to dist/ (the default)"""
    install_tools("site")
    return run_module("builder", str(options.out.resolve()))


def serve(options: argparse.Namespace, extra: list[str]) -> int:
    """build, then serve on loopback; takes --port N"""
    folder = str(options.out.resolve())
    return build(options, []) or run_module("polydle", "serve", "--site", folder, *extra)


def test(_options: argparse.Namespace, extra: list[str]) -> int:
    """run the tests; --quick needs no browser or build; other arguments go to pytest"""
    install_tools("site", "dev")
    if "--quick" not in extra:
        install_browser()
    # NumPy's extra threads only spin, on cores that other tests could use.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Each process collects the tests and starts a browser, which pays only for a whole run.
    whole_run = set(extra) <= {"--quick"}
    return run_module("pytest", *(IN_PARALLEL if whole_run else ()), *extra)


def engines(_options: argparse.Namespace, extra: list[str]) -> int:
    """run the main browser tests in Firefox and WebKit; see docs/development.md"""
    install_tools("site", "dev", "engines")
    return run_module("pytest", "tests/platform/other_engines.py", *extra)


def lint(_options: argparse.Namespace, _extra: list[str]) -> int:
    """run ruff, mypy, the import rules, the check of the translations and Prettier's"""
    install_tools("site", "dev")
    statuses = [run_module(*check) for check in CHECKS]
    return max(*statuses, run_prettier("--check"))


def format(_options: argparse.Namespace, _extra: list[str]) -> int:
    """format Python with ruff, and CSS, HTML and JavaScript with Prettier"""
    install_tools("site", "dev")
    return max(run_module("ruff", "format"), run_prettier("--write", "--list-different"))


def translate(_options: argparse.Namespace, extra: list[str]) -> int:
    """create or update static/languages/ID.po; takes ID, or --check"""
    install_tools("site")
    return run_module("builder.languages", *extra)


def words(_options: argparse.Namespace, extra: list[str]) -> int:
    """regenerate wordlists/"""
    install_tools("site", "words")
    return run_module("wordtools", *extra)


def bench(_options: argparse.Namespace, extra: list[str]) -> int:
    """run the benchmark py/benchmarks/NAME.py; takes NAME and its arguments"""
    scripts = sorted((SOURCE / "benchmarks").glob("*.py"))
    names = [path.stem for path in scripts if b'== "__main__"' in path.read_bytes()]
    if not extra or extra[0] not in names:
        raise BuildError(f"Name a benchmark: {', '.join(names)}.")
    install_tools("site", "dev")
    install_browser()
    return run_module(f"benchmarks.{extra[0]}", *extra[1:])


def main() -> int:
    parser = argparse.ArgumentParser(description="Build, serve and test Polydle.")
    parser.set_defaults(command=build, out=ROOT / "dist")
    subparsers = parser.add_subparsers(title="commands")
    parsers = [parser]
    for command in (build, serve, test, engines, lint, format, translate, words, bench):
        # A command that passes its arguments on passes --help on too.
        own_help = command in (build, serve, lint, format)
        subparser = subparsers.add_parser(command.__name__, help=command.__doc__, add_help=own_help)
        subparser.set_defaults(command=command)
        if command in (build, serve):
            parsers.append(subparser)
    for each in parsers:
        each.add_argument("--out", type=Path, default=argparse.SUPPRESS, help="instead of dist/")
    options, extra = parser.parse_known_args()
    if extra and options.command in (build, lint, format):
        parser.error(f"unrecognized arguments: {' '.join(extra)}")
    try:
        status: int = options.command(options, extra)
    except BuildError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        return 130
    return status

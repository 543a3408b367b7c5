"""Making our CSS, JavaScript and HTML small, so that their sources can be written for people.

Each result is cached, so a rebuild minifies only the sources that changed.
"""

import tempfile
from pathlib import Path

from builder.cache import cached_files
from builder.files import Files, write_files
from builder.packages import ESBUILD, SWC_HTML
from builder.programs import run

OLDEST_BROWSERS = "chrome117,firefox121,safari16.4"
"""As in docs/deployment.md. esbuild writes no syntax that these lack."""
HTML_RUNNER = Path(__file__).with_name("minify_html.mjs")
UNOPTIMISED = "--liftoff-only"
"""Keeps Node from optimising esbuild's WebAssembly, which takes far longer than the minifying."""


def minify_css(sheets: Files, entry: str) -> str:
    """The stylesheet named `entry`, with the sheets that it imports written into it."""
    return _esbuild(sheets, entry, "--bundle")


def minify_script(script: str) -> str:
    """The script, with its top-level names unchanged."""
    return _esbuild({"script.js": script.encode()}, "script.js")


def minify_html(page: str) -> str:
    """The page, with the build's markers and the spaces between inline elements kept."""
    files = {"page.html": page.encode(), HTML_RUNNER.name: HTML_RUNNER.read_bytes()}
    return _node(files, HTML_RUNNER.name, str(SWC_HTML.folder()), "page.html", "minified")


def _esbuild(files: Files, *arguments: str) -> str:
    options = ("--minify", f"--target={OLDEST_BROWSERS}", "--outfile=minified")
    return _node(files, UNOPTIMISED, str(ESBUILD.folder() / "bin/esbuild"), *arguments, *options)


def _node(files: Files, *arguments: str) -> str:
    """Run Node in a folder of these files, and return the file `minified` that it writes there."""

    def make() -> Files:
        with tempfile.TemporaryDirectory() as scratch:
            write_files(Path(scratch), files)
            run("node", *arguments, cwd=Path(scratch))
            return {"minified": Path(scratch, "minified").read_bytes()}

    # The arguments name each tool's folder, so a new version of a tool is a new input.
    inputs = files | {"arguments": " ".join(arguments).encode()}
    return cached_files("minified", inputs, make)["minified"].decode()

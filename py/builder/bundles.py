"""Our own Python and data, as each of the two interpreters finds it on its file system."""

import tempfile
from pathlib import Path

import mpy_cross

from builder.cache import cached_files
from builder.files import ROOT, SOURCE, Files, read_files, within, write_files
from builder.programs import run

PAGE_PACKAGES = ("words", "game", "solver", "app", "ui", "browser")
WORKER_PACKAGES = ("words", "search")
NOT_FOR_MICROPYTHON = {f"polydle/words/{name}.py" for name in ("lists", "packing", "prior")}


def page_files() -> Files:
    """The page's modules as MicroPython bytecode, and the lexicon."""
    sources = _modules(PAGE_PACKAGES) | read_files(SOURCE, "main.py")
    sources = {name: text for name, text in sources.items() if name not in NOT_FOR_MICROPYTHON}
    return _compiled(sources | read_files(SOURCE / "shims", "*.py")) | _lexicon()


def worker_files() -> Files:
    return _modules(WORKER_PACKAGES) | _word_lists()


def _modules(packages: tuple[str, ...]) -> Files:
    patterns = [f"polydle/{package}/**/*.py" for package in packages]
    return read_files(SOURCE, "polydle/__init__.py", *patterns)


def _word_lists() -> Files:
    return within("polydle/words/data", read_files(ROOT / "wordlists", "*.txt", "*.tsv"))


def _lexicon() -> Files:
    from polydle.words.packing import pack

    inputs = _modules(("words",)) | _word_lists()
    return cached_files("lexicon", inputs, lambda: {"lexicon.bin": pack()})


def _compiled(sources: Files) -> Files:
    with tempfile.TemporaryDirectory() as scratch:
        write_files(Path(scratch), sources)
        for name in sources:
            run(mpy_cross.mpy_cross, name, cwd=Path(scratch))
        return read_files(Path(scratch), "**/*.mpy")

"""Compiling Python for the two interpreters, so that neither does it on a visitor's time."""

import tempfile
from pathlib import Path

import mpy_cross

from builder.files import SOURCE, Files, read_files, write_files
from builder.packages import PYODIDE
from builder.programs import run


def for_micropython(sources: Files) -> Files:
    with tempfile.TemporaryDirectory() as scratch:
        write_files(Path(scratch), sources)
        for name in sources:
            run(mpy_cross.mpy_cross, name, cwd=Path(scratch))
        return read_files(Path(scratch), "**/*.mpy")


def for_pyodide(files: Files) -> Files:
    """The files with each .py turned into .pyc, by Pyodide itself, whose Python is not ours."""
    sources = {name: content for name, content in files.items() if name.endswith(".py")}
    with tempfile.TemporaryDirectory() as scratch:
        write_files(Path(scratch), sources)
        run("node", SOURCE / "builder/bytecode.mjs", PYODIDE.folder(), scratch)
        compiled = read_files(Path(scratch), "**/*.pyc")
    return compiled | {name: content for name, content in files.items() if name not in sources}


def pyodide_compiler() -> Files:
    """All that decides what `for_pyodide` makes of its files, as a cache key."""
    return read_files(SOURCE / "builder", "bytecode.*") | {"pyodide": PYODIDE.sha256.encode()}

"""Compiles Python for the two interpreters, so that no visitor has to wait for that."""

import tempfile
from pathlib import Path

import mpy_cross

from builder.files import SOURCE, Files, read_files, write_files
from builder.packages import PYODIDE
from builder.programs import run

# Optimisation level 2 drops docstrings and assert statements.
COMPILE = """
from pathlib import Path
from py_compile import PycInvalidationMode, compile

for source in sorted(Path("/work").rglob("*.py")):
    compile(
        source,
        cfile=f"{source}c",
        dfile=str(source.relative_to("/work")),
        doraise=True,
        optimize=2,
        invalidation_mode=PycInvalidationMode.UNCHECKED_HASH,
    )
"""


def for_micropython(sources: Files) -> Files:
    """Each source file compiled to a .mpy file."""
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
        run_in_pyodide(COMPILE, Path(scratch))
        compiled = read_files(Path(scratch), "**/*.pyc")
    return compiled | {name: content for name, content in files.items() if name not in sources}


def run_in_pyodide(script: str, folder: Path) -> str:
    """Runs a script on untrimmed Pyodide, with `folder` as /work, and returns what it prints."""
    return run("node", SOURCE / "builder/pyodide.mjs", PYODIDE.folder(), folder, script)


def pyodide_compiler() -> Files:
    """All that decides what `for_pyodide` makes of its files, as a cache key."""
    recipe = read_files(SOURCE / "builder", "bytecode.py", "pyodide.mjs")
    return recipe | {"pyodide": PYODIDE.sha256.encode()}

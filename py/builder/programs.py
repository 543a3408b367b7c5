"""Running other programs, with failures that explain themselves."""

import shutil
import subprocess
from pathlib import Path


class BuildError(Exception):
    """The build cannot go on. The message is shown without a traceback."""


def find_program(program: str | Path) -> str:
    """The full path of a program, or a `BuildError` that says what to install."""
    path = shutil.which(program)
    if path is None:
        raise BuildError(f"{program} was not found. The build needs Python 3.11+ and Node 20+.")
    return path


def run(program: str | Path, *arguments: str | Path, cwd: Path | None = None) -> str:
    """Run a program quietly and return its output."""
    path = find_program(program)
    result = subprocess.run(
        [path, *arguments], cwd=cwd, capture_output=True, encoding="utf-8", errors="replace"
    )
    if result.returncode != 0:
        command = " ".join(map(str, [program, *arguments]))
        raise BuildError(f"`{command}` failed:\n{result.stdout}{result.stderr}")
    return result.stdout

"""Running other programs, with failures that explain themselves."""

import shutil
import subprocess
from pathlib import Path


class BuildError(Exception):
    """The build cannot go on. The message is shown without a traceback."""


def find_program(program: str | Path) -> str:
    found = shutil.which(program)
    if found is None:
        raise BuildError(f"{program} was not found. The build needs Python 3.11+ and Node 20+.")
    return found


def run(program: str | Path, *arguments: str | Path, cwd: Path | None = None) -> str:
    """Run a program quietly and return its output."""
    found = find_program(program)
    result = subprocess.run(
        [found, *arguments], cwd=cwd, capture_output=True, encoding="utf-8", errors="replace"
    )
    if result.returncode != 0:
        command = " ".join(map(str, [program, *arguments]))
        raise BuildError(f"`{command}` failed:\n{result.stdout}{result.stderr}")
    return result.stdout

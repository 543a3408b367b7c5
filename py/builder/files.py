"""Where things are in the checkout, and sets of files held in memory."""

import hashlib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SOURCE = ROOT / "py"
STATIC = ROOT / "static"

Files = dict[str, bytes]
"""Contents by relative path, with forward slashes."""


def read_files(folder: Path, *patterns: str) -> Files:
    """The files of a folder that match any of the patterns, in name order."""
    paths = {path for pattern in patterns for path in folder.glob(pattern) if path.is_file()}
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    return dict(sorted(files.items()))


def write_files(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def within(folder: str, files: Files) -> Files:
    """The same files, moved into a folder."""
    return {f"{folder}/{name}": content for name, content in files.items()}


def digest(files: Files) -> str:
    """A short hash of the names and contents."""
    total = hashlib.sha256()
    for name, content in sorted(files.items()):
        total.update(name.encode() + hashlib.sha256(content).digest())
    return total.hexdigest()[:12]

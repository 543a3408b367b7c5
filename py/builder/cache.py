"""The results of slow steps, kept in .cache under a hash of what they were made from."""

import os
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from builder.files import ROOT, Files, digest, read_files, write_files

CACHE = Path(os.environ.get("POLYDLE_CACHE") or ROOT / ".cache")


def cached_folder(name: str, key: str, fill: Callable[[Path], object]) -> Path:
    """The cache's folder for a step and its key, filled by `fill` unless an earlier build did.

    It appears by one rename, so neither an interrupted build nor one running alongside can find it
    half made.
    """
    folder = CACHE / f"{name}-{key}"
    if not folder.is_dir():
        print(f"Preparing {name}", file=sys.stderr)
        CACHE.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            draft = Path(scratch, "draft")
            draft.mkdir()
            fill(draft)
            try:
                draft.rename(folder)
            except OSError:
                if not folder.is_dir():  # otherwise another build finished first
                    raise
    return folder


def cached_files(name: str, inputs: Files, make: Callable[[], Files]) -> Files:
    """What `make` returns, computed again only when `inputs` change."""
    folder = cached_folder(name, digest(inputs), lambda draft: write_files(draft, make()))
    return read_files(folder, "**/*")


def latest_files(name: str) -> Files:
    """The newest result of a step, whatever it was made from. Empty if there is none."""
    folders = sorted(CACHE.glob(f"{name}-*"), key=lambda folder: folder.stat().st_mtime)
    return read_files(folders[-1], "**/*") if folders else {}

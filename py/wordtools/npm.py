"""npm's `word-list`, a word-game dictionary that is close to what Wordle accepts."""

import hashlib
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from polydle.words.errors import BadInput

PACKAGE = "word-list@4.1.0"
SHA256 = "c0cd6e2a112392204960e9998d79347a8ae1571dab5e3fdbfa685ef5977faedb"


def fetch_words() -> set[str]:
    """The package's words, of any length, fetched with the user's own npm."""
    npm = shutil.which("npm")
    if npm is None:
        raise BadInput(f"npm is needed to fetch {PACKAGE}. Install Node.js.")
    with tempfile.TemporaryDirectory() as folder:
        packing = subprocess.run([npm, "pack", PACKAGE], cwd=folder, capture_output=True, text=True)
        if packing.returncode:
            raise BadInput(f"npm could not fetch {PACKAGE}:\n{packing.stderr.strip()}")
        return read_words(next(Path(folder).glob("*.tgz")), SHA256)


def read_words(tarball: Path, sha256: str) -> set[str]:
    """The words in the package's tarball, which must have the given hash."""
    found = hashlib.sha256(tarball.read_bytes()).hexdigest()
    if found != sha256:
        raise BadInput(f"{tarball.name} has SHA-256 {found}, not the pinned {sha256}.")
    with tarfile.open(tarball) as archive:
        words = archive.extractfile("package/words.txt")
        assert words is not None
        return set(words.read().decode().split())

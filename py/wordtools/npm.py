"""The dictionaries that come from npm, each pinned by version and hash."""

import hashlib
import shutil
import subprocess
import tarfile
import tempfile
from functools import cache
from pathlib import Path

from polydle.words.errors import BadInput

SHA256 = {
    "word-list@4.1.0": "c0cd6e2a112392204960e9998d79347a8ae1571dab5e3fdbfa685ef5977faedb",
    "an-array-of-french-words@2.0.0": (
        "037dd0983a4cb18c9d5226b0fdad7943d8f1d562f0a5a5b50b2b989f06f347f2"
    ),
    "an-array-of-spanish-words@2.0.0": (
        "a852c0c011f8aaac89bd526f498eed22886e2e936f7b5c6c06cd33ad54b44978"
    ),
    "dictionary-es@4.0.0": "b46986527b23ff1a578d601db7f1e6dc80cc36b728fdcb6044b5212e12e202d5",
    "dictionary-fr@3.0.0": "b20ab69249881bc36b1dcdfbfd2df226660a7cecc95f2cf122714008b491c78e",
    "dictionary-pt@4.0.0": "644a05af5c6d2c16eea1093c7ac4c14b45637170cf5b3dd1c07ae0f13256b54d",
}


@cache
def fetch(package: str) -> dict[str, str]:
    """The text of each of a package's files, fetched with the user's own npm."""
    npm = shutil.which("npm")
    if npm is None:
        raise BadInput(f"npm is needed to fetch {package}. Install Node.js.")
    with tempfile.TemporaryDirectory() as folder:
        packing = subprocess.run([npm, "pack", package], cwd=folder, capture_output=True, text=True)
        if packing.returncode:
            raise BadInput(f"npm could not fetch {package}:\n{packing.stderr.strip()}")
        return unpack(next(Path(folder).glob("*.tgz")), SHA256[package])


def unpack(tarball: Path, sha256: str) -> dict[str, str]:
    """The files in a package's tarball, which must have the given hash."""
    actual = hashlib.sha256(tarball.read_bytes()).hexdigest()
    if actual != sha256:
        raise BadInput(f"{tarball.name} has SHA-256 {actual}, not the pinned {sha256}.")
    with tarfile.open(tarball) as archive:
        return {
            member.name.removeprefix("package/"): file.read().decode("utf-8-sig")
            for member in archive
            if (file := archive.extractfile(member))
        }

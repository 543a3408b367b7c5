"""Bundles, which put many files in one download. static/scripts/bundle.js unpacks them.

A bundle is a JSON line of [name, size] pairs, then the contents, all compressed. For an archive,
PyScript itself would need a 160 KB zip library, or slow Python.
"""

import gzip
import io
import json
import tempfile
from pathlib import Path

from builder.bytecode import run_in_pyodide
from builder.files import Files

ZSTANDARD = """
from compression.zstd import compress
from pathlib import Path

file = Path("/work/bundle")
file.write_bytes(compress(file.read_bytes(), level=19))
"""


def bundle(files: Files) -> bytes:
    """A bundle compressed with gzip, which the browser can undo before there is any Python."""
    buffer = io.BytesIO()
    # Unlike gzip.compress, this writes the same header on every system.
    with gzip.GzipFile(fileobj=buffer, mode="wb", mtime=0) as stream:
        stream.write(_joined(files))
    return buffer.getvalue()


def zstandard_bundle(files: Files) -> bytes:
    """A bundle compressed with Zstandard. It is a fifth smaller, but only Pyodide can undo it."""
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "bundle")
        file.write_bytes(_joined(files))
        run_in_pyodide(ZSTANDARD, file.parent)  # Python 3.11 has no Zstandard
        return file.read_bytes()


def _joined(files: Files) -> bytes:
    names = sorted(files)
    index = json.dumps([[name, len(files[name])] for name in names], separators=(",", ":"))
    return b"".join([index.encode(), b"\n", *(files[name] for name in names)])

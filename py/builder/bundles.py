"""Many files in one request."""

import gzip
import io
import json

from builder.files import Files


def bundle(files: Files) -> bytes:
    """Gzip of a JSON line of [name, size] pairs, then the contents. bundle.js reads it.

    PyScript's own way with an archive is a 160 KB zip library, or slow Python.
    """
    names = sorted(files)
    index = json.dumps([[name, len(files[name])] for name in names], separators=(",", ":"))
    buffer = io.BytesIO()
    # Unlike gzip.compress, this writes the same header on every system.
    with gzip.GzipFile(fileobj=buffer, mode="wb", mtime=0) as stream:
        stream.write(b"".join([index.encode(), b"\n", *(files[name] for name in names)]))
    return buffer.getvalue()

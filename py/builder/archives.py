"""Archives that come out the same, byte for byte, whenever they are made."""

import gzip
import io
import json
import zipfile

from builder.files import Files


def zipped(files: Files) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            entry = zipfile.ZipInfo(name)  # dated 1980, where writestr(name) would use the clock
            entry.create_system = 3
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED, compresslevel=9)
    return buffer.getvalue()


def packed(files: Files) -> bytes:
    """The format that boot.js unpacks: gzip of a JSON line of [name, size], then the contents.

    PyScript would unpack a zip with a 160 KB library, and a tar slowly, in Python.
    """
    names = sorted(files)
    index = json.dumps([[name, len(files[name])] for name in names], separators=(",", ":"))
    buffer = io.BytesIO()
    with gzip.GzipFile(fileobj=buffer, mode="wb", mtime=0) as stream:
        stream.write(b"".join([index.encode(), b"\n", *(files[name] for name in names)]))
    return buffer.getvalue()

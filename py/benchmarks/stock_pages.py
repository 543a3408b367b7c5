"""PyScript as it comes, for comparison: an empty page, and one with a NumPy worker."""

import html
import io
import json
import zipfile

from builder.files import Files, read_files, within
from builder.packages import MICROPYTHON, NUMPY, PYODIDE, PYSCRIPT

PAGE = """<!doctype html>
<meta charset="utf-8">
<script type="module" src="pyscript/core.js"></script>
<body><script type="mpy" config="{config}">{python}</script></body>
"""
TAKE_INPUT = """
import js
js.document.documentElement.setAttribute("data-ready", "")
"""
START_WORKER = """
from pyscript import PyWorker
files = {"numpy.whl": "/lib/python3.14/site-packages/*"}
PyWorker(
    "worker.py",
    type="pyodide",
    version=js.URL.new("pyodide/pyodide.mjs", js.location.href).href,
    config={"sync_main_only": True, "files": files},
)
"""
WORKER = b"""
import numpy
from polyscript import xworker
xworker.postMessage('{"ready": true}')
"""


def stock_files() -> Files:
    return {
        "empty.html": _page(TAKE_INPUT),
        "numpy.html": _page(TAKE_INPUT + START_WORKER),
        "worker.py": WORKER,
        "numpy.whl": _wheel(),
        **within("pyscript", read_files(PYSCRIPT.folder() / "dist", "*.js")),
        **within("micropython", read_files(MICROPYTHON.folder(), "*")),
        **within("pyodide", read_files(PYODIDE.folder(), "*")),
    }


def _wheel() -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as wheel:
        for name, content in read_files(NUMPY.folder(), "**/*").items():
            wheel.writestr(name, content)
    return buffer.getvalue()


def _page(python: str) -> bytes:
    config = json.dumps({"interpreter": "micropython/micropython.mjs"})
    return PAGE.format(config=html.escape(config), python=python).encode()

"""The parts of PyScript, MicroPython and Pyodide that the site ships."""

import json

from builder.files import Files, read_files
from builder.libraries import library_bundles
from builder.packages import MICROPYTHON, PYODIDE, PYSCRIPT
from builder.patches import NO_EVALUATED_HOOK, NO_USER_AGENT_CHECK

EMPTY_ZIP = b"PK\x05\x06" + bytes(18)


def pyscript() -> Files:
    # The error plugin loads even when it is switched off.
    files = read_files(PYSCRIPT.folder() / "dist", "core.js", "core-*.js", "error-*.js")
    return NO_EVALUATED_HOOK.apply(files)


def micropython() -> Files:
    files = read_files(MICROPYTHON.folder(), "micropython.mjs", "micropython.wasm")
    return NO_USER_AGENT_CHECK.apply(_named_js(files))


def pyodide() -> Files:
    interpreter = _named_js(read_files(PYODIDE.folder(), "pyodide.mjs", "pyodide.asm.*"))
    lock = json.loads((PYODIDE.folder() / "pyodide-lock.json").read_bytes())
    # Pyodide asks for these two, although its libraries come in our bundles.
    empty = {
        "python_stdlib.zip": EMPTY_ZIP,
        "pyodide-lock.json": json.dumps(lock | {"packages": {}}).encode(),
    }
    return interpreter | empty | library_bundles()


def _named_js(files: Files) -> Files:
    """Browsers run a module only if it is served as JavaScript, which .mjs often is not."""
    return {name.replace(".mjs", ".js"): content for name, content in files.items()}

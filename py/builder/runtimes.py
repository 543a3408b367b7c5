"""The parts of PyScript, MicroPython and Pyodide that the site ships."""

import json

from builder.files import Files, read_files
from builder.libraries import library_bundles
from builder.packages import MICROPYTHON, PYODIDE, PYSCRIPT
from builder.patches import NO_EVALUATED_HOOK, NO_USER_AGENT_CHECK
from builder.programs import BuildError

EMPTY_ZIP = b"PK\x05\x06" + bytes(18)
IOS_GUARD = b"/iPad|iPhone|iPod/.test(navigator.userAgent)"
GUARDED_SCRIPTS = ("pyodide.js", "pyodide.asm.js")
"""The scripts that must hold `IOS_GUARD`. Each uses WebAssembly GC unless it detects iOS."""


def pyscript() -> Files:
    # The error plugin loads even when it is switched off.
    files = read_files(PYSCRIPT.folder() / "dist", "core.js", "core-*.js", "error-*.js")
    return NO_EVALUATED_HOOK.apply(files)


def micropython() -> Files:
    files = read_files(MICROPYTHON.folder(), "micropython.mjs", "micropython.wasm")
    return NO_USER_AGENT_CHECK.apply(_named_js(files))


def pyodide() -> Files:
    interpreter = _named_js(read_files(PYODIDE.folder(), "pyodide.mjs", "pyodide.asm.*"))
    require_ios_guard(interpreter)
    lock = json.loads((PYODIDE.folder() / "pyodide-lock.json").read_bytes())
    # Pyodide asks for these two, although its libraries come in our bundles.
    empty = {
        "python_stdlib.zip": EMPTY_ZIP,
        "pyodide-lock.json": json.dumps(lock | {"packages": {}}).encode(),
    }
    return interpreter | empty | library_bundles()


def require_ios_guard(interpreter: Files) -> None:
    """Fail the build if Pyodide would use WebAssembly GC on iOS, where that crashes the tab."""
    for name in GUARDED_SCRIPTS:
        if IOS_GUARD not in interpreter.get(name, b""):
            raise BuildError(
                f"Pyodide's {name} no longer checks for iOS before it uses WebAssembly GC, which "
                "crashes the tab on an iPhone. Pin a version that does, in builder/packages.py."
            )


def _named_js(files: Files) -> Files:
    """Rename .mjs to .js. Many hosts do not serve .mjs as JavaScript, so it would not run."""
    return {name.replace(".mjs", ".js"): content for name, content in files.items()}

"""The parts of PyScript, MicroPython, Pyodide and NumPy that the site ships."""

import json
import zipfile
from fnmatch import fnmatch

from builder import bytecode
from builder.bundles import bundle
from builder.cache import cached_files
from builder.files import SOURCE, Files, read_files, within
from builder.packages import MICROPYTHON, NUMPY, PYODIDE, PYSCRIPT

EMPTY_ZIP = b"PK\x05\x06" + bytes(18)

# Emscripten's check of its own cache, left on in this build. It takes a quarter of the time of
# every Python call.
DEBUG_CHECK = (
    b"assert(wasmTable.get(funcPtr)==func,"
    b'"JavaScript-side Wasm function table mirror is out of date!"),'
)

# Named here rather than traced from our imports, so that a change to our code never
# makes a visitor download the runtime again.
UNUSED_STDLIB = """
    _pydatetime _pydecimal _pyio _pylong _pyrepl _strptime argparse bdb cProfile calendar cmd
    compileall configparser csv dbm difflib doctest email fileinput fractions ftplib gettext http
    imaplib mailbox mimetypes modulefinder multiprocessing optparse pdb pickletools
    plistlib poplib profile pstats pyclbr pydoc pydoc_data smtplib socketserver sqlite3 statistics
    stringprep symtable tabnanny timeit tomllib trace unittest urllib/request uuid wave wsgiref
    xml xmlrpc zipapp zoneinfo encodings/cp[!4]* encodings/iso* encodings/mac* encodings/euc*
""".split()  # noqa: SIM905 (easier to read than a line for each)
UNUSED_NUMPY = """
    _pyinstaller conftest ctypeslib f2py fft polynomial random testing tests */tests
    *_tests.* lib/recfunctions linalg/lapack_lite.* ma/mrecords ma/testutils
""".split()  # noqa: SIM905


def pyscript() -> Files:
    # The error plugin loads even when it is switched off.
    return read_files(PYSCRIPT.folder() / "dist", "core.js", "core-*.js", "error-*.js")


def micropython() -> Files:
    files = read_files(MICROPYTHON.folder(), "micropython.mjs", "micropython.wasm")
    return files | {"micropython.mjs": files["micropython.mjs"].replace(DEBUG_CHECK, b"")}


def pyodide() -> Files:
    """Pyodide with a slim standard library and NumPy, as bytecode so that they start fast."""
    recipe = read_files(SOURCE / "builder", "runtimes.py", "bundles.py")
    inputs = recipe | bytecode.pyodide_compiler() | {"numpy": NUMPY.sha256.encode()}
    interpreter = read_files(PYODIDE.folder(), "pyodide.mjs", "pyodide.asm.*")
    return interpreter | cached_files("worker-runtime", inputs, _libraries)


def _libraries() -> Files:
    lock = json.loads((PYODIDE.folder() / "pyodide-lock.json").read_bytes())
    numpy = within("numpy", _without(UNUSED_NUMPY, _numpy()))
    return {
        "stdlib.bin": bundle(bytecode.for_pyodide(_without(UNUSED_STDLIB, _stdlib()))),
        "numpy.bin": bundle(bytecode.for_pyodide(numpy)),
        # Pyodide asks for these two whatever we give it.
        "python_stdlib.zip": EMPTY_ZIP,
        "pyodide-lock.json": json.dumps(lock | {"packages": {}}).encode(),
    }


def _stdlib() -> Files:
    with zipfile.ZipFile(PYODIDE.folder() / "python_stdlib.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist() if name.endswith(".py")}


def _numpy() -> Files:
    return read_files(NUMPY.folder() / "numpy", "**/*.py", "**/*.so")


def _without(modules: list[str], files: Files) -> Files:
    patterns = [module + ending for module in modules for ending in ("", ".py", "/*")]
    return {
        name: content
        for name, content in files.items()
        if not any(fnmatch(name, pattern) for pattern in patterns)
    }

"""The part of the standard library and of NumPy that the worker can import.

This is tree shaking by whole modules. We read which libraries the worker's sources name, have
Pyodide import them, and keep the files that it loaded. The result changes, and visitors download
the runtime again, only when the worker needs a different set of modules.
"""

import ast
import json
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

from builder import bytecode
from builder.bundles import bundle, zstandard_bundle
from builder.cache import cached_files
from builder.files import SOURCE, Files, read_files, within, write_files
from builder.packages import CHARDET, NUMPY, PYODIDE, PYSCRIPT, SEGNO
from builder.sources import worker_sources

# Modules that the trace would miss: we never import them, and a library does only when called.
IMPORTED_LATE = {
    "ast",  # by traceback
    "compression.zstd",  # by loader.js
    "encodings.ascii",  # by str.encode and bytes.decode, like the next
    "encodings.latin_1",
    "numpy.ma",  # by np.unique, np.median and others
}

# chardet imports some modules only when it first loads its models.
USE_CHARDET = 'import chardet; chardet.detect_all("señor árbol".encode("cp1252"))'
USE_SEGNO = 'import segno; list(segno.make_qr("https://a.example/#/b").matrix_iter())'

TRACE = """
import importlib, sys

for name in {modules}:
    importlib.import_module(name)
{use}
specs = [getattr(module, "__spec__", None) for module in sys.modules.values()]
print(*(spec.origin for spec in specs if spec and spec.has_location), sep="\\n")
"""


def library_bundles() -> Files:
    """The libraries as bytecode, which Pyodide loads much faster than source."""
    stdlib, numpy = _stdlib(), _numpy()
    modules = _workers_modules(stdlib | numpy)

    def make() -> Files:
        loaded = _loaded_files(modules, numpy)
        return {
            "stdlib.bin": bundle(_compiled(stdlib, loaded)),
            "numpy.bin": zstandard_bundle(_compiled(numpy, loaded)),
        }

    return cached_files("worker-runtime", _inputs(modules), make)


def detector_bundle() -> Files:
    """chardet, which detects a file's encoding, with every codec."""
    chardet = read_files(CHARDET.folder(), "chardet/**/*.py", "chardet/models/*.bin")
    codecs = {name for name in _stdlib() if name.startswith("encodings/")}
    return _optional_bundle("detector", chardet, USE_CHARDET, codecs)


def qr_bundle() -> Files:
    """segno, which draws QR codes, less its command and its makers of contact cards."""
    segno = read_files(SEGNO.folder(), "segno/*.py")
    del segno["segno/cli.py"], segno["segno/helpers.py"]
    return _optional_bundle("qr", segno, USE_SEGNO, set())


def _optional_bundle(name: str, package: Files, use: str, untraced: set[str]) -> Files:
    """A package, and the parts of the standard library that nothing else in the worker needs.

    Those are what running `use` loads, and the files `untraced`.
    """
    stdlib, numpy = _stdlib(), _numpy()
    modules = _workers_modules(stdlib | numpy)

    def make() -> Files:
        in_runtime = _loaded_files(modules, numpy)
        extra = (_loaded_files(modules, numpy | package, use) | untraced) - in_runtime
        files = _compiled(stdlib, extra) | bytecode.for_pyodide(package)
        return {f"{name}.bin": zstandard_bundle(files)}

    return cached_files(name, _inputs(modules) | package, make)


def _workers_modules(library: Files) -> set[str]:
    return imported_modules(_python_in_the_worker(), library) | IMPORTED_LATE


def _inputs(modules: set[str]) -> Files:
    """What decides the worker's libraries, as a cache key."""
    recipe = read_files(SOURCE / "builder", "libraries.py", "bundles.py")
    inputs = {"modules": json.dumps(sorted(modules)).encode(), "numpy": NUMPY.sha256.encode()}
    return recipe | inputs | bytecode.pyodide_compiler()


def imported_modules(sources: Files, library: Files) -> set[str]:
    """The library's modules that the sources name anywhere, even inside a function."""
    available = {name.split(".")[0].removesuffix("/__init__").replace("/", ".") for name in library}
    trees = [ast.parse(text, name) for name, text in sources.items() if name.endswith(".py")]
    return available & {name for tree in trees for name in _possible_modules(tree)}


def _possible_modules(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        match node:
            case ast.Import(names):
                yield from (alias.name for alias in names)
            case ast.ImportFrom(str(module), names, level=0):
                yield from (module, *(f"{module}.{alias.name}" for alias in names))
            case ast.Attribute(ast.Name("np" | "numpy"), name):
                yield f"numpy.{name}"  # NumPy imports its sub-packages on first use


def _python_in_the_worker() -> Files:
    """Our code, and the `pyscript` package that PyScript imports before it."""
    pyscript = read_files(PYSCRIPT.folder() / "src/stdlib", "pyscript/*.py")
    return worker_sources() | read_files(SOURCE, "worker.py") | pyscript


def _loaded_files(modules: set[str], packages: Files, use: str = "") -> set[str]:
    """The files that Pyodide reads to start, to import these modules and to run `use`."""
    with tempfile.TemporaryDirectory() as scratch:
        write_files(Path(scratch), packages)
        script = TRACE.format(modules=sorted(modules), use=use)
        paths = bytecode.run_in_pyodide(script, Path(scratch))
    # Each is /work/NAME or /lib/pythonXYZ.zip/NAME.
    return {path.removeprefix("/work/").split(".zip/")[-1] for path in paths.splitlines()}


def _compiled(library: Files, names: set[str]) -> Files:
    return bytecode.for_pyodide({name: library[name] for name in names & library.keys()})


def _stdlib() -> Files:
    with zipfile.ZipFile(PYODIDE.folder() / "python_stdlib.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist() if name.endswith(".py")}


def _numpy() -> Files:
    return within("numpy", read_files(NUMPY.folder() / "numpy", "**/*.py", "**/*.so"))

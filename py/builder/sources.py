"""Our own Python and data, as each of the two interpreters finds it on its file system."""

from builder import bytecode
from builder.cache import cached_files
from builder.files import ROOT, SOURCE, Files, read_files, within
from polydle.words.builtin import DEFAULT, load_dictionary

PAGE_PACKAGES = ("words", "game", "solver", "saves", "app", "ui", "browser")
PAGE_READERS = "polydle/reading/*.py"  # Not `reading/pictures`, which needs NumPy.
NOT_FOR_MICROPYTHON = {f"polydle/words/{name}.py" for name in ("builtin", "lists", "packing")}


def page_files() -> Files:
    modules = _modules(*PAGE_PACKAGES) | read_files(SOURCE, "main.py", PAGE_READERS)
    modules = {name: text for name, text in modules.items() if name not in NOT_FOR_MICROPYTHON}
    return bytecode.for_micropython(modules | read_files(SOURCE / "shims", "*.py")) | _dictionary()


def worker_files() -> Files:
    sources = search_sources()
    inputs = sources | bytecode.pyodide_compiler()
    return cached_files("search", inputs, lambda: bytecode.for_pyodide(sources))


def search_sources() -> Files:
    modules = _modules("words", "search") | read_files(SOURCE, "polydle/protocol.py")
    return modules | _word_lists() | within("polydle/words/data", _dictionary())


def _modules(*packages: str) -> Files:
    patterns = [f"polydle/{package}/**/*.py" for package in packages]
    return read_files(SOURCE, "polydle/__init__.py", *patterns)


def _word_lists() -> Files:
    return within("polydle/words/data", read_files(ROOT / "wordlists", "*.txt", "*.tsv"))


def _dictionary() -> Files:
    inputs = _modules("words") | _word_lists()
    return cached_files("dictionary", inputs, lambda: {f"{DEFAULT}.bin": load_dictionary().packed})

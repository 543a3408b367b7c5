"""Our own Python and data, as each of the two interpreters finds it on its file system."""

import tomllib

from builder import bytecode
from builder.cache import cached_files
from builder.files import ROOT, SOURCE, Files, read_files, within
from polydle.words.builtin import DEFAULT, load_dictionary
from polydle.words.lists import folder_of

PAGE_PACKAGES = ("words", "game", "solver", "saves", "app", "ui", "browser")
PAGE_READERS = "polydle/reading/*.py"  # Not `reading/pictures`, which needs NumPy.
MAKING_DICTIONARIES = """
    builtin decoding key_rows languages list_fields list_json list_table list_text lists own
    own_letters packing
"""
READING_ANSWERS = ("polydle/reading/answers.py", "polydle/reading/answer_page.py")
NOT_FOR_MICROPYTHON = {
    *(f"polydle/words/{name}.py" for name in MAKING_DICTIONARIES.split()),
    *READING_ANSWERS,
}


def page_files() -> Files:
    modules = _modules(*PAGE_PACKAGES) | read_files(SOURCE, "main.py", PAGE_READERS)
    modules = {name: text for name, text in modules.items() if name not in NOT_FOR_MICROPYTHON}
    shims = read_files(SOURCE / "shims", "**/*.py")
    return bytecode.for_micropython(modules | shims) | packed_dictionary(DEFAULT)


def split_page_files(files: Files) -> tuple[Files, Files]:
    """Those that must arrive before the first input, and those that can follow it."""
    starts = tuple(name.replace(".", "/") + end for name in late_modules() for end in "/.")
    later = {name: file for name, file in files.items() if name.startswith(starts)}
    return {name: file for name, file in files.items() if name not in later}, later


def late_modules() -> list[str]:
    """The late bundle's packages and modules: those that its contract keeps from all others."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    contracts = project["tool"]["importlinter"]["contracts"]
    return list(next(one for one in contracts if one.get("id") == "late")["protected_modules"])


def worker_files() -> Files:
    sources = worker_sources()
    inputs = sources | bytecode.pyodide_compiler()
    return cached_files("search", inputs, lambda: bytecode.for_pyodide(sources))


def worker_sources() -> Files:
    readers = ("__init__.py", "outcome.py", "picture_files.py", "pictures/*.py", "pictures/*.bin")
    files = read_files(SOURCE, "polydle/jobs.py", "polydle/qr.py")
    files |= read_files(SOURCE, "polydle/browser/__init__.py", "polydle/browser/language.py")
    files |= read_files(SOURCE, *(f"polydle/reading/{name}" for name in readers))
    del files["polydle/reading/pictures/decode.py"]  # The browser decodes, and not Pillow.
    return files | read_files(SOURCE, *READING_ANSWERS) | search_sources()


def search_sources() -> Files:
    modules = _modules("words", "search") | read_files(SOURCE, "polydle/protocol.py")
    return modules | within("polydle/words/data", packed_dictionary(DEFAULT))


def packed_dictionary(id: str) -> Files:
    """A built-in dictionary as the one file `ID.bin`."""
    inputs = _modules("words") | read_files(folder_of(id), "*.txt", "*.tsv")
    return cached_files(
        f"dictionary-{id}", inputs, lambda: {f"{id}.bin": load_dictionary(id).packed}
    )


def _modules(*packages: str) -> Files:
    patterns = [f"polydle/{package}/**/*.py" for package in packages]
    return read_files(SOURCE, "polydle/__init__.py", "polydle/i18n.py", *patterns)

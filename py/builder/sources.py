"""Our own Python and data, as each of the two interpreters finds it on its file system."""

from builder import bytecode
from builder.cache import cached_files
from builder.files import SOURCE, Files, read_files, within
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
LATER = """
    app/intake. app/opener_judge. app/reading_job. app/review_links. browser/pictures. reading/
    saves/backup. solver/merge. ui/analyse/ ui/game/challenge_dialog. ui/game/versus. ui/help/
    saves/import_report. saves/room.
    ui/kit/line_chart. ui/lists/ ui/review/ ui/settings/ ui/solver/pasting. ui/stats/
    app/file_reader. app/own_lists. browser/text_files. ui/kit/file_reader. words/file_limits.
    browser/dictionaries.
"""
"""The starts of modules that are imported only after `browser.bundles.later_code` has loaded."""


def page_files() -> Files:
    modules = _modules(*PAGE_PACKAGES) | read_files(SOURCE, "main.py", PAGE_READERS)
    modules = {name: text for name, text in modules.items() if name not in NOT_FOR_MICROPYTHON}
    shims = read_files(SOURCE / "shims", "**/*.py")
    return bytecode.for_micropython(modules | shims) | packed_dictionary(DEFAULT)


def split_page_files(files: Files) -> tuple[Files, Files]:
    """The page's files in two: those needed for the first input, and those that can follow."""
    starts = tuple(f"polydle/{start}" for start in LATER.split())
    later = {name: file for name, file in files.items() if name.startswith(starts)}
    return {name: file for name, file in files.items() if name not in later}, later


def worker_files() -> Files:
    sources = worker_sources()
    inputs = sources | bytecode.pyodide_compiler()
    return cached_files("search", inputs, lambda: bytecode.for_pyodide(sources))


def worker_sources() -> Files:
    readers = ("__init__.py", "found.py", "picture_files.py", "pictures/*.py", "pictures/*.bin")
    files = read_files(SOURCE, "polydle/jobs.py", *(f"polydle/reading/{name}" for name in readers))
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
    return read_files(SOURCE, "polydle/__init__.py", *patterns)

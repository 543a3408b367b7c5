"""The runtimes as they are shipped: trimmed to what the worker imports, and barely patched."""

import json
import zlib
from itertools import chain, product
from types import SimpleNamespace
from typing import get_args, get_type_hints

import pytest
from drawn import draw_game

from builder import patches, runtimes
from builder.files import read_files, write_files
from builder.libraries import imported_modules, qr_bundle
from builder.programs import BuildError
from polydle.protocol import Request, Strategy
from polydle.search.service import respond

ONE_BOARD = {"boards": 1, "rows": [["crane", ["bybbg"]]]}
MANY_BOARDS = {"boards": 3, "rows": [["crane", ["bybbg", "bbggb", "gybbb"]]]}
SHEETS = [ONE_BOARD, ONE_BOARD | {"hard": True}, ONE_BOARD | {"pool": "game"}, MANY_BOARDS]
QUESTIONS = [{"kind": "rank"}, {"kind": "assess", "word": "moist"}]
REQUESTS = [
    *(
        question | sheet | {"strategy": strategy}
        for question, sheet, strategy in product(QUESTIONS, SHEETS, get_args(Strategy))
    ),
    {"kind": "review", "rows": [["crane", ["bybbg"]], ["prose", ["ggggg"]]], "hard": True},
    {
        "kind": "review",
        "pool": "game",
        "boards": 2,
        "answers": ["house", "light"],
        "guesses": ["crane", "moist", "house", "light"],
        "opener": ["crane"],
    },
    *(
        {"kind": "review", "answers": [answer], "guesses": guesses.split(), "hard": hard}
        | {"opener": guesses.split()[:1]}
        for answer, guesses, hard in (
            ("tight", "slate might fight night right", True),
            ("patch", "crane nacre batch match hatch latch watch fuzzy", False),
        )
    ),
    {
        "kind": "opener",
        "words": ["adieu", "story", "nymph"],
        "boards": 2,
        "among": ["house", "mouse", "light", "night"],
    },
    {"kind": "opener", "words": ["adieu"], "among": ["house", "mouse", "light", "night"]},
]
PATCHES = [patch for patch in vars(patches).values() if isinstance(patch, patches.Patch)]


def test_the_trimmed_runtime_answers_every_kind_of_request_as_cpython_does(pyodide):
    printed = pyodide(f"""
        import json
        from polydle.search.service import respond

        print(json.dumps([[*filter(None, respond(request))][-1] for request in {REQUESTS!r}]))
    """)
    replies = json.loads(printed)
    assert [reply["done"] for reply in replies] == [True] * len(REQUESTS)
    for request, reply in zip(REQUESTS, replies, strict=True):
        *_, expected = filter(None, respond(request))
        assert gist(reply) == gist(expected), request


def gist(reply):
    """The word that a reply puts first, and its information to within rounding."""
    first = reply.get("suggestions", [reply.get("suggestion")])[0]
    if "yours" in reply:
        return round(reply["yours"]["expected"], 3)
    return (first["word"], round(first["bits"], 3)) if first else reply


def test_the_trimmed_runtime_reads_a_picture(pyodide):
    picture = draw_game(["crane", "moist"], ["hotel"]).convert("RGBA")
    printed = pyodide(f"""
        import zlib
        from polydle.jobs import Jobs

        jobs = Jobs()
        jobs.attachment = zlib.decompress({zlib.compress(picture.tobytes())!r})
        print(next(jobs.replies({{"kind": "picture", "width": {picture.width}}}))["rows"])
    """)
    assert printed.strip() == str([("crane", ["bbbby"]), ("moist", ["bgbby"])])


def test_the_trimmed_runtime_reads_packs_and_searches_an_own_list(pyodide):
    printed = pyodide("""
        from polydle.jobs import Jobs

        jobs = Jobs()
        jobs.attachment = "Книга, слово, школа".encode()
        (found,) = jobs.replies({"kind": "list", "sizes": [len(jobs.attachment), 0], "length": 0})
        jobs.attachment = found["bulk"].encode()
        (own,) = jobs.replies({"kind": "pack", "id": "own-1"})
        jobs.use_dictionary(own["bulk"])
        *_, ranked = jobs.replies({"rows": [["книга", ["bbbbb"]]]})
        print(found["bulk"].strip(), ranked["suggestions"][0]["word"])
    """)
    assert printed.strip() == "книга слово школа слово"


def test_the_trimmed_runtime_reads_past_answers(pyodide):
    files = [b"March 3: CRANE", b'[{"solution": "moist"}]', b"day,answer\n1,hotel"]
    printed = pyodide(f"""
        from polydle.jobs import Jobs

        jobs = Jobs()
        for jobs.attachment in {files!r}:
            print(next(jobs.replies({{"kind": "past", "sizes": [len(jobs.attachment)]}}))["bulk"])
    """)
    assert printed.split() == ["crane", "moist", "hotel"]


def test_those_are_all_the_kinds_of_request():
    kinds = [get_args(get_type_hints(kind)["kind"]) for kind in get_args(Request)]
    readers = {
        "picture",
        "text",
        "past",
        "list",
        "pack",
        "qr",
    }  # tests/words/test_decoding.py has "text".
    assert {request["kind"] for request in REQUESTS} | readers == set(chain(*kinds))


def test_the_trimmed_runtime_can_say_what_went_wrong(pyodide):
    printed = pyodide("""
        import traceback, warnings
        import numpy as np
        from polydle.search.service import respond

        for mistake in (
            lambda: list(respond({"kind": "rank", "rows": [["é", ["x"]]]})),
            lambda: np.zeros(2, np.uint8).__iadd__(0.5),
            lambda: np.zeros(2).summ(),
        ):
            try:
                mistake()
            except Exception:
                print(traceback.format_exc().splitlines()[-1])
        with warnings.catch_warnings(record=True) as caught:
            np.zeros(0).mean()
        print(warnings.formatwarning(caught[0].message, caught[0].category, "file", 1))
    """)
    for words in ("BadInput", "Cannot cast", "Did you mean: 'sum'", "Mean of empty slice"):
        assert words in printed


def test_what_the_worker_cannot_import_is_not_shipped(pyodide):
    printed = pyodide("""
        from importlib.util import find_spec
        print([name for name in ("json", "tarfile", "decimal", "numpy.fft") if find_spec(name)])
    """)
    assert printed.strip() == "['json']"


def test_an_import_is_found_however_it_is_written():
    source = b"""
import os.path, js
from concurrent import futures
from . import csv

def later():
    from heapq import heappush
    return np.fft.fft(np.zeros(2))
"""
    library = "os/path concurrent/__init__ concurrent/futures/__init__ heapq csv numpy/fft/__init__"
    found = imported_modules({"a/b/c.py": source}, {f"{name}.py": b"" for name in library.split()})
    assert found == {"os.path", "concurrent", "concurrent.futures", "heapq", "numpy.fft"}


@pytest.mark.parametrize("patch", PATCHES, ids=lambda patch: patch.script)
def test_a_patch_that_no_longer_applies_fails_the_build(patch):
    already_patched = runtimes.pyscript() | runtimes.micropython()
    for files in (already_patched, {"renamed.js": b""}):
        with pytest.raises(BuildError, match="no longer applies"):
            patch.apply(files)


def test_the_shipped_pyodide_avoids_webassembly_gc_on_ios(site_folder):
    for script, guarded in (
        ("pyodide.js", "WebAssembly.compile"),
        ("pyodide.asm.js", "Trampoline"),
    ):
        (shipped,) = site_folder.glob(f"vendor/pyodide.*/{script}")
        _, guard, after = shipped.read_text(encoding="utf-8").partition("/iPad|iPhone|iPod/.test(")
        assert guard
        assert guarded in after[:300]


@pytest.mark.parametrize("script", ["pyodide.mjs", "pyodide.asm.mjs"])
def test_a_pyodide_without_its_ios_guard_fails_the_build(script, tmp_path, monkeypatch):
    files = read_files(runtimes.PYODIDE.folder(), "*.mjs", "*.json")
    write_files(tmp_path, files | {script: files[script].replace(b"iPhone", b"")})
    monkeypatch.setattr(runtimes, "PYODIDE", SimpleNamespace(folder=lambda: tmp_path))
    with pytest.raises(BuildError, match="no longer checks for iOS"):
        runtimes.pyodide()


def test_the_worker_gets_segno_with_the_first_qr_code(pyodide):
    printed = pyodide(f"""
        import library
        from importlib.util import find_spec
        from polydle.jobs import Jobs

        assert not find_spec("segno")
        jobs = Jobs(library.install)
        jobs.attachment = {qr_bundle()["qr.bin"]!r}
        (reply,) = jobs.replies({{"kind": "qr", "text": "a" * 1465}})
        print(reply["side"])
    """)
    assert int(printed) == 125 + 2 * 4  # It has a margin of four squares.

"""The suggestions for an empty sheet, computed here so that the page shows them at once."""

import json
import os

from builder.cache import cached_files, latest_files
from builder.files import SOURCE, Files, read_files, within
from builder.sources import search_sources
from polydle.search.service import respond
from polydle.solver.quick import rank
from polydle.words.builtin import load_dictionary
from polydle.words.hard_mode import HARD, NORMAL, Difficulty

MOST_BOARDS = 32


def opening_files() -> Files:
    """One file for each sheet, named `openings/STRATEGY-DIFFICULTY-BOARDS.json`."""
    return within("openings", _quick() | _searched())


def _quick() -> Files:
    dictionary = load_dictionary()
    return {
        "quick-0-1.json": _encoded(
            {"suggestions": rank(dictionary, [dictionary.everything], (), 8)}
        )
    }


def _searched() -> Files:
    # Every edit of the search would otherwise cost the next build a full recomputation.
    if os.environ.get("POLYDLE_KEEP_OPENINGS") and (kept := latest_files("openings")):
        return kept
    inputs = search_sources() | read_files(SOURCE, "builder/openings.py")
    return cached_files("openings", inputs, _search_all)


def _search_all() -> Files:
    sheets = [(HARD, 1), *((NORMAL, boards) for boards in range(1, MOST_BOARDS + 1))]
    return {
        f"{strategy}-{difficulty}-{boards}.json": _search(strategy, difficulty, boards)
        for strategy in ("best", "fewest")
        for difficulty, boards in sheets
    }


def _search(strategy: str, difficulty: Difficulty, boards: int) -> bytes:
    request = {"kind": "rank", "boards": boards, "rows": [], "strategy": strategy}
    request |= {"difficulty": difficulty, "limit": 8 if boards == 1 else 4, "patient": True}
    *_, reply = filter(None, respond(request))
    return _encoded(reply)


def _encoded(reply: object) -> bytes:
    """Compact JSON. Rounding saves space, and hides the last digits that vary by processor."""
    rounded = json.loads(json.dumps(reply), parse_float=lambda text: float(f"{float(text):.5g}"))
    return json.dumps(rounded, separators=(",", ":")).encode()

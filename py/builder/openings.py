"""The suggestions for an empty sheet, computed here so that the page shows them at once."""

import json
import os
from typing import Any

from builder.cache import cached_files, latest_files
from builder.files import SOURCE, Files, read_files, within
from builder.sources import search_sources
from polydle.protocol import BriefSuggestion
from polydle.search.service import respond
from polydle.solver.quick import rank
from polydle.words.builtin import load_dictionary
from polydle.words.hard_mode import HARD, NORMAL, Difficulty

MOST_BOARDS = 32


def opening_files() -> Files:
    """One file for each sheet, named `openings/STRATEGY-DIFFICULTY-BOARDS.json`."""
    rankings = {name: json.loads(reply)["suggestions"] for name, reply in _replies().items()}
    dictionary = load_dictionary()
    rankings["quick-0-1.json"] = rank(dictionary, [dictionary.everything], (), 8)
    return within("openings", {name: _shipped(ranking) for name, ranking in rankings.items()})


def _shipped(suggestions: list[dict[str, Any]]) -> bytes:
    """Compact JSON with only the fields that the page reads, as it loads before first input."""
    fields = BriefSuggestion.__annotations__
    brief = [{name: one[name] for name in fields if name in one} for one in suggestions]
    return json.dumps({"suggestions": brief}, separators=(",", ":")).encode()


def _replies() -> Files:
    """The search's final reply for each sheet, from the cache where it can be."""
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
    """The search's final reply for one empty sheet, as JSON."""
    request = {"kind": "rank", "boards": boards, "rows": [], "strategy": strategy}
    request |= {"difficulty": difficulty, "limit": 8 if boards == 1 else 4, "patient": True}
    *_, reply = filter(None, respond(request))
    # Rounding saves space, and hides the last digits, which vary by processor.
    rounded = json.loads(json.dumps(reply), parse_float=lambda text: float(f"{float(text):.5g}"))
    return json.dumps(rounded).encode()

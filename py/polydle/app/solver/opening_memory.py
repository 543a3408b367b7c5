"""The last opening that the worker was asked for, kept between visits.

The build knows only the usual openings. One that allows for a player's past answers, or for
another dictionary, takes the worker many seconds. It is only a copy, so it is not exported, and
nothing is said if there is no room for it.
"""

from __future__ import annotations

import json
from hashlib import sha256
from typing import TYPE_CHECKING, Any

from polydle.saves.store import Storage

if TYPE_CHECKING:
    from polydle.protocol import RankRequest

_KEY = "opening"


class OpeningMemory:
    """The place in storage for the answer to one request about an empty sheet."""

    def __init__(self, storage: Storage, dictionary_id: str, request: RankRequest) -> None:
        self._storage = storage
        asked = json.dumps([dictionary_id, sorted(request.items())])
        self._heading = sha256(asked.encode()).digest().hex() + "\n"

    def recall(self) -> list[dict[str, Any]]:
        """The suggestions that were kept for this request, or none."""
        stored = self._storage.get(_KEY) or ""
        try:
            is_ours = stored.startswith(self._heading)
            return list(json.loads(stored[len(self._heading) :])) if is_ours else []
        except ValueError:
            return []

    def keep(self, suggestions: list[dict[str, Any]]) -> None:
        """Store them in place of any other opening."""
        self._storage.set(_KEY, self._heading + json.dumps(suggestions))

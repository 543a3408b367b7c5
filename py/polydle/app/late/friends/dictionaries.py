"""Fetches the dictionaries of games that are not on the screen, to write or read their moves."""

from __future__ import annotations

from polydle.app.app import App
from polydle.app.scope import Action, Scope
from polydle.words.catalogue import is_own
from polydle.words.dictionary import Dictionary


def load_dictionaries(app: App, scope: Scope, ids: list[str], then: Action) -> None:
    """Add these to `app.dictionaries`, and call `then`, even if some could not be had."""
    lacking = [id for id in ids if not (id in app.dictionaries or is_own(id))]
    if not lacking:
        then()
        return
    first = lacking[0]

    def arrive(packed: bytes) -> None:
        if packed:
            app.dictionaries[first] = Dictionary(packed)
        load_dictionaries(app, scope, [id for id in lacking if id != first], then)

    app.platform.fetch_dictionary(first, lambda _part: None, scope.callback(arrive))

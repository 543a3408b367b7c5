"""Versioned formats. Each kind of stored text has one, with its own chain of migrations."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

from polydle.saves.bulk import is_long, json_pieces

if TYPE_CHECKING:
    from collections.abc import Callable


class Unreadable(ValueError):
    """Stored text that this release cannot use."""


class Damaged(Unreadable):
    """Stored text that no release could have written."""


class Newer(Unreadable):
    """Stored text from a later release. It must be left as it is, for that release to find."""


class Format:
    """A format and its migrations. The first turns version 1 into version 2, and so on."""

    def __init__(self, *migrations: Callable[[Any], Any]) -> None:
        self._migrations = migrations
        self.version = len(migrations) + 1

    def migrated(self, data: Any, version: object) -> Any:
        """Brings `data` from the version that it was stored in up to the present one."""
        if type(version) is not int or version < 1:
            raise Damaged
        if version > self.version:
            raise Newer
        for migrate in self._migrations[version - 1 :]:
            data = migrate(data)
        return data


class JsonFormat(Format):
    """A JSON object with a `version` field."""

    parse: Callable[[str], Any] = json.loads
    """The page puts the browser's parser here, because MicroPython's is slow on long text."""

    def read(self, text: str) -> dict[str, Any]:
        data = json_object(text)
        fields: dict[str, Any] = self.migrated(data, data.pop("version", None))
        return fields

    def write(self, fields: dict[str, Any]) -> str:
        if not any(map(is_long, fields.values())):
            return json.dumps(dict([("version", self.version)] + list(fields.items())))
        pieces = ['{"version": ', str(self.version)]
        for name, value in fields.items():
            pieces += [", ", json.dumps(name), ": "]
            pieces.extend(json_pieces(value))
        return "".join(pieces + ["}"])


def json_object(text: str) -> dict[str, Any]:
    """Parses a JSON object, or raises `Damaged`."""
    try:
        data = JsonFormat.parse(text)
    except (ValueError, RuntimeError):  # Deep nesting overflows the stack.
        data = None
    if not isinstance(data, dict):
        raise Damaged
    return data


class LinesFormat(Format):
    """Lines of text under a line such as `version 1`, each with its line break."""

    @property
    def header(self) -> str:
        return f"version {self.version}\n"

    def body(self, text: str) -> str:
        """The lines after the header, in the present format."""
        header, _, rest = text.partition("\n")
        version = header.replace("version ", "")
        is_number = len(version) < 50 and version.encode().isdigit()
        lines: str = self.migrated(rest, int(version) if is_number else None)
        if not (header.startswith("version ") and text.endswith("\n")):
            raise Damaged
        return lines

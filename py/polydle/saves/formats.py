"""Versioned formats. Each kind of stored text has one, with its own chain of migrations."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from collections.abc import Callable


class Unreadable(ValueError):
    """Stored text that this release cannot use."""


class Damaged(Unreadable):
    """No release wrote it so."""


class Newer(Unreadable):
    """A later release wrote it, and will want to find it as it was."""


class Format:
    """The first migration turns data of version 1 into version 2, and so on to the present."""

    def __init__(self, *migrations: Callable[[Any], Any]) -> None:
        self._migrations = migrations
        self.version = len(migrations) + 1

    def migrated(self, data: Any, version: object) -> Any:
        if type(version) is not int or version < 1:
            raise Damaged
        if version > self.version:
            raise Newer
        for migrate in self._migrations[version - 1 :]:
            data = migrate(data)
        return data


class JsonFormat(Format):
    """A JSON object with a `version` field."""

    def read(self, text: str) -> dict[str, Any]:
        try:
            data = json.loads(text)
        except (ValueError, RuntimeError):  # Deep nesting overflows the stack.
            data = None
        if not isinstance(data, dict):
            raise Damaged
        fields: dict[str, Any] = self.migrated(data, data.pop("version", None))
        return fields

    def write(self, fields: dict[str, Any]) -> str:
        data: dict[str, Any] = {"version": self.version}
        data.update(fields)
        return json.dumps(data)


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

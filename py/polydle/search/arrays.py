"""Exports `finish` under the public path that docs/reference.md gives."""

from polydle.search.core.arrays import finish

__all__ = ["finish"]

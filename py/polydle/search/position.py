"""Exports `Position` under the public path that docs/reference.md gives."""

from polydle.search.core.position import Position

__all__ = ["Position"]

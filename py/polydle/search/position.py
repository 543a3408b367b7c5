"""The public home of `Position`, as docs/reference.md promises."""

from polydle.search.core.position import Position

__all__ = ["Position"]

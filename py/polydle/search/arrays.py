"""The public home of `finish`, as docs/reference.md promises."""

from polydle.search.core.arrays import finish

__all__ = ["finish"]

"""The public home of `respond`, as docs/reference.md promises."""

from polydle.search.api.service import respond

__all__ = ["respond"]

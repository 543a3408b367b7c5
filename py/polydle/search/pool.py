"""The public home of `named_pool`, as docs/reference.md promises."""

from polydle.search.core.pool import named_pool

__all__ = ["named_pool"]

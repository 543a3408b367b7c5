"""Exports `respond` under the public path that docs/reference.md gives."""

from polydle.search.api.service import respond

__all__ = ["respond"]

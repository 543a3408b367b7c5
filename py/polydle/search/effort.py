"""Exports the values for `rank`'s `effort` under the public path that docs/reference.md gives."""

from polydle.search.fewest.effort import THOROUGH, USUAL, Effort, thorough_effort, usual_effort

__all__ = ["THOROUGH", "USUAL", "Effort", "thorough_effort", "usual_effort"]

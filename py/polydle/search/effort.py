"""The public home of what `rank` takes as its `effort`, as docs/reference.md promises."""

from polydle.search.fewest.effort import THOROUGH, USUAL, Effort, thorough_effort, usual_effort

__all__ = ["THOROUGH", "USUAL", "Effort", "thorough_effort", "usual_effort"]

"""The drawing of a review."""

"""The controller of a review, and its parts."""

"""What it means that a word has been the answer before."""

PAST_WEIGHT = 0.05
"""The share of its weight that a past answer keeps. It is not zero, as Wordle does repeat."""

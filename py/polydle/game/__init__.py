"""Puzzles, dealing, the three modes and statistics."""

"""Ranking and reviewing guesses. The only package that uses NumPy."""

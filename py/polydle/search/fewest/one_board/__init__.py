"""Fewest with one board open, where the game tree is small enough to search."""

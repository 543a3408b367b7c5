"""Turns pasted text and pictures into rows. Only `pictures` uses NumPy."""

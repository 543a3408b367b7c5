"""Stands in for `urllib` on MicroPython, which has none."""

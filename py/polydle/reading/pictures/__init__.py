"""Reads a game from a screenshot, on NumPy alone. `reader` lists the steps."""

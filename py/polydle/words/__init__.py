"""Clues, hard mode and dictionaries. Imports nothing else of ours.

All of it runs on MicroPython but `builtin` and `own`, which make dictionaries, and their helpers.
"""

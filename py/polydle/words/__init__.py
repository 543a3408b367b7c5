"""Clues, hard mode and dictionaries. Imports nothing else of ours.

All of it runs on MicroPython but `builtin`, `lists` and `packing`, which make dictionaries.
"""

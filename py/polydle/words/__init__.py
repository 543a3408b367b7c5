"""Clues, hard mode and dictionaries. Imports nothing else of ours.

All of it runs on MicroPython but the modules that make dictionaries: `builtin`, `languages`,
`lists` and `packing`.
"""

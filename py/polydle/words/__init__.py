"""Clues, hard mode and dictionaries. Imports nothing else of ours.

All of it runs on MicroPython except the modules that read lists and make dictionaries of them.
"""

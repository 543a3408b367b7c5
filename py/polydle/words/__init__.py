"""Clues, hard mode and dictionaries. Imports nothing else of ours."""

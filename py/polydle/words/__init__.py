"""Clues, hard mode and the word lists. Imports nothing else of ours."""

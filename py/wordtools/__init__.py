"""Regenerates the files in wordlists/ from their sources. The method is in SOURCES.md there."""

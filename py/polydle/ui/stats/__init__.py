"""The statistics screen, with the archive."""

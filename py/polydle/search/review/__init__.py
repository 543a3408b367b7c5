"""The review of a finished game or a sheet."""

"""The `polydle` command."""

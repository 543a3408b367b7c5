"""The solver screen."""

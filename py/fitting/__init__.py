"""Fitting the few numbers that the solver learns from outside data."""

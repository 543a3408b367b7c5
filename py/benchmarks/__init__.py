"""Measurements, each run with `python3 build.py bench NAME`."""

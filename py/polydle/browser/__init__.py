"""The platform: the only package that touches JavaScript."""

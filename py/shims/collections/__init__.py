"""MicroPython's own `collections`, as a package that can hold `abc`."""

from ucollections import OrderedDict, deque, namedtuple

__all__ = ["OrderedDict", "deque", "namedtuple"]

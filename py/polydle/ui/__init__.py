"""The drawing of each screen. A view reads its controller in `polydle.app`, and never changes it.

All that a view remembers is what it has drawn, so drawing twice is the same as drawing once.
"""

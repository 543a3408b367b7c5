"""How often MicroPython collects garbage."""

import gc

_USUAL_BYTES = 512 * 1024
"""Its own default is a full collection after every 16 KB, which is every key press."""
_GARBAGE_PER_BYTE_HELD = 6
"""With 2, importing ten times as many games took 16 times as long."""


def pace_collections(bytes_held: int = 0) -> None:
    """Collects less often while a job holds much data, or with no argument, at the usual pace.

    A collection takes time in step with the data held, so at a fixed pace the job is quadratic.
    """
    allowance = max(_USUAL_BYTES, _GARBAGE_PER_BYTE_HELD * bytes_held)
    gc.threshold(allowance)  # type: ignore[attr-defined]

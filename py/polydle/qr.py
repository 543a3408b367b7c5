"""Draws a QR code with segno, in the worker. MicroPython lacks the modules that segno needs."""

import re

import segno

from polydle.protocol import QrReply


def qr_code(text: str) -> QrReply:
    """The smallest code for a text, with the blank margin that scanners need.

    It starts from the least error correction, since a screen is neither torn nor stained.
    """
    rows = [bytes(row) for row in segno.make_qr(text, error="L").matrix_iter()]
    runs = [
        f"M{run.start()} {y}h{len(run[0])}v1h-{len(run[0])}z"
        for y, row in enumerate(rows)
        for run in re.finditer(b"\x01+", row)
    ]
    return QrReply(side=len(rows), bulk="".join(runs), done=True)

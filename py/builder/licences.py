"""licences.txt: the terms of everything that the site ships."""

from builder.files import ROOT
from builder.packages import PYSCRIPT


def licences() -> bytes:
    return (ROOT / "LICENSE").read_bytes() + (PYSCRIPT.folder() / "LICENSE").read_bytes()

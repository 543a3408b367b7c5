"""licences.txt: the terms of everything that the site ships."""

from builder.files import ROOT, STATIC, read_files, within
from builder.packages import CHARDET, NUMPY, PYSCRIPT, SEGNO

RULE = b"=" * 80


def licences() -> bytes:
    """Join every licence into one file. static/licences has those that no package carries."""
    (numpy,) = NUMPY.folder().glob("*.dist-info/licenses")
    (chardet,) = CHARDET.folder().glob("*.dist-info/licenses/LICENSE")
    (segno,) = SEGNO.folder().glob("*.dist-info/licenses/LICENSE")
    texts = (
        {"Polydle": (ROOT / "LICENSE").read_bytes()}
        | within("Word lists", read_files(ROOT / "wordlists", "SOURCES.md", "licences/*"))
        | {"PyScript": (PYSCRIPT.folder() / "LICENSE").read_bytes()}
        | within("Runtimes", read_files(STATIC / "licences", "*.txt"))
        | within("NumPy", read_files(numpy, "LICENSE.txt", "numpy/[_lm]*/**/*"))
        | {"chardet": chardet.read_bytes(), "segno": segno.read_bytes()}
    )
    sections = [b"\n".join([RULE, name.encode(), RULE, b"", text]) for name, text in texts.items()]
    # The mark tells browsers the encoding on hosts that do not.
    return "\N{BYTE ORDER MARK}".encode() + b"\n\n".join(sections)

"""A file's bytes as text, however Windows, a phone or a spreadsheet encoded it.

It is not for MicroPython. The worker's codecs are listed in `builder/libraries.py`.
"""

import codecs
import re
from collections import Counter

from polydle.words.errors import BadInput

_MARKS = (  # UTF-32's little-endian mark starts with UTF-16's, so it comes first.
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf")
"""How the files of Office, new and old, and of PDF and RTF begin."""

# Windows has a code page for each of these alphabets. Their letters are here commonest first.
_ALPHABETS = {
    "cp1251": "оаеинртслквмпдуяызбіьгчйхжшюцщфёэїєъґ",
    "cp1253": "αοετρινκςμλπσηυάίέόγδήωχφθύβώξζψϊϋΐΰ",
    "cp1255": "יומהרתלבנאשםקחעדפסכטגצןזךףץ",
}
_TOP_BYTE = re.compile(rb"[\0-\x08]")
"""In UTF-16, one half of nearly every character of an alphabet. Other text has almost none."""
_SAMPLE_BYTES = 100_000


def decoded(data: bytes, name: str = "That file") -> str:
    """UTF-8, UTF-16 or UTF-32, or else the likeliest of Windows' code pages."""
    if data.startswith(_DOCUMENTS):
        raise BadInput(f"{name} is a document or a spreadsheet. Save it as plain text or CSV.")
    for encoding in _encodings(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise BadInput(f"{name} is not text that can be read. Save it as UTF-8.")


def _encodings(data: bytes) -> list[str]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return [encoding]
    sample = data[:_SAMPLE_BYTES]
    even, odd = (len(_TOP_BYTE.findall(sample[start::2])) for start in (0, 1))
    if 20 * (even + odd) > len(sample):
        order = "le" if odd >= even else "be"
        top_bytes = sample[2::4] + sample[3::4] if order == "le" else sample[::4] + sample[1::4]
        return [f"utf-{16 if any(top_bytes) else 32}-{order}"]
    return ["utf-8", *_code_pages(sample)]


def _code_pages(sample: bytes) -> list[str]:
    """Accented letters stand among ASCII ones, while another alphabet fills whole words."""
    words = re.findall(rb"[a-zA-Z\xa1-\xff]{4,}", sample)
    mixed = [min(word) < 128 for word in words if max(word) >= 128]
    if mixed.count(False) > mixed.count(True):
        return sorted(_ALPHABETS, key=lambda code_page: _surprise(sample, code_page))
    # Turkish has ğ, ı and ş where Icelandic has ð, ý and þ, and it has no acute accents.
    letters = set(sample.decode("cp1252", "ignore").lower())
    return ["cp1254" if letters & set("ðýþ") and not letters & set("áéíóúæ") else "cp1252"]


def _surprise(sample: bytes, code_page: str) -> float:
    """The sum of the letters' ranks, which is low where the code page gives common ones."""
    alphabet = _ALPHABETS[code_page]
    counts = Counter(re.sub(rb"[\0-\x7f]", b"", sample).decode(code_page, "replace").lower())
    ranks = {char: alphabet.index(char) if char in alphabet else 64 for char in counts}
    return sum(count * ranks[char] for char, count in counts.items())

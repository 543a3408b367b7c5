"""Turns a file's bytes into text. It is not for MicroPython.

UTF-8 needs no help. For anything else chardet names the encoding, and is imported only then,
because the worker has it only after a download of its own.
"""

import re
from typing import TYPE_CHECKING

from polydle.i18n import _
from polydle.words.errors import BadInput

if TYPE_CHECKING:
    from chardet import DetectionDict

ENCODINGS = (
    *("utf-8", "utf-8-sig"),
    *(f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be")),
    *(f"cp{page}" for page in (866, *range(1250, 1257))),
    *("iso8859-9", "koi8-r", "koi8-u", "mac-roman"),
)
"""What Windows, Macs and spreadsheets save. With every rare one, more short lists are misread."""

_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf")
"""How the files of Office, new and old, and of PDF and RTF begin."""
_SAMPLE_BYTES = 20_000
_NON_LATIN_WORD = re.compile(r"[^\0-\x7f]{4,}")


def decoded(data: bytes) -> str:
    """The text in `data`."""
    return decoded_with_remarks(data)[0]


def decoded_with_remarks(data: bytes) -> tuple[str, list[str]]:
    """The text, and a warning if its encoding was a guess, as a few words can mislead chardet."""
    if data.startswith(_DOCUMENTS):
        raise BadInput(_("That file is a document or a spreadsheet. Save it as plain text or CSV."))
    not_text = BadInput(_("That file is not text that can be read. Save it as UTF-8."))
    encoding = "utf-8" if _is_utf_8(data) else _detected(data)
    if encoding is None:
        raise not_text
    try:
        text = data.decode(encoding).removeprefix("\ufeff")
    except UnicodeError:
        raise not_text from None
    if text.isascii() or encoding.lower().startswith("utf"):
        return text, []
    warning = _(
        # Translators: {encoding} is a name such as "cp1252". "Read" is in the past tense.
        "Read as {encoding}. If any letters look wrong, save the file as UTF-8.",
        encoding=encoding,
    )
    return text, [warning]


def _is_utf_8(data: bytes) -> bool:
    """UTF-16 can be valid UTF-8 too, but then it has zero bytes."""
    try:
        return "\0" not in data.decode()
    except UnicodeError:
        return False


def _detected(data: bytes) -> str | None:
    """The encoding that chardet finds likeliest, or None if the bytes are not text.

    It learnt from prose, and takes a Russian or Greek list in capitals for another encoding's
    small letters. So a candidate that gives capitals is also scored in small letters.
    """
    import chardet

    def confidence(result: "DetectionDict") -> float:
        encoding = result["encoding"] or "ascii"
        text = data[:_SAMPLE_BYTES].decode(encoding, "ignore")
        if any(word.isupper() for word in _NON_LATIN_WORD.findall(text)):
            small = text.lower().encode(encoding, "ignore")
            result = chardet.detect(small, include_encodings=[encoding], no_match_encoding=None)
        return result["confidence"]

    found = chardet.detect_all(data, ignore_threshold=True, include_encodings=ENCODINGS)
    return max(found, key=confidence)["encoding"]

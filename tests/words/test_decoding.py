"""Bytes into text, in the command and in the worker."""

import json
import sys

import pytest

from builder.libraries import detector_bundle
from polydle.words.decoding import decoded, decoded_with_remarks
from polydle.words.errors import BadInput

RUSSIAN = "ёлочка йогурт молоко солнце собака корова"
SAVED = [
    *((RUSSIAN, f"utf-{form}") for form in ["8", "8-sig", "16", "16-le", "16-be"]),
    *((RUSSIAN, f"utf-{form}") for form in ["32", "32-le", "32-be"]),
    (RUSSIAN, "cp1251"),
    (RUSSIAN.upper(), "cp1251"),
    ("книга їжаки вікно земля", "cp1251"),
    ("bären größe könig musik", "cp1252"),
    ("été élève cœurs forêt", "cp1252"),
    ("λόγος σοφία νερό ήλιος θάλασσα", "cp1253"),
    ("kitap kadın şeker yağmur", "cp1254"),
    ("düşüş kadın şeker yağmur", "cp1254"),
    ("crane\0 hotel moist planet garden", "utf-8"),
    ("ΚΟΣΜΟΣ ΠΑΙΔΙ ΣΠΙΤΙ ΔΡΟΜΟΣ ΝΥΧΤΑ ΦΙΛΟΣ", "cp1253"),
    ("слово книга школа", "koi8-r"),
    ("СЛОВО КНИГА ШКОЛА", "koi8-r"),
    ("слово книга школа", "cp866"),
    ("město", "cp1250"),
    ("żółty książka łyżka", "cp1250"),
    ("señor árbol", "mac-roman"),
    ("Wordle – “CRANE” bybbg", "cp1252"),
    ("שלום ילדה מורה תלמיד", "cp1255"),
]


@pytest.mark.parametrize(("text", "encoding"), SAVED, ids=[encoding for _, encoding in SAVED])
def test_any_usual_encoding_is_recognised(text, encoding):
    assert decoded(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("data", "complaint"),
    [(b"PK\x03\x04words", "Save it as plain text or CSV"), (b"\xff\xfe\x00\xd8", "as UTF-8")],
)
def test_a_file_that_is_not_text_is_refused(data, complaint):
    with pytest.raises(BadInput, match=complaint):
        decoded(data)


def test_utf_8_needs_no_detector(monkeypatch):
    monkeypatch.setitem(sys.modules, "chardet", None)
    assert decoded_with_remarks("señor \ufffd".encode("utf-8-sig")) == ("señor \ufffd", [])


def test_a_guessed_encoding_is_named():
    (remark,) = decoded_with_remarks("слово книга школа".encode("koi8-r"))[1]
    assert "KOI8-R" in remark


def test_the_worker_gets_chardet_with_the_first_file_that_needs_it(pyodide):
    printed = pyodide(f"""
        import json, library
        from importlib.util import find_spec
        from polydle.jobs import Jobs

        assert not find_spec("chardet")
        jobs, detector = Jobs(library.install), {detector_bundle()["detector.bin"]!r}
        for data in {[text.encode(encoding) for text, encoding in SAVED]!r}:
            jobs.attachment = data + detector
            (reply,) = jobs.replies({{"kind": "text", "sizes": [len(data)]}})
            print(json.dumps(reply["bulk"]))
    """)
    assert [*map(json.loads, printed.splitlines())] == [text for text, _ in SAVED]

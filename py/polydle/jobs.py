"""What the worker does for each kind of request: mostly searching, and some reading.

The readers are imported when they are first asked for, as most visits need none of them.
"""

from binascii import a2b_base64, b2a_base64
from collections.abc import Callable, Iterator
from importlib.util import find_spec
from itertools import accumulate, pairwise
from typing import Any, cast

import numpy as np

from polydle.protocol import (
    FileFields,
    ListRequest,
    PackReply,
    PackRequest,
    PastRequest,
    PictureReply,
    PictureRequest,
    QrReply,
    QrRequest,
    Reply,
    Request,
    SearchRequest,
    TextReply,
    TextRequest,
)
from polydle.search.service import respond
from polydle.words.builtin import load_dictionary
from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput
from polydle.words.file_limits import MOST_PAST_ANSWERS, TOO_MANY_ANSWERS

_RGBA = 4


class Jobs:
    """`install` adds a bundle of modules to the library. Only the worker ever lacks one."""

    def __init__(self, install: Callable[[bytes], None] | None = None) -> None:
        self._install = install
        self.dictionary = load_dictionary()
        self.attachment = b""
        """The bytes that came before the latest request."""

    def use_dictionary(self, packed: str) -> None:
        """Takes one that the page has sent in Base64, or with none, goes back to the default."""
        self.dictionary = Dictionary(a2b_base64(packed)) if packed else load_dictionary()

    def replies(self, request: Request) -> Iterator[Reply | None]:
        """As `search.service.respond`, for every kind of request."""
        readers: dict[str, Callable[[Any], Reply]] = {
            "picture": self._read_picture,
            "text": self._read_text,
            "past": self._read_past,
            "list": self._read_list,
            "pack": self._pack,
            "qr": self._draw_qr,
        }
        if (kind := request.get("kind", "")) in readers:
            yield readers[kind](request)
        else:
            yield from respond(cast("SearchRequest", request), self.dictionary)

    def _read_picture(self, request: PictureRequest) -> PictureReply:
        from polydle.reading.outcome import PictureReading
        from polydle.reading.pictures.grid import OtherLength
        from polydle.reading.pictures.reader import read_picture

        data, self.attachment = self.attachment, b""
        pixels = np.frombuffer(data, np.uint8).reshape(-1, request["width"], _RGBA)[..., :3]
        try:
            found, length = read_picture(pixels, self.dictionary), self.dictionary.length
        except OtherLength as other:
            found, length = PictureReading([], remarks=[str(other)]), other.length
        return PictureReply(
            rows=found.rows,
            doubtful=found.doubtful,
            remarks=found.remarks,
            spelled=found.spelled,
            length=length,
            done=True,
        )

    def _read_text(self, request: TextRequest) -> TextReply:
        (text,), remarks = self._attached_texts(request)
        return TextReply(bulk=text, remarks=remarks, done=True)

    def _read_past(self, request: PastRequest) -> TextReply:
        from polydle.reading.answers import read_answers

        (text,), remarks = self._attached_texts(request)
        past = read_answers(text, self.dictionary)
        if len(past.words) > MOST_PAST_ANSWERS:
            raise BadInput(TOO_MANY_ANSWERS)
        return TextReply(bulk=" ".join(past.words), remarks=past.remarks + remarks, done=True)

    def _read_list(self, request: ListRequest) -> TextReply:
        from polydle.words.own import own_dictionary

        (words, likely), remarks = self._attached_texts(request)
        own, skipped = own_dictionary("own", words, likely, request["length"] or None)
        lists = (own.everything, own.common if own.common != own.everything else 0)
        lines = [" ".join(sorted(map(own.written, own.words(listed)))) for listed in lists]
        return TextReply(bulk="\n".join(lines), remarks=skipped + remarks, done=True)

    def _pack(self, request: PackRequest) -> PackReply:
        from polydle.words.own_letters import dictionary_of

        words, likely = [{*line.split()} for line in self.attachment.decode().split("\n")]
        self.dictionary = own = dictionary_of(request["id"], words, likely)
        return PackReply(id=own.id, bulk=b2a_base64(own.packed, newline=False).decode(), done=True)

    def _draw_qr(self, request: QrRequest) -> QrReply:
        library, self.attachment = self.attachment, b""
        if self._install and not find_spec("segno"):
            self._install(library)
        from polydle.qr import qr_code

        return qr_code(request["text"])

    def _attached_texts(self, request: FileFields) -> tuple[list[str], list[str]]:
        """The text of each attached file, and any warnings about their encodings."""
        from polydle.words.decoding import decoded_with_remarks

        data, self.attachment = self.attachment, b""
        ends = [0, *accumulate(request["sizes"])]
        if self._install and data[ends[-1] :] and not find_spec("chardet"):
            self._install(data[ends[-1] :])
        files = [decoded_with_remarks(data[start:end]) for start, end in pairwise(ends)]
        return [text for text, _ in files], [one for _, remarks in files for one in remarks]

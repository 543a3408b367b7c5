"""What the worker does for each kind of request: mostly searching, and some reading.

The readers are imported when they are first asked for, as most visits need none of them.
"""

from binascii import a2b_base64, b2a_base64
from collections.abc import Callable, Iterator
from typing import Any, cast

import numpy as np

from polydle.protocol import (
    ListReply,
    ListRequest,
    PackReply,
    PackRequest,
    PictureReply,
    PictureRequest,
    Reply,
    Request,
    SearchRequest,
)
from polydle.search.service import respond
from polydle.words.builtin import load_dictionary
from polydle.words.dictionary import Dictionary

_RGBA = 4


class Jobs:
    def __init__(self) -> None:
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
            "list": self._read_list,
            "pack": self._pack,
        }
        if (kind := request.get("kind", "")) in readers:
            yield readers[kind](request)
        else:
            yield from respond(cast("SearchRequest", request), self.dictionary)

    def _read_picture(self, request: PictureRequest) -> PictureReply:
        from polydle.reading.found import PictureReading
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

    def _read_list(self, request: ListRequest) -> ListReply:
        from polydle.words.decoding import decoded
        from polydle.words.own import own_dictionary

        data, self.attachment, split = self.attachment, b"", request["split"]
        texts = decoded(data[:split]), decoded(data[split:])
        own, remarks = own_dictionary("own", *texts, request["length"] or None)
        words = " ".join(sorted(own.words(own.everything)))
        likely = " ".join(own.answers()) if own.common != own.everything else ""
        return ListReply(bulk=f"{words}\n{likely}", remarks=remarks, done=True)

    def _pack(self, request: PackRequest) -> PackReply:
        from polydle.words.own import dictionary_of

        words, likely = [{*line.split()} for line in self.attachment.decode().split("\n")]
        packed = dictionary_of(request["id"], words, likely).packed
        return PackReply(bulk=b2a_base64(packed, newline=False).decode(), done=True)

"""What the worker does for each kind of request: mostly searching, and some reading."""

from binascii import a2b_base64
from collections.abc import Iterator

import numpy as np

from polydle.protocol import PictureReply, PictureRequest, Reply, Request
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
        """As `search.service.respond`, for every kind of request. The page always names it."""
        if request["kind"] == "picture":
            yield self._read_picture(request)
        else:
            yield from respond(request, self.dictionary)

    def _read_picture(self, request: PictureRequest) -> PictureReply:
        from polydle.reading.pictures.reader import read_picture  # Most visits never need it.

        data, self.attachment = self.attachment, b""
        pixels = np.frombuffer(data, np.uint8).reshape(-1, request["width"], _RGBA)[..., :3]
        found = read_picture(pixels, self.dictionary)
        return PictureReply(
            rows=found.rows, doubtful=found.doubtful, remarks=found.remarks, done=True
        )

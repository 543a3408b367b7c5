"""Reads a player's text files, whatever their encoding: a game, past answers or a word list.

The page decodes only UTF-8. For any other encoding it fetches the *detector*, which is chardet,
and sends that to the worker along with the file. Lists are always read in the worker.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Protocol

from polydle.app.searches import SearchQueue
from polydle.words.errors import BadInput
from polydle.words.file_limits import LIST_TOO_LONG, MOST_LIST_BYTES, MOST_PAST_BYTES, PAST_TOO_LONG

if TYPE_CHECKING:
    from collections.abc import Callable

    from polydle.protocol import TextReply

    OnRead = Callable[[str, list[str]], None]
    """Gets the text that was read, and sentences on anything that was skipped or guessed."""

UNREADABLE = "That file could not be read."
NEEDS_A_CONNECTION = (
    "That file is not in UTF-8, and reading other encodings needs a connection, just once. "
    "Connect and try again, or save the file as UTF-8."
)
_TOPIC = "file"


class Files(Protocol):
    """What the reader needs of the browser. A *blob* is a JavaScript `Blob` or `File`."""

    def blob(self, text: str) -> Any: ...

    def read_bytes(self, blobs: list[Any], on_bytes: Callable[[Any], None]) -> None:
        """Passes on all their bytes in one JavaScript array, or None if one cannot be read."""

    def is_utf_8(self, data: Any) -> bool: ...

    def text(self, data: Any) -> str: ...

    def fetch_detector(self, on_blob: Callable[[Any], None]) -> None:
        """Passes on None if it cannot be had."""


class FileReader:
    """Reads one thing at a time: a new read cancels the last.

    A *source* is a file or pasted text. `on_progress` hears what the player is waiting for, and
    `on_trouble` why a read failed, including any `BadInput` that its `on_read` raises.
    """

    def __init__(
        self,
        files: Files,
        searches: SearchQueue,
        on_progress: Callable[[str], None],
        on_trouble: Callable[[str], None],
    ) -> None:
        self._files = files
        self._searches = searches
        self._on_progress = on_progress
        self._on_trouble = on_trouble
        self._turn = 0
        self._is_with_worker = False

    def read_text(self, file: Any, on_read: OnRead) -> None:
        """The file as it is. The caller limits its size."""
        self._read({"kind": "text"}, [file], on_read)

    def read_past(self, source: Any, on_read: OnRead) -> None:
        """The past answers in a source, with spaces between them."""
        self._read({"kind": "past"}, self._blobs([source], MOST_PAST_BYTES, PAST_TOO_LONG), on_read)

    def read_list(self, words: Any, likely: Any, length: int, on_read: OnRead) -> None:
        """The text of an `OwnList`, from two sources. A `length` of 0 is the commonest."""
        blobs = self._blobs([words, likely], MOST_LIST_BYTES, LIST_TOO_LONG)
        if not blobs[0].size:
            raise BadInput("Paste some words, or choose a file of them.")
        self._read({"kind": "list", "length": length}, blobs, on_read)

    def cancel(self) -> None:
        self._turn += 1
        self._is_with_worker = False
        self._searches.cancel(_TOPIC)

    def on_worker(self) -> None:
        """The worker's status changed."""
        searches = self._searches
        if self._is_with_worker and not searches.trouble:
            loading = f"Loading the reader ({100 * searches.loaded:.0f}%)…"
            self._on_progress("Reading…" if searches.ready else loading)

    def _blobs(self, sources: list[Any], most_bytes: int, too_long: str) -> list[Any]:
        blobs = [self._files.blob(one) if isinstance(one, str) else one for one in sources]
        if not all(0 <= blob.size <= most_bytes for blob in blobs):  # A huge size wraps around.
            raise BadInput(too_long)
        return blobs

    def _read(self, request: Any, blobs: list[Any], on_read: OnRead) -> None:
        files = self._files
        request["sizes"] = [blob.size for blob in blobs]

        def look_at(data: Any) -> None:
            if not files.is_utf_8(data):
                self._on_progress("Loading the reader of other encodings…")
                files.fetch_detector(self._step(attach, NEEDS_A_CONNECTION))
            elif request["kind"] == "text":
                on_read(files.text(data), [])
            else:
                send(data)

        def attach(detector: Any) -> None:
            files.read_bytes(blobs + [detector], self._step(send))

        def send(data: Any) -> None:
            self._is_with_worker = True
            self._searches.ask(_TOPIC, request, self._step(receive), self._fail, data)
            self.on_worker()

        def receive(reply: TextReply) -> None:
            self._is_with_worker = False
            on_read(reply.get("bulk", ""), reply["remarks"])

        self.cancel()
        self._on_progress("Reading…")
        files.read_bytes(blobs, self._step(look_at))

    def _step(
        self, step: Callable[[Any], None], if_none: str = UNREADABLE
    ) -> Callable[[Any], None]:
        """A later step of this read. It is dropped if the read has been cancelled by then."""
        turn = self._turn

        def go_on(value: Any) -> None:
            if turn != self._turn:
                return
            try:
                if value is None:
                    raise BadInput(if_none)
                step(value)
            except BadInput as problem:
                self._fail(str(problem))

        return go_on

    def _fail(self, trouble: str) -> None:
        self.cancel()
        self._on_trouble(trouble)

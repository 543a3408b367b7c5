"""Reads a player's text files, whatever their encoding: a game, past answers or a word list.

The page decodes only UTF-8. For any other encoding it fetches the *detector*, which is chardet,
and sends that to the worker along with the file. Lists are always read in the worker.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from polydle.app.app import App
from polydle.app.late.files import Files
from polydle.app.scope import Action, Scope
from polydle.i18n import _
from polydle.words.errors import BadInput

if TYPE_CHECKING:
    from polydle.protocol import TextReply

UNREADABLE = _("That file could not be read.")
NEEDS_A_CONNECTION = _(
    "Reading that kind of text file needs a connection, just once. "
    "Connect and try again, or save the file as UTF-8."
)
_READING = _("Reading…")
# Translators: the reader is the part of Polydle that reads a file.
_LOADING = _("Loading the reader…")


class FileReader:
    """Reads one thing at a time, and tells the player what it is waiting for."""

    def __init__(self, app: App, scope: Scope) -> None:
        self._app, self._parent = app, scope
        self._files: Files = app.platform.files()
        self._scope = scope.child()
        self._is_with_worker = False

    def blobs(self, sources: list[Any], most_bytes: int, too_long: str) -> list[Any]:
        """A blob for each file or text. If one is over the limit, raise `too_long`."""
        blobs = [self._files.blob(one) if isinstance(one, str) else one for one in sources]
        if not all(0 <= blob.size <= most_bytes for blob in blobs):  # A huge size wraps around.
            raise BadInput(too_long)
        return blobs

    def read(self, request: Any, blobs: list[Any], on_read: Action) -> None:
        """`on_read` gets the text, and sentences on anything that was skipped or guessed."""
        files, notice = self._files, self._app.notice
        scope = self._scope = self._parent.child(self._scope)
        request["sizes"] = [blob.size for blob in blobs]

        def step(action: Action, if_none: str = UNREADABLE) -> Action:
            return scope.callback(lambda value: fail(if_none) if value is None else action(value))

        def look_at(data: Any) -> None:
            if not files.is_utf_8(data):
                notice.say(_LOADING)
                files.fetch_detector(step(attach, NEEDS_A_CONNECTION))
            elif request["kind"] == "text":
                on_read(files.text(data), [])
            else:
                send(data)

        def attach(detector: Any) -> None:
            files.read_bytes(blobs + [detector], step(send))

        def send(data: Any) -> None:
            self._is_with_worker = True
            scope.search().ask(request, receive, fail, data)

        def receive(reply: TextReply) -> None:
            self._is_with_worker = False
            on_read(reply.get("bulk", ""), reply["remarks"])

        def fail(trouble: str) -> None:
            self._is_with_worker = False
            scope.close()
            notice.complain(trouble)

        self._is_with_worker = False
        notice.say(_READING)
        files.read_bytes(blobs, step(look_at))

    def settle(self) -> None:
        """Keep the message up to date while the worker loads."""
        searches = self._app.searches
        if self._is_with_worker and not searches.trouble:
            self._app.notice.say(searches.status(_READING, _LOADING))

"""Another device's data on its way in: read from a link, shown, and merged only when asked."""

from __future__ import annotations

from polydle.app.app import App
from polydle.app.late.files import Files
from polydle.app.late.settings import report_import
from polydle.app.late.transfer import code, parcel, wording
from polydle.app.routes import Route
from polydle.app.scope import Scope
from polydle.i18n import _
from polydle.saves import backup
from polydle.words.errors import BadInput

TOO_LARGE = _(
    "That link unpacks to over 1 MB, more than any that Polydle makes. Nothing was changed."
)
_NO_ROOM = _("This browser has no room for what that link holds. Nothing was changed.")


class Incoming:
    """What a link has brought. `entries` stays None if it cannot be read."""

    def __init__(self, app: App, scope: Scope, text: str) -> None:
        self._app, self._scope = app, scope
        self._files: Files = app.platform.files()
        self._task = scope.task()
        self.entries: dict[str, str] | None = None
        self.holdings: list[tuple[str, int]] = []
        self.is_merged = False
        self._task.later(0, lambda: self._read(text))

    def _read(self, text: str) -> None:
        tidy = code.tidied(text)
        self._app.replace_route(Route("transfer", tidy))  # A paste may have had more after it.
        self._task.run(code.decoding(tidy), self._decompress)

    def _decompress(self, data: bytes) -> None:
        def refuse(is_too_large: bool) -> None:
            raise BadInput(TOO_LARGE if is_too_large else code.DAMAGED)

        def unpack(packed: str) -> None:
            self._task.run(parcel.unpacking(packed), self._show)

        callback = self._scope.callback
        self._files.decompress(data, parcel.MOST_BYTES, callback(unpack), callback(refuse))

    def _show(self, entries: dict[str, str]) -> None:
        self.entries, self.holdings = entries, wording.holdings(entries)
        self._scope.on("accept", lambda: self._merge(entries))

    def _merge(self, entries: dict[str, str]) -> None:
        """Merges as an import does. The task is the app's, so leaving does not abandon it."""
        app = self._app
        steps = backup.merging(app.data, entries, _NO_ROOM)
        app.importing.run(app.notice.tracking(steps, _("Adding…")), self._report)

    def _report(self, report: str) -> None:
        app = self._app
        self.is_merged = True
        report_import(app, report)
        if not self._scope.is_closed:
            app.replace_route(Route("transfer"))  # The data need not stay in the address bar.
            app.cue("focus", "home")

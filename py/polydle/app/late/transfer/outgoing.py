"""This device's data on its way out: first the link, and then the QR code."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from polydle.app.app import App
from polydle.app.late.files import Files
from polydle.app.late.transfer import code, parcel, wording
from polydle.app.late.transfer.choice import Choice, choosing
from polydle.app.routes import Route
from polydle.app.scope import Action, Scope
from polydle.i18n import _

if TYPE_CHECKING:
    from polydle.protocol import QrReply, QrRequest

LONGEST_LINK = 100_000
"""Well under `routes.LONGEST`, so that the link can still be pasted once mail has wrapped it."""
LONGEST_IN_QR = 1465
"""What a code of 125 squares a side holds. A denser one is hard to scan from a phone's screen."""

_NEEDS_A_CONNECTION = _(
    "Drawing a QR code needs a connection, just once. The link works without one."
)


class Outgoing:
    """The link and the QR code for some entries. Only the code waits for the worker."""

    def __init__(self, app: App, scope: Scope, entries: dict[str, str]) -> None:
        self._app, self.scope, self.entries = app, scope, entries
        self._files: Files = app.platform.files()
        self._task, self._search = scope.task(), scope.search()
        self.link = ""
        self.holdings: list[tuple[str, int]] = []
        self.link_omissions: list[str] = []
        self._qr_link = ""
        self.qr_omissions: list[str] = []
        self.qr: QrReply | None = None
        self.offers_qr = False
        """Whether the code waits to be asked for: to save data, or because it has failed."""
        self._qr_trouble = ""
        self._is_with_worker = False
        scope.on("draw-qr", self._draw_qr)
        self._fit(LONGEST_LINK, self._take_link)

    def qr_status(self) -> str:
        """Why there is no code yet, if there is none."""
        if self.qr or self.offers_qr:
            return self._qr_trouble
        drawing, loading = _("Drawing the QR code…"), _("Preparing the QR code…")
        return self._app.searches.status(drawing, loading) if self._is_with_worker else drawing

    def _take_link(self, choice: Choice, link: str) -> None:
        self.link, self.link_omissions = link, wording.omissions(choice)
        self.holdings = wording.holdings(choice.entries)
        if self.holdings:
            self._fit(LONGEST_IN_QR, self._take_qr_link)

    def _take_qr_link(self, choice: Choice, link: str) -> None:
        app = self._app
        self._qr_link, self.qr_omissions = link, wording.omissions(choice)
        self.offers_qr = app.platform.is_saving_data() and not app.searches.is_at_hand()
        if not self.offers_qr:
            self._draw_qr()

    # The link

    def _fit(self, longest: int, on_link: Action) -> None:
        """Passes on the `Choice` of as much as fits in a link of this length, and that link."""
        trials = choosing(self.entries)
        room = longest - len(self._address("")) - len("/")
        fitting = b""

        def judge(data: bytes | None) -> None:
            nonlocal fitting
            fits = data is not None and code.code_length(len(data)) <= room
            fitting = data if data and fits else fitting
            try:
                entries = trials.send(fits)
            except StopIteration as end:
                write(end.value)
            else:
                self._compress(entries, judge)

        def write(choice: Choice) -> None:
            self._task.run(
                code.encoding(fitting), lambda text: on_link(choice, self._address(text))
            )

        self._compress(next(trials), judge)

    def _compress(self, entries: dict[str, str], on_bytes: Action) -> None:
        """Passes on the compressed parcel, or None if it is more than a link may unpack to."""

        def compress(packed: str) -> None:
            if len(packed.encode()) > parcel.MOST_BYTES:
                on_bytes(None)
            else:
                self._files.compress(packed, self.scope.callback(on_bytes))

        self._task.run(parcel.packing(entries), compress)

    def _address(self, text: str) -> str:
        return self._app.platform.full_address(Route("transfer", text).link())

    # The QR code

    def _draw_qr(self) -> None:
        """Fetches the library that draws codes, and sends it to the worker with the link."""

        def read(library: Any) -> None:
            if library is None:
                self._fail(_NEEDS_A_CONNECTION)
            else:
                self._files.read_bytes([library], self.scope.callback(send))

        def send(library: Any) -> None:
            self._is_with_worker = True
            request: QrRequest = {"kind": "qr", "text": self._qr_link}
            self._search.ask(request, self._take_qr, fail_in_worker, library)

        def fail_in_worker(_trouble: str) -> None:
            self._fail(_("The QR code could not be drawn. The link works without it."))

        self.offers_qr, self._qr_trouble, self._is_with_worker = False, "", False
        self._files.fetch_qr_library(self.scope.callback(read))

    def _take_qr(self, reply: QrReply) -> None:
        self.qr, self.offers_qr, self._qr_trouble = reply, False, ""

    def _fail(self, trouble: str) -> None:
        self.offers_qr, self._qr_trouble = True, trouble

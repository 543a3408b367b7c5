"""The screen Another device: `#/transfer` sends, and `#/transfer/CODE` receives."""

from __future__ import annotations

from typing import Any

from polydle.app.app import App
from polydle.app.late.transfer import parcel
from polydle.app.late.transfer.incoming import Incoming
from polydle.app.late.transfer.outgoing import Outgoing
from polydle.app.router import go
from polydle.app.routes import Route, pasted_route
from polydle.app.screen import Screen
from polydle.i18n import _
from polydle.words.errors import BadInput

_NO_LINK = _("That is not a link from this screen. On your other device, choose Copy link.")


def open_transfer(app: App, route: Route) -> Screen:
    return ReceiveScreen(app, route.path) if route.path else SendScreen(app)


class _TransferScreen(Screen):
    """What the two have in common: each takes a pasted link, in its field or anywhere else."""

    title = _("Another device")

    def __init__(self, app: App) -> None:
        super().__init__(app.new_scope())
        self.app = app
        self.fields["pasted"] = ""
        self.scope.on("open-pasted", lambda: self.on_paste(self.fields["pasted"]))

    def on_paste(self, item: Any) -> None:
        route = pasted_route(item) if isinstance(item, str) else None
        if route is None or (route.screen == "transfer" and not route.path):
            raise BadInput(_NO_LINK)
        go(self.app, route)


class ReceiveScreen(_TransferScreen):
    name = "receive"

    def __init__(self, app: App, code: str) -> None:
        super().__init__(app)
        self.incoming = Incoming(app, self.scope, code)


class SendScreen(_TransferScreen):
    name = "send"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.outgoing = Outgoing(app, self.scope.child(), parcel.travelling(app.data.store))
        self.scope.on("copy", self._copy)
        self.scope.on("share", self._share)

    def on_stored(self) -> None:
        """Starts again if what travels has changed, so that the link is never out of date."""
        entries = parcel.travelling(self.app.data.store)
        if entries != self.outgoing.entries:
            self.outgoing = Outgoing(self.app, self.scope.child(self.outgoing.scope), entries)

    def on_setting(self, name: str) -> None:
        self.on_stored()

    def on_return(self) -> None:
        self.on_stored()

    def _share(self) -> None:
        self.app.platform.share(self.outgoing.link, self.scope.callback(self._copy))

    def _copy(self) -> None:
        def report(has_copied: bool) -> None:
            if has_copied:
                self.app.notice.say(_("Copied. Open it or paste it on your other device."))
            else:
                self.app.cue("select", "link")
                self.app.notice.say(_("The link is selected, ready to copy."))

        self.app.platform.copy(self.outgoing.link, self.scope.callback(report))

"""The drawings of Another device: sending this device's data, and receiving another's."""

from polydle.app.late.transfer.outgoing import Outgoing
from polydle.app.late.transfer.screen import ReceiveScreen, SendScreen
from polydle.browser import dom
from polydle.i18n import _, number_text
from polydle.ui.kit.view import ScreenView

_LINK_HOLDS_LESS = _("There is too much for one link. To move it all, use Export in Settings.")
_QR_HOLDS_LESS = _("The QR code holds less than the link.")


class _TransferView(ScreenView):
    def __init__(self, template: str) -> None:
        super().__init__(template)
        self.fill("paste", [dom.clone("transfer-paste")])

    def draw_holdings(self, holdings: list[tuple[str, int]]) -> None:
        self.show("contents", bool(holdings))
        if self.changed("holdings", holdings):
            cells = []
            for label, count in holdings:
                cells += [dom.make("dt", label), dom.make("dd", number_text(count))]
            self.fill("holdings", cells)


class SendView(_TransferView):
    def __init__(self, screen: SendScreen) -> None:
        super().__init__("transfer-send")
        self._screen = screen
        self.show("share", screen.app.platform.is_touch_screen())

    def draw(self) -> None:
        outgoing = self._screen.outgoing
        link, omissions = outgoing.link, outgoing.link_omissions
        self.show("making", not link)
        for part in ("how", "made", "scan"):  # A new device is here to receive, not to send.
            self.show(part, bool(outgoing.holdings))
        self.field("link", link)
        self.attribute("link", "data-url", link or None)
        self.attribute("link", "data-testid", "transfer-link" if link else None)
        self.draw_holdings(outgoing.holdings)
        self.show("empty", bool(link) and not outgoing.holdings)
        self.text("link-omissions", " ".join([_LINK_HOLDS_LESS] + omissions) if omissions else "")
        self._draw_qr(outgoing)

    def _draw_qr(self, outgoing: Outgoing) -> None:
        qr, omissions = outgoing.qr, outgoing.qr_omissions
        self.text("qr-status", outgoing.qr_status())
        self.show("draw-qr", outgoing.offers_qr)
        self.show("qr", qr is not None)
        if qr:
            side = qr["side"]
            self.attribute("code", "viewBox", f"0 0 {side} {side}")
            self.attribute("squares", "d", qr["bulk"])
            said = [_QR_HOLDS_LESS] + omissions if omissions else []
            self.text("qr-omissions", " ".join(said))


class ReceiveView(_TransferView):
    def __init__(self, screen: ReceiveScreen) -> None:
        super().__init__("transfer-receive")
        self._screen = screen

    def draw(self) -> None:
        incoming = self._screen.incoming
        is_read = incoming.entries is not None
        self.draw_holdings(incoming.holdings)
        self.show("offer", is_read and not incoming.is_merged)
        self.show("empty", not incoming.holdings)
        self.show("merged", incoming.is_merged)
        self.show("paste", not is_read)

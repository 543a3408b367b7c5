"""Keeps a long page's messages in view."""

from polydle.app.app import App


class Revealer:
    """Scrolls to each new message, which on a small screen may be far from the button pressed."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._revealed = ""

    def settle(self) -> None:
        message = self._app.notice.text()
        if message and message != self._revealed and not self._app.dialog:
            self._app.cue("reveal", "notice")
        self._revealed = message

    def forget(self) -> None:
        """Have the next message revealed even if it is the same as the last."""
        self._revealed = ""

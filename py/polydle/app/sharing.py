"""Handing text to the player: by the share sheet, else the clipboard, else a selected field."""

from collections.abc import Callable

from polydle.app.app import App
from polydle.app.screen import Screen
from polydle.i18n import _

COPIED = _("Copied. Paste it anywhere.")
SELECTED = _("The text is selected, ready to copy.")


def offer_sharing(app: App, screen: Screen, text_to_share: Callable[[], str]) -> None:
    """Give a screen the actions `share` and `copy`. Its markup needs a field `share-text`."""

    def share(text: str) -> None:
        app.platform.share(text, screen.scope.callback(lambda: copy_text(app, screen, text)))

    screen.scope.on("share", lambda: share(text_to_share()))
    screen.scope.on("copy", lambda: copy_text(app, screen, text_to_share()))


def copy_text(app: App, screen: Screen, text: str) -> None:
    """Put text on the clipboard, or if that is refused, select it in the field `share-text`."""

    def report(has_copied: bool) -> None:
        if has_copied:
            app.notice.say(COPIED)
        else:
            screen.fields["share-text"] = text
            app.cue("select", "share-text")
            app.notice.say(SELECTED)

    app.platform.copy(text, screen.scope.callback(report))

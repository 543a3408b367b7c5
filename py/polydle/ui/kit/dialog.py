"""Modal dialogs. The open one borrows the live region, since the page behind it is inert."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.browser import dom
from polydle.ui.kit.notice import Notice
from polydle.ui.kit.view import View

if TYPE_CHECKING:
    from collections.abc import Callable

    from polydle.ui.kit.view import Actions


class Dialog(View):
    def __init__(self, template: str) -> None:
        super().__init__(template)
        self.actions: Actions = {}


class Dialogs:
    """At most one is open. `on_closed` must find the live region a new place."""

    def __init__(self, notice: Notice, on_closed: Callable[[], None]) -> None:
        self._notice = notice
        self._on_closed = on_closed
        self.current: Dialog | None = None

    def open(self, dialog: Dialog) -> None:
        self.close()
        self.current = dialog
        dom.document.body.append(dialog.root)
        self._notice.say()
        self._notice.move_to(dialog.part("notice"))
        dialog.root.showModal()

    def close(self) -> None:
        dialog, self.current = self.current, None
        if dialog:
            self._notice.say()
            dialog.root.close()
            dialog.root.remove()
            self._on_closed()

    def confirm(self, question: str, warning: str, yes: str, on_yes: Callable[[], None]) -> None:
        """Asks before something that cannot be undone."""

        def agree(_button: object) -> None:
            self.close()
            on_yes()

        dialog = Dialog("confirm")
        for part, text in (("question", question), ("warning", warning), ("yes", yes)):
            dialog.text(part, text)
        dialog.actions["confirm"] = agree
        self.open(dialog)

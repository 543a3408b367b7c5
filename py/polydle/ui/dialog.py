"""A modal dialog. It borrows the live region, since the page behind it is inert."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.browser import dom
from polydle.ui.view import View

if TYPE_CHECKING:
    from polydle.ui.screen import Actions
    from polydle.ui.shell import Shell


class Dialog(View):
    def __init__(self, shell: Shell, template: str) -> None:
        super().__init__(template)
        self.shell = shell
        self.actions: Actions = {"close": lambda _: self.close()}

    def open(self) -> None:
        self.shell.dialog = self
        dom.document.body.append(self.root)
        self.shell.notice.say()
        self.shell.notice.move_to(self.part("notice"))
        self.root.showModal()

    def close(self) -> None:
        shell = self.shell
        if shell.dialog is self:
            shell.dialog = None
            shell.notice.say()
            shell.notice.move_to(shell.screen.slot)
            self.root.close()
            self.root.remove()
            shell.screen.draw()

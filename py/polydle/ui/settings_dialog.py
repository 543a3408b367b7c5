"""The settings, and exporting and importing the player's data."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app import backup
from polydle.browser import transfer
from polydle.ui.dialog import Dialog
from polydle.words.errors import BadInput

if TYPE_CHECKING:
    from polydle.browser.dom import Element
    from polydle.ui.shell import Shell


class SettingsDialog(Dialog):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, "settings")
        self.actions["export"] = self._export
        self.actions["choose-import"] = lambda _: self.part("file").click()
        self.actions["import"] = self._read

    def _export(self, _button: Element) -> None:
        name = f"polydle-{self.shell.today}.json"
        transfer.save_file(name, backup.export_text(self.shell.vault))
        self.shell.notice.say(f"Exported as {name}.")

    def _read(self, chooser: Element) -> None:
        file = chooser.files.item(0)
        chooser.value = ""  # So that the same file can be chosen again.
        if file is None:
            return
        if not 0 <= file.size <= backup.MAX_BYTES:
            raise BadInput(backup.TOO_LARGE)
        transfer.read_file(file, self._import)

    def _import(self, text: str) -> None:
        shell = self.shell
        try:
            report = backup.import_text(shell.vault, text)
        except BadInput as problem:
            shell.notice.complain(str(problem))
            return
        shell.settings_stored()
        shell.screen.on_stored()
        shell.notice.say(report)

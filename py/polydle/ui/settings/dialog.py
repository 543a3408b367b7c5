"""The settings, and looking after the player's data. The shell keeps the controls up to date."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.browser import transfer
from polydle.browser.clock import Task
from polydle.browser.storage import check_persistence
from polydle.game.calendar import spelled
from polydle.saves import backup
from polydle.ui.kit.dialog import Dialog
from polydle.ui.kit.menus import fill_dictionaries
from polydle.ui.kit.screen import Context
from polydle.words.errors import BadInput
from polydle.words.phrases import counted

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from polydle.browser.dom import Element

_PERSISTENCE = {
    True: "Persistent: the browser will not clear it to make room.",
    False: "Not persistent: the browser may clear it when short of room.",
}


class SettingsDialog(Dialog):
    def __init__(
        self, context: Context, on_import: Callable[[], None], on_delete: Callable[[], None]
    ) -> None:
        super().__init__("settings")
        self._context = context
        self._on_import = on_import
        self._on_delete = on_delete
        self._exporting, self._importing = Task(), Task()
        self.actions = {
            "export": self._export,
            "choose-import": lambda _: self.part("file").click(),
            "import": self._read,
            "delete-unfinished": self._ask_to_delete,
        }
        fill_dictionaries(self.part("dictionary"), context.data)
        self.text("persistence", _PERSISTENCE[False])
        check_persistence(lambda persistent: self.text("persistence", _PERSISTENCE[persistent]))
        self._draw()

    def _draw(self) -> None:
        data = self._context.data
        exported, unfinished = data.device.last_export(), len(data.games.unfinished())
        self.text("exported", spelled(exported) if exported else "Never")
        self.show("delete", unfinished > 0)
        self.text("delete", "Delete " + counted(unfinished, "unfinished game"))

    def _export(self, _button: Element) -> None:
        context = self._context
        file = transfer.OutgoingFile(f"polydle-{context.today}.json")

        def done() -> None:
            if context.data.store.all_saved:  # Or its warning would hide the good news.
                context.data.device.note_export(context.today)
            self._draw()
            context.notice.acknowledge()
            context.notice.say(f"Exported as {file.name}.")

        context.notice.say("Exporting…")
        pieces = map(file.write, backup.exporting(context.data))
        self._exporting.run(pieces, lambda _: file.hand_over(done))

    def _read(self, chooser: Element) -> None:
        file = transfer.chosen_file(chooser)
        if file is None:
            return
        if not 0 <= file.size <= backup.MAX_BYTES:
            raise BadInput(backup.TOO_LARGE)
        self._context.notice.say("Importing…")
        transfer.read_file(file, lambda text: self._importing.run(self._steps(text), self._report))

    def _steps(self, text: str) -> Iterator[str | BadInput | None]:
        try:
            yield from backup.importing(self._context.data, text)
        except BadInput as problem:
            yield problem

    def _report(self, outcome: str | BadInput) -> None:
        notice = self._context.notice
        if isinstance(outcome, BadInput):
            notice.complain(str(outcome))
            return
        self._on_import()
        self._draw()
        notice.acknowledge()
        notice.say(outcome)

    def _ask_to_delete(self, _button: Element) -> None:
        context = self._context
        puzzles = context.data.games.unfinished()
        games = counted(len(puzzles), "unfinished game")

        def delete() -> None:
            for puzzle in puzzles:
                context.data.games.delete(puzzle)
            self._on_delete()
            context.notice.say(f"Deleted {games}.")

        warning = (
            "This cannot be undone, and includes any on screen. Results and finished games stay."
        )
        context.dialogs.confirm(f"Delete {games}?", warning, "Delete", delete)

"""The settings, and looking after the player's data. The shell keeps the controls up to date."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.browser import transfer
from polydle.browser.clock import Task
from polydle.browser.memory import pace_collections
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
_NOT_STORING = "Blocked or full: your latest changes last only while this tab is open."
_PAINT_MS = 30
"""Time for "Importing…" to be drawn before a file is parsed, which cannot be done in steps."""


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
            "export": lambda _: self.export(),
            "choose-import": lambda _: self.part("file").click(),
            "import": self._read,
            "delete-unfinished": self._ask_to_delete,
        }
        fill_dictionaries(self.part("dictionary"), context.data)
        self._is_persistent = False
        check_persistence(self._note_persistence)
        self._draw_facts()
        self._draw_delete()

    def _note_persistence(self, is_persistent: bool) -> None:
        self._is_persistent = is_persistent
        self._draw_facts()

    def _draw_facts(self) -> None:
        data = self._context.data
        exported, persistence = data.device.last_export(), _PERSISTENCE[self._is_persistent]
        self.text("exported", spelled(exported) if exported else "Never")
        self.text("persistence", persistence if data.store.all_saved else _NOT_STORING)

    def _draw_delete(self) -> None:
        unfinished = len(self._context.data.games.unfinished())
        self.show("delete", unfinished > 0)
        self.text("delete", "Delete " + counted(unfinished, "unfinished game"))

    def export(self) -> None:
        context = self._context
        file = transfer.OutgoingFile(f"polydle-{context.today}.json")

        def done(name: str) -> None:
            context.data.device.note_export(context.today)
            self._draw_facts()
            context.notice.acknowledge()
            context.notice.say(f"Exported as {name}.")

        def show_progress(fraction: float) -> None:
            self._show_progress("Exporting…", "Exporting ({}%)…", fraction)

        def hand_over(_last: float) -> None:
            context.notice.say()  # If the share sheet is closed, nothing more is said.
            file.hand_over(done)

        context.notice.say("Exporting…")
        self._exporting.run(backup.exporting(context.data, file.write), hand_over, show_progress)

    def _show_progress(self, at_first: str, with_percent: str, fraction: float) -> None:
        """It moves in tens, because a screen reader speaks every change."""
        percent = 10 * int(10 * fraction)
        self._context.notice.say(with_percent.format(percent) if percent else at_first)

    def _read(self, chooser: Element) -> None:
        file = transfer.chosen_file(chooser)
        if file is None:
            return
        if not 0 <= file.size <= backup.MAX_BYTES:
            raise BadInput(backup.TOO_LARGE)
        self._context.notice.say("Importing…")
        transfer.read_file(file, self._import)

    def _import(self, text: str) -> None:
        def show_progress(step: float | str | BadInput) -> None:
            if isinstance(step, float):
                self._show_progress("Importing…", "Importing ({}%)…", step)

        task = self._importing
        task.later(_PAINT_MS, lambda: task.run(self._steps(text), self._report, show_progress))

    def _steps(self, text: str) -> Iterator[float | str | BadInput]:
        pace_collections(len(text))
        try:
            yield from backup.importing(self._context.data, text)
        except BadInput as problem:
            yield problem

    def _report(self, outcome: str | BadInput) -> None:
        notice = self._context.notice
        pace_collections()
        if isinstance(outcome, BadInput):
            notice.complain(str(outcome))
            return
        self._on_import()
        self._draw_delete()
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

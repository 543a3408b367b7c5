"""The Settings dialog, with export and import. Changing a setting is `App.change_setting`."""

from collections.abc import Iterator
from typing import Any

from polydle.app.app import App
from polydle.app.late.files import Files
from polydle.app.late.language import LanguageChoice
from polydle.app.router import follow_link
from polydle.app.screen import Screen
from polydle.i18n import _, ngettext
from polydle.saves import backup
from polydle.words.errors import BadInput

_PAINT_MS = 30
"""Time for "Importing…" to be drawn before a file is parsed, which cannot be done in steps."""


def open_settings(app: App, exports: bool = False) -> None:
    dialog = SettingsDialog(app)
    app.open_dialog(dialog)
    if exports:
        dialog.export()


def report_import(app: App, report: str) -> None:
    """Bring the page up to date with what an import has stored, and say what that was."""
    app.on_setting()
    app.screen.on_stored()
    app.screen.settle()  # Whatever the screen has to say must not cover the report.
    app.notice.say(report)


class SettingsDialog(Screen):
    name = "settings"

    def __init__(self, app: App) -> None:
        super().__init__(app.new_scope())
        self.app = app
        self._files: Files = app.platform.files()
        self._is_persistent = False
        self.language = LanguageChoice(app, self.scope)
        self.unfinished = app.data.games.unfinished()
        self.scope.on("advanced", self._toggle_advanced)
        self.scope.on("export", self.export)
        self.scope.on("import", self._read)
        self.scope.on("delete-unfinished", self._ask_to_delete)
        self._files.check_persistence(self.scope.callback(self._note_persistence))

    def shows_advanced(self) -> bool:
        return self.app.data.settings.is_on("advanced")

    def _toggle_advanced(self) -> None:
        self.app.data.settings.set("advanced", "off" if self.shows_advanced() else "on")

    def _note_persistence(self, is_persistent: bool) -> None:
        self._is_persistent = is_persistent

    def persistence(self) -> str:
        """How safely the browser keeps the player's data, as a sentence."""
        if not self.app.data.store.all_saved:
            return _("Blocked or full: your latest changes last only while this tab is open.")
        if self._is_persistent:
            return _("Persistent: the browser will not clear it to make room.")
        return _("Not persistent: the browser may clear it when short of room.")

    def export(self) -> None:
        app = self.app
        file = self._files.outgoing_file(f"polydle-{app.today}.json")

        def report(name: str) -> None:
            app.data.device.note_export(app.today)
            app.notice.say(_("Exported as {file}.", file=name))

        def hand_over(_last: float) -> None:
            app.notice.say()  # If the share sheet is closed, nothing more is said.
            file.hand_over(app.scope.callback(report))

        steps = backup.exporting(app.data, file.write)
        app.exporting.run(app.notice.tracking(steps, _("Exporting…")), hand_over)

    def _read(self, file: Any) -> None:
        def begin(text: str) -> None:
            steps = self.app.notice.tracking(self._importing(text), _("Importing…"))
            task = self.app.importing
            task.later(_PAINT_MS, lambda: task.run(steps, self._report_import))

        if file is None:
            return
        if not 0 <= file.size <= backup.MAX_BYTES:
            raise BadInput(backup.TOO_LARGE)
        self.app.notice.say(_("Importing…"))
        self._files.read_file(file, self.app.scope.callback(begin))

    def _importing(self, text: str) -> Iterator[float | str]:
        self._files.pace_collections(len(text))
        try:
            yield from backup.importing(self.app.data, text)
        finally:
            self._files.pace_collections()

    def _report_import(self, report: str) -> None:
        report_import(self.app, report)
        self.unfinished = self.app.data.games.unfinished()

    def _ask_to_delete(self) -> None:
        app, puzzles = self.app, self.app.data.games.unfinished()
        count = len(puzzles)

        def delete() -> None:
            for puzzle in puzzles:
                app.data.games.delete(puzzle)
            follow_link(app)
            open_settings(app)
            app.notice.say(
                ngettext(
                    "Deleted {count} unfinished game.", "Deleted {count} unfinished games.", count
                )
            )

        warning = _(
            "This cannot be undone, and includes any on screen. Results and finished games stay."
        )
        question = ngettext(
            "Delete {count} unfinished game?", "Delete {count} unfinished games?", count
        )
        app.confirm(question, warning, _("Delete"), delete)

"""The drawings of the Settings and Paste dialogs. The shell draws each setting."""

from polydle.app.late.settings import SettingsDialog
from polydle.app.screen import Screen
from polydle.browser import dom
from polydle.game.calendar import spelled
from polydle.i18n import ngettext, pgettext
from polydle.ui.kit.menus import fill_dictionaries
from polydle.ui.kit.view import ScreenView


class SettingsView(ScreenView):
    def __init__(self, dialog: SettingsDialog) -> None:
        super().__init__("settings")
        self._dialog = dialog
        fill_dictionaries(self.part("dictionary"), dialog.app.data)
        offered = dialog.language.offered
        options = [dom.make("option", name, {"value": id, "lang": id}) for id, name in offered]
        self.fill("languages", options)

    def draw(self) -> None:
        dialog, exported = self._dialog, self._dialog.app.data.device.last_export()
        is_open = dialog.shows_advanced()
        self.boolean("advanced-toggle", "aria-expanded", is_open)
        self.show("advanced", is_open)
        self.part("languages").value = dialog.language.chosen
        self.text("exported", spelled(exported) if exported else pgettext("last exported", "Never"))
        self.text("persistence", dialog.persistence())
        self.show("delete", bool(dialog.unfinished))
        count = len(dialog.unfinished)
        label = ngettext("Delete {count} unfinished game", "Delete {count} unfinished games", count)
        self.text("delete", label)


class PasteView(ScreenView):
    def __init__(self, _dialog: Screen) -> None:
        super().__init__("paste")

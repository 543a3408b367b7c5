"""The drawings of the dialogs for the player's name, a friend's, and copying by hand."""

from polydle.app.late.friends.screen import FriendDialog
from polydle.app.late.friends.share import CopyDialog, NameDialog
from polydle.app.late.names import LONGEST_NAME
from polydle.i18n import _
from polydle.ui.kit.view import ScreenView
from polydle.ui.late.friends.parts import PassingOn


class NameView(ScreenView):
    def __init__(self, dialog: NameDialog) -> None:
        super().__init__("own-name")
        self._dialog, self._passing_on = dialog, PassingOn(self)
        self.attribute("name", "maxlength", str(LONGEST_NAME))
        self.text("save", _("Share") if dialog.puzzles else _("Save"))
        self.show("passing-on", dialog.has_others)

    def draw(self) -> None:
        self._passing_on.draw(self._dialog.circle)


class FriendView(ScreenView):
    def __init__(self, _dialog: FriendDialog) -> None:
        super().__init__("friend")
        self.attribute("name", "maxlength", str(LONGEST_NAME))


class CopyView(ScreenView):
    def __init__(self, _dialog: CopyDialog) -> None:
        super().__init__("copy-by-hand")

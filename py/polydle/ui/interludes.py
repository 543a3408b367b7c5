"""The small drawings that come between screens: waiting, a link that fails, and a question."""

from polydle.app.screen import Confirm
from polydle.app.waiting import ProblemScreen, WaitingScreen
from polydle.ui.kit.view import ScreenView


class WaitingView(ScreenView):
    def __init__(self, screen: WaitingScreen) -> None:
        super().__init__("waiting")
        self._screen = screen
        self.text("heading", screen.heading)

    def draw(self) -> None:
        progress, has_failed = self._screen.progress(), self._screen.has_failed
        self.attribute("progress", "value", str(progress) if progress else None)
        self.show("progress", not has_failed)
        self.show("ways-out", has_failed)


class ProblemView(ScreenView):
    def __init__(self, screen: ProblemScreen) -> None:
        super().__init__("problem")
        self.show("lists", screen.lacks_list)
        self.show("today", screen.offers_daily)


class ConfirmView(ScreenView):
    def __init__(self, dialog: Confirm) -> None:
        super().__init__("confirm")
        self.text("question", dialog.question)
        self.text("warning", dialog.warning)
        self.text("yes", dialog.yes)

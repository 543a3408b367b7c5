"""The drawing of a game's menu."""

from polydle.app.late.game_menu import GameMenu
from polydle.ui.kit.view import ScreenView
from polydle.words.hard_mode import DIFFICULTIES


class GameMenuView(ScreenView):
    def __init__(self, menu: GameMenu) -> None:
        super().__init__("game-menu")
        self._menu = menu
        self.text("title", menu.play.puzzle.title())
        self.text("occasion", menu.occasion())

    def draw(self) -> None:
        menu, game = self._menu, self._menu.play.game
        self.text("stakes", menu.stakes())
        self.show("give-up", not game.over)
        self.show("levels", game.rules.has_hard_mode and not game.over)
        self.text("levels-note", menu.difficulty_note())
        for level in DIFFICULTIES:
            self.boolean(f"level-{level}", "aria-pressed", level == game.difficulty)
            self.flag(f"level-{level}", "disabled", not menu.play.may_choose(level))

"""A game's menu: its name and target, its difficulty, and the way to give up."""

from polydle.app.app import App
from polydle.app.game.play import Play
from polydle.app.scope import Scope
from polydle.app.screen import Screen
from polydle.game.game import Game
from polydle.game.share import occasion


def open_menu(app: App, play: Play) -> None:
    app.open_dialog(GameMenu(app.new_scope(), play))


class GameMenu(Screen):
    """The dialog's text. Its buttons call actions of the game's screen."""

    name = "menu"

    def __init__(self, scope: Scope, play: Play) -> None:
        super().__init__(scope)
        self.play = play

    def occasion(self) -> str:
        return occasion(self.play.game)

    def stakes(self) -> str:
        game = self.play.game
        return game.headline() if game.over else _aim(game)

    def difficulty_note(self) -> str:
        if self.play.may_choose_difficulty():
            return "Your choice holds for later games too."
        if self.play.game.difficulty:
            return "You can drop to an easier level, but not go back up. The game counts at that level."
        return "A harder level can be chosen only before your first guess."


def _aim(game: Game) -> str:
    """What the player is aiming for, in a game that is not over."""
    progress, spare = game.progress(), game.spare_guesses
    if not progress.target:
        return game.puzzle.wording.tagline
    if progress.has_passed_target or (spare is not None and spare < 0):
        return f"The target was {progress.target:,} guesses. There is no limit, so play on."
    if spare is None or not game.own_moves:
        return f"The target is {progress.target:,} guesses, but there is no limit."
    if not spare:
        return (
            f"The target is {progress.target:,} guesses. To meet it, every guess must find a word."
        )
    return f"The target is {progress.target:,} guesses. You have {spare:,} to spare."

"""A game's menu: its name and target, its difficulty, and the way to give up."""

from polydle.app.app import App
from polydle.app.game.play import Play
from polydle.app.scope import Scope
from polydle.app.screen import Screen
from polydle.game.game import Game
from polydle.game.share import occasion
from polydle.i18n import _, ngettext


def open_menu(app: App, play: Play) -> None:
    app.open_dialog(GameMenu(app.new_scope(), play))


class GameMenu(Screen):
    """The dialog's text. Its buttons call actions of the game's screen."""

    name = "menu"

    def __init__(self, scope: Scope, play: Play) -> None:
        super().__init__(scope)
        self.play = play

    def occasion(self) -> str:
        return occasion(self.play.puzzle)

    def stakes(self) -> str:
        game = self.play.game
        return game.headline() if game.over else _aim(game)

    def difficulty_note(self) -> str:
        if self.play.may_choose_difficulty():
            return _("Your choice holds for later games too.")
        if self.play.game.difficulty:
            return _(
                "You can drop to an easier level for good. The game then counts at that level."
            )
        return _("A harder level can be chosen only before your first guess.")


def _aim(game: Game) -> str:
    """What the player is aiming for, in a game that is not over."""
    progress, spare = game.progress(), game.spare_guesses
    if not progress.target:
        return game.puzzle.wording.tagline
    target = progress.target
    if progress.has_passed_target or (spare is not None and spare < 0):
        missed = ngettext(
            "The target was {count} guess.", "The target was {count} guesses.", target
        )
        return missed + " " + _("There is no limit, so play on.")
    aim = ngettext("The target is {count} guess.", "The target is {count} guesses.", target)
    if spare is None or not game.own_moves:
        return aim + " " + _("You can play on past it.")
    if not spare:
        return aim + " " + _("To meet it, every guess must find a word.")
    # Translators: so many more guesses may find no word, and the target can still be met.
    return aim + " " + ngettext("You have {count} to spare.", "You have {count} to spare.", spare)

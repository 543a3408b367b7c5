"""What every controller has, whether of a whole screen or of a dialog."""

from typing import Any

from polydle.app.scope import Action, Scope

BLANK_KEYS = ("space", "_")
"""The keys that type a blank in a game."""


class Screen:
    """A controller. It offers actions through its `scope`, and overrides the events that it needs.

    `name` is how `ui/shell/shell.py` finds its drawing.
    """

    name = ""
    title = ""

    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.fields: dict[str, str] = {}
        """What each form field holds, by the `name` in its markup. Typing changes it, and so may
        the controller."""
        self.shown: dict[str, int] = {}
        """How many items the player has asked to see of each long list, by its name."""
        scope.on("show-more", self.show_more)

    def show_more(self, name: str, count: int) -> None:
        self.shown[name] = count

    def settle(self) -> None:
        """Bring up to date whatever follows from the state. It runs after every action."""

    def takes_input(self) -> bool:
        return True

    def needs_measuring(self) -> bool:
        """Whether it is waiting for the shell to call its action `measure`."""
        return False

    def draft(self) -> str | None:
        """What is half typed, if the screen takes typing. `App.bookmark` gives it back."""
        return None

    def setting(self, name: str) -> str | None:
        """The value that holds here in place of the player's setting, if any does."""
        return None

    def on_open(self) -> None:
        """It has become the current screen."""

    def on_hide(self) -> None:
        """It is going out of sight, perhaps for good: the player left it, or the tab."""

    def on_return(self) -> None:
        """It is in front again: the tab is back in sight, or a dialog has closed."""

    def on_key(self, key: str, focused: str) -> bool:
        """Handle a key, and say whether it was used. `focused` names the part with the focus."""
        return False

    def on_paste(self, item: Any) -> None:
        """Text or a file was pasted or dropped, outside any text field."""

    def on_tick(self) -> bool:
        """Time has passed. Say whether that needs drawing."""
        return False

    def on_new_day(self) -> None:
        """The local date changed, at midnight or with the clock or time zone."""

    def on_stored(self) -> None:
        """Another tab, or an import, changed what is stored."""

    def on_setting(self, name: str) -> None:
        """A setting was changed: the one named, or with no name, any in another tab."""


def is_typing(key: str, alphabet: str) -> bool:
    """Whether a key is Enter, Backspace, a letter, or an accent that may change the last letter."""
    is_letter = len(key) == 1 and (key in alphabet or "\u0300" <= key < "\u0370")
    return is_letter or key in ("enter", "backspace")


class Confirm(Screen):
    """The dialog that asks before something that cannot be undone."""

    name = "confirm"

    def __init__(self, scope: Scope, question: str, warning: str, yes: str, on_yes: Action) -> None:
        super().__init__(scope)
        self.question, self.warning, self.yes = question, warning, yes
        scope.on("confirm", on_yes)

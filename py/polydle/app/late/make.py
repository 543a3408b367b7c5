"""Making a puzzle of one's own words."""

from polydle.app.app import App
from polydle.app.late.typed_games import listed_words
from polydle.app.routes import Route, puzzle_route
from polydle.app.screen import Screen
from polydle.app.sharing import offer_sharing
from polydle.game.made import made_code
from polydle.game.modes import MODES
from polydle.game.puzzle import MADE_PREFIX, Puzzle, parse_mode


class MakeScreen(Screen):
    name = "make"
    title = "Make a puzzle"

    def __init__(self, app: App, _route: Route) -> None:
        super().__init__(app.new_scope())
        self.app = app
        self.fields = app.form(self.name, {"words": "", "mode": MODES[0].name, "share-text": ""})
        self.scope.on("make", self._make)
        offer_sharing(app, self, self._make)

    def _make(self) -> str:
        """Make the link afresh, since the words may have been edited."""
        dictionary, fields = self.app.data.dictionary, self.fields
        fields["share-text"] = ""
        words = listed_words(fields["words"], dictionary)
        when = MADE_PREFIX + made_code(words, dictionary)
        puzzle = Puzzle(parse_mode(fields["mode"]), len(words), when, dictionary.id)
        fields["share-text"] = self.app.platform.full_address(puzzle_route(puzzle).link())
        self.app.notice.say(f"Your {puzzle.title()} is ready.")
        return fields["share-text"]

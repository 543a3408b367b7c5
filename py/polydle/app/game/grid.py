"""What the player sees of a game's boards: the selection, each board's rows and the keys' marks."""

import json

from polydle.app.app import App
from polydle.app.bookmark import Bookmark
from polydle.app.game.geometry import FEW, Point
from polydle.app.game.play import Play
from polydle.app.game.viewport import Viewport
from polydle.app.key_marks import MOST_MARKS, KeyMarks
from polydle.app.screen import Screen
from polydle.game.game import Game
from polydle.game.puzzle import ungrouped
from polydle.i18n import _
from polydle.words.errors import BadInput
from polydle.words.nouns import Board, Turn
from polydle.words.phrases import capitals, shouted

MOST_ROWS = 48
"""How many rows a board has when it is unfolded, or out of sight."""
_MOST_CHIPS, _CHIPS_A_PAGE = 32, 20
"""The navigator shows a larger game in pages, which are shorter as its numbers are longer."""


class Grid:
    """The boards' selection and layout. `viewport` is None until the page has been measured."""

    def __init__(self, app: App, screen: Screen, play: Play) -> None:
        self._app, self._screen, self._play = app, screen, play
        self.viewport: Viewport | None = None
        boards = play.puzzle.boards
        self.page_size = boards if boards <= _MOST_CHIPS else _CHIPS_A_PAGE
        """How many boards the navigator shows at a time."""
        self._bookmark = Bookmark(app.platform.tab_storage, "boards")
        self._place = json.loads(self._bookmark.take(self._position()) or "null")
        """What the next layout is to show: see `Viewport.place`."""
        self._is_cramped = False
        screen.scope.on("measure", self.measure)
        screen.scope.on("select", self._toggle)
        screen.scope.on("page", self._turn_page)
        screen.scope.on("jump", self._jump)

    # Following the page and the game

    def measure(
        self, size: Point, scale: float, scroll: Point, is_cramped: bool, covered: int = 0
    ) -> None:
        """Take in the boards' area, of whose foot so much is `covered`.

        The screen `is_cramped` if it has to scroll as a whole.
        """
        play, self._is_cramped = self._play, is_cramped
        is_new = not self.viewport
        viewport = self.viewport = self.viewport or Viewport(play.game, play.settings, size, scale)
        viewport.cover(0 if is_cramped else covered)
        if is_new and self._place:
            viewport.return_to(*self._place)
        elif size != viewport.geometry.size:
            viewport.resize(size, scale, play.selected)
        elif not is_new:
            viewport.scroll_to(scroll)

    def remember_place(self) -> None:
        """Keep which boards are in view, for after a reload or a visit to another screen."""
        if self.viewport:
            self._bookmark.set(self._position(), json.dumps(self.viewport.place()))

    def _position(self) -> str:
        return f"{self._play.puzzle.key} {len(self._play.game.moves)}"

    def arrange_again(self) -> None:
        """Lay out for new settings, or a game that was replayed, with the same boards in view."""
        if self.viewport:
            self._place = self.viewport.place()
            self.viewport = None

    def settle(self) -> None:
        play, viewport = self._play, self.viewport
        if not viewport:
            return
        was_replayed = viewport.game is not play.game  # Another tab's moves came before ours.
        if was_replayed or (viewport.is_in_turn and play.game.over):
            self.arrange_again()
            return
        viewport.follow_moves()
        if play.game.over:
            viewport.bring_back_solved()
        if play.selected not in viewport.in_view:
            play.selected = None  # What is out of sight must not rule the keys.

    def follow_typing(self) -> None:
        self.settle()
        if self.viewport:
            self.viewport.follow_typing()

    # Selecting

    def point_at(self, board: Board | None) -> bool:
        """Select a board and bring it into view. False if it has been cleared away."""
        is_shown = board is None or bool(self.viewport and self.viewport.reveal(board))
        if is_shown and not self._play.game.shows_one_board:
            self._play.selected = board
        return is_shown

    def select(self, board: Board | None) -> None:
        game = self._play.game
        if not self.point_at(board) and board is not None:
            word = capitals(game.answers[board])
            self._app.notice.say(_("Board {board} is solved: {word}.", board=board + 1, word=word))
        else:
            self._app.notice.say("", _("All boards.") if board is None else describe(game, board))

    def step(self, step: int) -> None:
        """Select the next board or the one before, as the arrow keys do."""
        viewport, selected = self.viewport, self._play.selected
        assert viewport
        if selected is None:
            self.select(viewport.in_view[0 if step > 0 else -1])
        else:
            lined_up = viewport.lineup.boards
            self.select(lined_up[(lined_up.index(selected) + step) % len(lined_up)])

    def _toggle(self, board: Board) -> None:
        if not self._play.game.shows_one_board:
            self.select(None if board == self._play.selected else board)

    def _turn_page(self, step: int) -> None:
        """Go to the navigator's next page that has a board to show, round the ends if need be."""
        game = self._play.game
        count = len(game.visible_boards())
        page = self.page_size
        start = self.anchor() // page * page + (page if step > 0 else -1)
        for distance in range(count + page):
            board = (start + distance * step) % (count + page)
            if board < count and (game.over or not game.is_solved(board)):
                self.select(board)
                return

    def _jump(self) -> None:
        count = len(self._play.game.visible_boards())
        digits = ungrouped(self._screen.fields.get("jump", ""))
        if not (digits.encode().isdigit() and 1 <= int(digits) <= count):
            raise BadInput(_("Boards are numbered from 1 to {last}.", last=count))
        self._screen.fields["jump"] = ""
        self._app.cue("focus", "scroller")
        self.select(int(digits) - 1)

    # What shows

    def changes(self) -> object:
        """A value that differs whenever the view of the boards does, apart from their moves."""
        viewport = self.viewport
        assert viewport
        covered = viewport.geometry.covered
        return (viewport.scroll, viewport.jumps, covered, self._play.selected, self._is_cramped)

    def first_in_view(self) -> int:
        return self.viewport.in_view[0] if self.viewport else 0

    def anchor(self) -> int:
        """The board whose page the navigator shows: the selected one, or one in mid-view."""
        in_view = self.viewport.in_view if self.viewport else []
        middle = in_view[len(in_view) // 2] if in_view else 0
        return middle if self._play.selected is None else self._play.selected

    def needs_navigator(self) -> bool:
        game, is_sideways = self._play.game, self._play.settings.get("boards") == "row"
        return not game.shows_one_board and len(game.answers) > (2 if is_sideways else FEW)

    def is_ringed(self, board: Board) -> bool:
        """Whether the navigator marks a board as certain. That is help, so a race has none."""
        game = self._play.game
        is_open = not (game.over or game.is_solved(board))
        return is_open and not game.rules.timed and game.is_certain(board)

    def room(self, board: Board) -> int:
        """How many rows fit on a board, above the word being typed."""
        assert self.viewport
        game = self._play.game
        return self.viewport.geometry.room - (0 if game.over or game.is_solved(board) else 1)

    def turns(self, board: Board) -> list[Turn]:
        """The rows that a board shows: all of them, or if it is short of room, the most telling."""
        assert self.viewport
        game, room, always = self._play.game, self.room(board), self.viewport.fold == "on"
        if room > MOST_ROWS and board not in self.viewport.lineup.boards:
            room = MOST_ROWS
        count = game.row_count(board)
        is_folded = always or count > room
        return game.folded_rows(board, room, not always) if is_folded else list(range(count))

    def unfolded_turns(self, board: Board) -> list[Turn]:
        """The rows of a selected board. Those that it would fold away lie above the rest."""
        return self._play.game.folded_rows(board, MOST_ROWS, True)

    def has_folded_rows(self) -> bool:
        """Whether the open boards fold, now that their rows have shrunk for the last move."""
        self.settle()
        game, boards = self._play.game, self.viewport.in_view if self.viewport else []
        tallest = [board for board in boards if not game.is_solved(board)][:1]
        return any(len(self.turns(board)) < game.row_count(board) for board in tallest)

    def needs_spare_entry(self) -> bool:
        """Whether no board has all of the typed word in view, so it must show by the keyboard."""
        viewport, game = self.viewport, self._play.game
        if game.over or not viewport or self._is_cramped:
            return self._is_cramped and not game.over
        for slot, board in zip(viewport.slots, viewport.showing):
            if not game.is_solved(board):
                row = min(len(self.turns(board)), self.room(board))
                if viewport.geometry.shows_row(viewport.scroll, slot, row):
                    return False
        return True

    def key_marks(self) -> KeyMarks:
        """The marks of the selected board, or else of the open boards, each in its place."""
        assert self.viewport
        viewport, game, selected = self.viewport, self._play.game, self._play.selected
        tried, geometry = game.coverage.tried_letters(), viewport.geometry
        as_wedges = geometry.sideways or self._play.settings.get("marks") == "wedges"
        if selected is not None and not game.is_solved(selected):
            boards = [selected]
        elif game.left > MOST_MARKS and not game.shows_one_board:
            return KeyMarks(tried, game.left, 0)
        elif as_wedges or game.left == 1:
            boards = [board for board in viewport.lineup.boards if not game.is_solved(board)]
        else:
            boards = viewport.lineup.boards
        columns = 0 if as_wedges else min(geometry.columns, len(boards))
        fits_corners = len(boards) <= FEW and columns <= 2
        marks = KeyMarks(tried, len(boards), columns, as_map=not fits_corners)
        for place, board in enumerate(boards if marks.are_legible else []):
            if not game.is_solved(board):
                marks.add(place, board + 1, game.coverage.best_colours(game.answers[board]))
        return marks


def describe(game: Game, board: Board) -> str:
    """What is known of a board, in words."""
    if game.is_solved(board):
        return _("Board {board}, solved: {word}.", board=board + 1, word=game.answers[board])
    if game.over:
        return _("Board {board}, missed: {word}.", board=board + 1, word=game.answers[board])
    return describe_known(board, *game.known(board))


def describe_known(board: Board, greens: list[str], loose: list[str]) -> str:
    """A board's placed and unplaced letters, for a screen reader."""
    if any(greens):
        # Translators: a screen reader says it for a letter that is not known, as in "C blank A".
        pattern = " ".join([capitals(letter) or _("blank") for letter in greens])
        text = _("Board {board}: {letters}.", board=board + 1, letters=pattern)
    else:
        text = _("Board {board}: no letter in place.", board=board + 1)
    # Translators: letters that are in the word, but whose places are not known.
    return text + " " + _("Unplaced: {letters}.", letters=shouted(loose)) if loose else text

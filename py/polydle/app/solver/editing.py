"""Turns keys and taps into edits of the sheet."""

from polydle.app.app import App
from polydle.app.scope import Scope
from polydle.app.screen import is_typing
from polydle.app.solver.solve import Solve
from polydle.i18n import _
from polydle.solver.automatic import automatic_clue, without_stale_colours
from polydle.solver.sheet import Sheet, sheet_of
from polydle.words.clues import COLOUR_NAMES, COLOURS, SKIPPED
from polydle.words.errors import BadInput
from polydle.words.nouns import Board
from polydle.words.phrases import capitals

DRAFT = -1
"""The draft's row number in a tile's address, so that its tiles stay put as rows come and go."""
_DIGITS = dict(zip("123", COLOURS))


def tile_part(row: int, board: Board, at: int) -> str:
    """The name of a tile on the page, by which it is given the focus and known to have it."""
    return f"tile {row} {board} {at}"


class Editing:
    """The actions and keys that change the sheet, and the cursor among its tiles."""

    def __init__(self, app: App, scope: Scope, solve: Solve) -> None:
        self._app, self._solve = app, solve
        self._digits_typed = 0
        self._keyboard_turn: int | None = None
        """The turn for which the player asked for the on-screen keyboard."""
        self.moved_to: tuple[int, int, int] | None = None
        scope.on("key", self._press)
        scope.on("tile", self._tap_tile)
        scope.on("fill", self._fill)
        scope.on("select", solve.select)
        scope.on("undo", self._undo)
        scope.on("redo", self._redo)
        scope.on("remove-row", self._remove_row)
        scope.on("toggle-solved", self._toggle_solved)
        scope.on("start-over", self._start_over)
        scope.on("boards", self._set_boards)

    def on_key(self, key: str, focused: str) -> bool:
        sheet, tile = self._solve.sheet, None
        if focused.startswith("tile "):
            row, board, at = [int(number) for number in focused.split()[1:]]
            tile = (row, board, at)
        dictionary = self._solve.dictionary
        if is_typing(key, dictionary.alphabet + dictionary.guest_letters):
            self._press(key)
        elif key in ("undo", "redo"):
            self._undo() if key == "undo" else self._redo()
        elif key == "space" or key in _DIGITS:
            return self._colour_by_key(tile, _DIGITS.get(key))
        elif key == "delete" and tile and (tile[0] != DRAFT or sheet.waiting):
            self._remove_row(tile[0])
        elif key == "escape":
            self._leave_tiles()
        else:
            return self._move(key, tile)
        return True

    # Words

    def needs_keyboard(self) -> bool:
        """Whether the on-screen keyboard is worth its room, which otherwise goes to the answers."""
        sheet = self._solve.sheet
        is_starting = not sheet.lines and not self._solve.nudging
        return is_starting or sheet.waiting or self._keyboard_turn == sheet.turn

    def _bring_keyboard(self) -> None:
        self._keyboard_turn = self._solve.sheet.turn
        self._solve.refresh()
        self._app.cue("reveal", "drafts")

    def _press(self, key: str) -> None:
        solve, typed = self._solve, self._solve.sheet.draft[0]
        if key == "enter":
            self._add_guess()
        else:
            word = typed[:-1] if key == "backspace" else solve.dictionary.letters_in(typed + key)
            self._type(solve.sheet, word[: solve.sheet.length])
        self._leave_tiles()  # Digits will be meant for the new word, from its first tile.
        if key == "enter":
            self._app.cue("reveal", "below-sheet", "drafts", "headline")
        elif len(typed) in (0, solve.sheet.length - 1):
            self._app.cue("reveal", "drafts", "below-sheet")

    def _fill(self, word: str) -> None:
        """Type a whole word afresh, without the colours of the one that it replaces."""
        self._type(self._solve.sheet.with_word(""), word, _("{word} is in the row.", word=word))
        self._keyboard_turn = None
        self._app.cue("focus-in-place", "sheet")  # Enter adds it, and digits run along it.
        self._app.cue("reveal", "drafts", "below-sheet")

    def _type(self, sheet: Sheet, word: str, spoken: str = "") -> None:
        """Respell the draft. It gets its automatic colours, unless they would give a word away."""
        solve, self._digits_typed = self._solve, 0
        is_newly_whole = word != sheet.draft[0] and len(word) == sheet.length
        sheet = sheet.with_word(word)
        if is_newly_whole and not (solve.nudging or sheet.waiting):
            for board in sheet.open_boards():
                clue = automatic_clue(word, solve.answer(board), sheet.boards)
                if clue:
                    sheet = sheet.with_clue(sheet.turn, board, clue)
        if not sheet.is_finished():
            solve.change(sheet, spoken=spoken)

    def _add_guess(self) -> None:
        solve = self._solve
        if solve.sheet.is_finished():
            raise BadInput(_("This puzzle is solved. Start over for a new one."))
        solve.history.add_draft()
        self._keyboard_turn = None
        solve.refresh()
        solve.select_what_matters()

    # Colours

    def _tap_tile(self, row: int, board: Board, at: int) -> None:
        """Step a tile's colour. One of the draft's that has no letter asks for the keyboard."""
        sheet = self._solve.sheet
        self._focus((row, board, at))  # Safari does not focus a button that is clicked.
        if row == DRAFT and at >= len(sheet.draft[0]) and not sheet.waiting:
            self._bring_keyboard()
        else:
            self._colour(row, board, at, None)

    def _colour_by_key(self, tile: tuple[int, int, int] | None, colour: str | None) -> bool:
        """With no tile in focus, digits run along the draft and Space takes its last letter."""
        word, clues = self._solve.sheet.draft
        boards = [board for board, clue in enumerate(clues) if clue != SKIPPED]
        if tile:
            self._colour(tile[0], tile[1], tile[2], colour)
        elif word and boards and colour:
            lap, at = divmod(self._digits_typed, len(word))
            self._colour(DRAFT, boards[lap % len(boards)], at, colour)
            self._digits_typed += 1
            self._solve.spoken = COLOUR_NAMES[colour]
        elif word:
            self._colour(DRAFT, self._solve.selected, len(word) - 1, None)
        return bool(tile or word)

    def _colour(self, row: int, board: Board, at: int, colour: str | None) -> None:
        """Give a tile a colour, or with None, its next."""
        sheet = self._solve.sheet
        word, clues = sheet.line(self._row(row))
        if clues[board] != SKIPPED and (at < len(word) or sheet.waiting):
            colour = colour or COLOURS[(COLOURS.index(clues[board][at]) + 1) % len(COLOURS)]
            self._mend(sheet.with_colour(self._row(row), board, at, colour))

    def _toggle_solved(self, row: int, board: Board) -> None:
        """Turn a line all green on a board, or back to the colours that it had."""
        solve, sheet, row = self._solve, self._solve.sheet, self._row(row)
        word, clues = sheet.line(row)
        if len(word) < sheet.length and not sheet.waiting:
            raise BadInput(_("Type the guess first."))
        clue = sheet.all_green
        if clues[board] == clue:
            clue = solve.history.earlier_clue(row, board) or sheet.all_gray
        self._mend(sheet.with_clue(row, board, clue))

    def _mend(self, edited: Sheet) -> None:
        """Make an edit, and take back any automatic colours that rested on what it changed."""
        solve = self._solve
        sheet = without_stale_colours(solve.sheet, edited, solve.odds)
        word = capitals(sheet.draft[0])
        remark = _("{word} was coloured from the old clues. Colour it again.", word=word)
        solve.change(sheet, "" if sheet is edited else remark)

    # Rows and boards

    def _row(self, row: int) -> int:
        return self._solve.sheet.turn if row == DRAFT else row

    def _remove_row(self, row: int) -> None:
        """Remove a row, or clear the one that is being typed."""
        sheet = self._solve.sheet
        if row == DRAFT and not sheet.waiting:
            self._type(sheet, "")
        else:
            self._mend(sheet.without_row(self._row(row)))

    def _undo(self) -> None:
        self._solve.history.undo()
        self._solve.refresh()

    def _redo(self) -> None:
        self._solve.history.redo()
        self._solve.refresh()

    def _start_over(self) -> None:
        self._solve.replace(sheet_of([], self._solve.sheet.length, self._solve.sheet.boards))
        self._app.cue("reveal", "top")

    def _set_boards(self, count: str) -> None:
        sheet = self._solve.sheet
        adds_gray_rows = sheet.rows and int(count) > sheet.boards
        remark = _("Earlier rows start gray on the new boards. Pick each to colour it.")
        self._solve.change(sheet.with_boards(int(count)), remark if adds_gray_rows else "")

    # The cursor: the one tile that Tab stops at, which the arrow keys move

    def lines(self) -> list[tuple[int, int]]:
        """The row and board of each line on the screen: the selected board's, and every draft."""
        sheet, board = self._solve.sheet, self._solve.selected
        rows = [(row, board) for row in range(len(sheet.lines))]
        drafts = [] if sheet.is_finished() else [(DRAFT, each) for each in range(sheet.boards)]
        return rows[: sheet.turn] + drafts + rows[sheet.turn + 1 :]

    def has_tiles(self, row: int, board: Board) -> bool:
        """False for a line on a board that an earlier guess solved."""
        return self._solve.sheet.line(self._row(row))[1][board] != SKIPPED

    def cursor(self) -> tuple[int, int, int] | None:
        """Where it was moved to, or else the first tile of the draft or of the last row."""
        lines = [line for line in self.lines() if self.has_tiles(*line)]
        if self.moved_to and self.moved_to[:2] in lines:
            return self.moved_to
        homes = [line for line in lines if line[0] == DRAFT] or lines[-1:]
        return (homes[0][0], homes[0][1], 0) if homes else None

    def _move(self, key: str, tile: tuple[int, int, int] | None) -> bool:
        """Follow an arrow key. From outside the sheet, it goes to the draft."""
        length = self._solve.sheet.length
        step = {"arrowleft": -1, "arrowright": 1, "arrowup": -length, "arrowdown": length}.get(key)
        if not step:
            return False
        lines, self.moved_to = [line for line in self.lines() if self.has_tiles(*line)], tile
        if tile:
            line, at = divmod(lines.index(tile[:2]) * length + tile[2] + step, length)
            if 0 <= line < len(lines):
                self.moved_to = (lines[line][0], lines[line][1], at)
        self._focus(self.cursor())
        return bool(lines)

    def _focus(self, tile: tuple[int, int, int] | None) -> None:
        self.moved_to = tile
        if tile:
            self._app.cue("focus", tile_part(*tile))

    def _leave_tiles(self) -> None:
        self.moved_to = None
        self._app.cue("blur", "sheet")

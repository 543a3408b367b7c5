"""A finished game as a few lines for a chat. They never hold a letter of any word."""

from __future__ import annotations

from math import ceil

from polydle.game.difficulty import NAMES
from polydle.game.game import Game
from polydle.game.puzzle import Puzzle
from polydle.game.result import Result
from polydle.game.rules import CLUE, STRIKE
from polydle.i18n import _, ngettext
from polydle.words.catalogue import DEFAULT, IDS, listing_of
from polydle.words.nouns import Clue, Turn
from polydle.words.phrases import clock_text

_SQUARES = {"b": "⬜", "y": "🟨", "g": "🟩"}
_KEYCAP = "\ufe0f\u20e3"
_MOST_ROWS = 8
_MOST_BOARDS = 32
_MOST_SQUARES = 40
_A_LINE = 10
"""How many squares of a strip go on one line."""


def outcome(game: Game, result: Result) -> str:
    """The score in a line, such as "8/9 guesses, on target · 1:12"."""
    rules, boards = game.rules, len(game.answers)
    guesses = ngettext("{count} guess", "{count} guesses", result.guesses)
    score = game.puzzle.score_text(result)
    if not result.won:
        parts = [_("{solved} of {boards} solved", solved=len(game.solved), boards=boards), score]
    elif rules.target(boards):
        parts = [_against_target(result.guesses, rules.target(boards))]
    else:
        parts = [score]
    parts.append(guesses if rules.timed else clock_text(result.seconds))
    if game.difficulty:
        parts.append(NAMES[game.difficulty])
    if result.hints:
        # Translators: the player took a hint, or several.
        parts.append(_("hinted ×{times}", times=result.hints) if result.hints > 1 else _("hinted"))
    return " · ".join(parts)


def _against_target(guesses: int, target: int) -> str:
    if guesses <= target:
        return _("{guesses}/{target} guesses, on target", guesses=guesses, target=target)
    return _(
        "{guesses}/{target} guesses, {over} over target",
        guesses=guesses,
        target=target,
        over=guesses - target,
    )


def dictionary_title(puzzle: Puzzle) -> str:
    """The title of a puzzle's dictionary, or "" if that is the default or the player's own."""
    id = puzzle.dictionary
    return listing_of(id).title if id in IDS and id != DEFAULT else ""


def occasion(puzzle: Puzzle) -> str:
    """A puzzle's date or kind, and its `dictionary_title` if it has one."""
    return " · ".join(filter(None, [puzzle.occasion(), dictionary_title(puzzle)]))


def heading(puzzle: Puzzle) -> str:
    return f"Polydle {puzzle.title()} · {occasion(puzzle)}"


def share_text(game: Game, result: Result, link: str) -> str:
    """The whole message: a heading, the outcome, a picture in emoji, and the link."""
    return "\n".join([heading(game.puzzle), outcome(game, result)] + _picture(game) + [link])


def squares(clue: Clue) -> str:
    """A clue as a row of coloured squares."""
    return "".join([_SQUARES[colour] for colour in clue])


def _picture(game: Game) -> list[str]:
    """The game in emoji: one board's grid, the turn that solved each of a few, or else a strip."""
    boards, turns = len(game.answers), len(game.moves)
    if boards == 1 and turns <= _MOST_ROWS:
        return [
            squares(game.clue(0, turn)) or _square(game, [turn], set()) * game.dictionary.length
            for turn in range(turns)
        ]
    return _turns_solved(game) if boards <= _MOST_BOARDS and turns < 100 else _strip(game)


def _turns_solved(game: Game) -> list[str]:
    """Lines of keycap numbers: the turn that solved each board, or red squares if none did."""
    numbers = [game.solved_on[board] + 1 for board in game.solved]
    two_digits = max([0] + numbers) > 10  # There is a keycap for 10, but for nothing higher.
    cells = []
    for board in range(len(game.answers)):
        number = game.solved_on[board] + 1
        if not game.is_solved(board):
            cells.append("🟥🟥" if two_digits else "🟥")
        elif number == 10 and not two_digits:
            cells.append("🔟")
        else:
            digits = f"{number:02d}" if two_digits else str(number)
            cells.append("".join([digit + _KEYCAP for digit in digits]))
    across = 2 if len(cells) <= 4 else 4
    gap = " " if two_digits else ""
    return [gap.join(cells[at : at + across]) for at in range(0, len(cells), across)]


def _strip(game: Game) -> list[str]:
    """Lines with a square for each guess, or for each stretch of guesses in a long game."""
    turns = range(len(game.moves))
    solving = {game.solved_on[board] for board in game.solved}
    stretch = max(1, ceil(len(turns) / _MOST_SQUARES))
    squares = [_square(game, list(turns[at : at + stretch]), solving) for at in turns[::stretch]]
    lines = ["".join(squares[at : at + _A_LINE]) for at in range(0, len(squares), _A_LINE)]
    if stretch > 1:
        lines.append(ngettext("{count} guess a square", "{count} guesses a square", stretch))
    return lines


def _square(game: Game, turns: list[Turn], solving: set[Turn]) -> str:
    """One square for some turns. `solving` holds every turn that solved a board.

    It is red for any strike, green if all solved a board, yellow if some did, white if they only
    gave clues, and black if they gave none.
    """
    verdicts = [game.verdicts[turn] for turn in turns]
    solved = [turn in solving for turn in turns]
    if STRIKE in verdicts:
        return "🟥"
    if any(solved):
        return "🟩" if all(solved) else "🟨"
    return "⬜" if CLUE in verdicts else "⬛"

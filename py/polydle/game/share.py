"""A finished game as a few lines for a chat. They never hold a letter of any word."""

from __future__ import annotations

from polydle.game.difficulty import NAMES
from polydle.game.game import Game
from polydle.game.result import Result
from polydle.game.rules import CLUE, STRIKE
from polydle.words.catalogue import DEFAULT, IDS, listing_of
from polydle.words.phrases import clock_text, counted

_SQUARES = {"b": "⬜", "y": "🟨", "g": "🟩"}
_KEYCAP = "\ufe0f\u20e3"
_MOST_ROWS = 8
_MOST_BOARDS = 32
_MOST_SQUARES = 40
_A_LINE = 10


def outcome(game: Game, result: Result) -> str:
    """The score in a line, such as "8 guesses (target 9) · 1:12"."""
    rules, boards = game.rules, len(game.answers)
    guesses = counted(result.guesses, "guess", "guesses")
    parts = [game.puzzle.wording.score_text(rules.score(result))]
    if rules.target(boards) and result.won:
        parts[0] += f" (target {rules.target(boards):,})"
    if not result.won:
        parts.insert(0, f"{len(game.solved):,} of {boards:,} solved")
    parts.append(guesses if rules.timed else clock_text(result.seconds))
    if game.difficulty:
        parts.append(NAMES[game.difficulty])
    if result.hints:
        parts.append(f"hinted ×{result.hints}" if result.hints > 1 else "hinted")
    return " · ".join(parts)


def share_text(game: Game, result: Result, link: str) -> str:
    heading = f"Polydle {game.puzzle.title()} · {game.puzzle.occasion()}"
    if game.dictionary.id in IDS and game.dictionary.id != DEFAULT:
        heading += " · " + listing_of(game.dictionary.id).title
    return "\n".join([heading, outcome(game, result)] + _picture(game) + [link])


def squares(clue: str) -> str:
    return "".join([_SQUARES[colour] for colour in clue])


def _picture(game: Game) -> list[str]:
    """One board as its grid, a few as the turn that solved each, and many as a strip of turns."""
    boards, turns = len(game.answers), len(game.moves)
    if boards == 1 and turns <= _MOST_ROWS:
        return [
            squares(game.clue(0, turn)) or _square(game, [turn], set()) * game.dictionary.length
            for turn in range(turns)
        ]
    return _turns_solved(game) if boards <= _MOST_BOARDS and turns < 100 else _strip(game)


def _turns_solved(game: Game) -> list[str]:
    numbers = [game.solved_on[board] + 1 for board in game.solved]
    wide = max([0] + numbers) > 10
    cells = []
    for board in range(len(game.answers)):
        number = game.solved_on[board] + 1
        if not game.is_solved(board):
            cells.append("🟥🟥" if wide else "🟥")
        elif number == 10 and not wide:
            cells.append("🔟")
        else:
            cells.append("".join([d + _KEYCAP for d in (f"{number:02d}" if wide else str(number))]))
    across = 2 if len(cells) <= 4 else 4
    return [(" " * wide).join(cells[at : at + across]) for at in range(0, len(cells), across)]


def _strip(game: Game) -> list[str]:
    """A square for each guess, or for each stretch of them in a long game."""
    turns = range(len(game.moves))
    solving = {game.solved_on[board] for board in game.solved}
    stretch = -(-len(turns) // _MOST_SQUARES) or 1
    squares = [_square(game, list(turns[at : at + stretch]), solving) for at in turns[::stretch]]
    lines = ["".join(squares[at : at + _A_LINE]) for at in range(0, len(squares), _A_LINE)]
    return lines + [f"{stretch} guesses a square"] * (stretch > 1)


def _square(game: Game, turns: list[int], solving: set[int]) -> str:
    verdicts = [game.verdicts[turn] for turn in turns]
    solved = [turn in solving for turn in turns]
    if STRIKE in verdicts:
        return "🟥"
    if any(solved):
        return "🟩" if all(solved) else "🟨"
    return "⬜" if CLUE in verdicts else "⬛"

"""A finished game as a few lines for a chat. They never hold a letter of any word."""

from __future__ import annotations

from polydle.game.game import Game
from polydle.game.modes import CLUE, STRIKE
from polydle.game.stats import Result
from polydle.words.phrases import clock_text, counted

_SQUARES = {"b": "⬜", "y": "🟨", "g": "🟩"}
_MOST_ROWS = 8
_MOST_SQUARES = 40
_A_LINE = 10


def headline(game: Game, result: Result) -> str:
    if not result.won:
        return "Three strikes."
    target = game.mode.target(len(game.answers))
    if game.mode.strike_limit and not result.strikes:
        return "Perfect!"
    if result.guesses <= target:
        spare = target - result.guesses
        return f"Solved, with {spare:,} to spare!" if spare else "Solved, right on target!"
    return "Solved!"


def outcome(game: Game, result: Result) -> str:
    """The score in a line, such as "8 guesses (target 9) · 1:12"."""
    mode, boards = game.mode, len(game.answers)
    guesses = counted(result.guesses, "guess", "guesses")
    parts = [mode.score_text(result.score(mode))]
    if mode.target(boards):
        parts[0] += f" (target {mode.target(boards):,})"
    if not result.won:
        parts.insert(0, f"{len(game.solved):,} of {boards:,} solved")
    parts.append(guesses if mode.timed else clock_text(result.seconds))
    if result.hints:
        parts.append(f"hinted ({counted(result.hints, 'hint')})")
    return " · ".join(parts)


def share_text(game: Game, result: Result, link: str) -> str:
    heading = f"Polydle {game.puzzle.title()} · {game.puzzle.occasion()}"
    return "\n".join([heading, outcome(game, result)] + _picture(game) + [link])


def _picture(game: Game) -> list[str]:
    """One short board as its grid; any other game as a square a guess, or a stretch of them."""
    turns = range(len(game.moves))
    if len(game.answers) == 1 and len(turns) <= _MOST_ROWS:
        return [
            "".join(_SQUARES[colour] for colour in game.clue(0, turn))
            or _square(game, [turn], set()) * game.dictionary.length
            for turn in turns
        ]
    solving = {game.solved_on[board] for board in game.solved}
    stretch = -(-len(turns) // _MOST_SQUARES)
    squares = [_square(game, list(turns[at : at + stretch]), solving) for at in turns[::stretch]]
    return ["".join(squares[at : at + _A_LINE]) for at in range(0, len(squares), _A_LINE)]


def _square(game: Game, turns: list[int], solving: set[int]) -> str:
    verdicts = [game.verdicts[turn] for turn in turns]
    solved = [turn in solving for turn in turns]
    if STRIKE in verdicts:
        return "🟥"
    if any(solved):
        return "🟩" if all(solved) else "🟨"
    return "⬜" if CLUE in verdicts else "⬛"

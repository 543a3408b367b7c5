"""What there is to review: a finished game, or a sheet."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.links import Link, puzzle_link
from polydle.app.openings import opening
from polydle.app.sheet_links import read_options, read_sheet, sheet_link
from polydle.game.game import Game
from polydle.game.rules import CLUE
from polydle.saves.data import PlayerData
from polydle.words.clues import SKIPPED
from polydle.words.errors import BadInput

if TYPE_CHECKING:
    from polydle.protocol import ReviewRequest


class Subject:
    """`rows` are each guess with its verdict and, if there is only one board, its clue."""

    def __init__(
        self, title: str, link: str, request: ReviewRequest, rows: list[tuple[str, str, str]]
    ) -> None:
        self.title = title
        self.link = link
        self.request = request
        self.rows = rows
        self.is_game = "answers" in request
        self.numbers = list(range(1, request["boards"] + 1))
        """What the player calls each board."""
        self.noun = "common word" if request["pool"] == "game" else "word"


def linked_subject(link: Link, data: PlayerData, today: str) -> Subject:
    """The subject of `#/review/play/…` or `#/review/solve/…`."""
    source, _, link.path = link.path.partition("/")
    if source.lower() != "play":
        return _sheet_subject(link, data)
    puzzle = link.puzzle(today)
    save = data.games.load(puzzle)
    game = save.replay(puzzle, data.dictionary) if save else None
    if game and game.over:
        return game_subject(game)
    result = None if game else data.results.find(puzzle)
    if result:
        raise BadInput(
            f"You finished this {puzzle.title()} ({puzzle.summary(result).lower()}), but only the "
            "latest games keep their moves, so it can no longer be reviewed."
        )
    raise BadInput(f"Finish {puzzle.title()} on this device first, and then it can be reviewed.")


def game_subject(game: Game) -> Subject:
    if not game.moves:
        raise BadInput("That game has no guesses to review.")
    puzzle = game.puzzle
    request: ReviewRequest = {
        "kind": "review",
        "pool": "game",
        "boards": puzzle.boards,
        "answers": game.answers,
        "guesses": game.moves,
        "void": [word for word, verdict in zip(game.moves, game.verdicts) if verdict != CLUE],
        "opener": game.openers,
    }
    rows = [
        (word, game.verdicts[turn], game.clue(0, turn) if puzzle.boards == 1 else "")
        for turn, word in enumerate(game.moves)
    ]
    return Subject(f"{puzzle.title()} · {puzzle.occasion()}", puzzle_link(puzzle), request, rows)


def _sheet_subject(link: Link, data: PlayerData) -> Subject:
    sheet, problem = read_sheet(link.path, link.options, data.dictionary)
    if problem or not sheet.rows:
        raise BadInput(problem or "Add a guess in the solver first, and then it can be reviewed.")
    overrides = read_options(link.options)[0]
    hard = (overrides.get("hard") or data.settings.get("hard")) == "on"
    common = "words" in overrides
    request: ReviewRequest = {
        "kind": "review",
        "pool": "game" if common else "wordle",
        "boards": sheet.boards,
        "rows": sheet.rows,
        "hard": hard,
        "first": [] if common else opening("fewest", hard, sheet.boards)[:1],
    }
    rows = [
        (word, CLUE, clues[0].strip(SKIPPED) if sheet.boards == 1 else "")
        for word, clues in sheet.rows
    ]
    subject = Subject("hard mode" if hard else "", sheet_link(sheet, overrides), request, rows)
    subject.numbers = sheet.numbers
    return subject

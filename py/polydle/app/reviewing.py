"""What there is to review behind a link, and the review's findings in words."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from polydle.app.links import Link, puzzle_link
from polydle.app.openings import opening
from polydle.app.saves import Saves
from polydle.app.settings import Settings
from polydle.app.sheet_links import read_options, read_sheet, sheet_link
from polydle.game.game import PLAYING, Game
from polydle.game.modes import CLUE, OBSCURE, STRIKE
from polydle.words.clues import SKIPPED
from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput
from polydle.words.phrases import counted

if TYPE_CHECKING:
    Json = dict[str, Any]

_NO_CLUES = {STRIKE: "A strike, so no clues.", OBSCURE: "Obscure, so no clues."}


class Subject:
    """A finished game or a sheet. `rows` are each guess with its verdict and first board's clue."""

    def __init__(self, title: str, link: str, request: Json) -> None:
        self.title = title
        self.link = link
        self.request = request
        self.boards: int = request["boards"]
        self.rows: list[tuple[str, str, str]] = []
        self.noun = "common word" if "answers" in request else "word"
        request["kind"] = "review"


def game_subject(link: Link, today: str, saves: Saves, dictionary: Dictionary) -> Subject:
    puzzle = link.puzzle(today)
    save = saves.load(puzzle)
    game = Game(puzzle, save.answers, save.opener, dictionary) if save else None
    if game and save:
        game.play_all(save.moves)
    if game is None or game.status == PLAYING:
        raise BadInput(
            f"Finish {puzzle.title()} on this device first, and then it can be reviewed."
        )
    request = {
        "pool": "game",
        "boards": puzzle.boards,
        "answers": game.answers,
        "guesses": game.moves,
        "void": [word for word, verdict in zip(game.moves, game.verdicts) if verdict != CLUE],
        "opener": game.opener.split(),
    }
    subject = Subject(f"{puzzle.title()} · {puzzle.occasion()}", puzzle_link(puzzle), request)
    for turn, word in enumerate(game.moves):
        subject.rows.append(
            (word, game.verdicts[turn], game.clue(0, turn) if puzzle.boards == 1 else "")
        )
    return subject


def sheet_subject(link: Link, settings: Settings, dictionary: Dictionary) -> Subject:
    sheet, problem = read_sheet(link.path, link.options, dictionary)
    if problem or not sheet.rows:
        raise BadInput(problem or "Add a guess in the solver first, and then it can be reviewed.")
    overrides = read_options(link.options)[0]
    hard = (overrides.get("hard") or settings.get("hard")) == "on"
    request = {"boards": sheet.boards, "rows": sheet.rows, "hard": hard}
    request["first"] = opening("fewest", hard, sheet.boards)[:1]
    subject = Subject("hard mode" if hard else "", sheet_link(sheet, overrides), request)
    subject.rows = [
        (word, CLUE, clues[0].strip(SKIPPED) if sheet.boards == 1 else "")
        for word, clues in sheet.rows
    ]
    return subject


def summary(row: Json, subject: Subject) -> str:
    """How far a guess got, and what the solver would have played."""
    solved = [str(board + 1) for board, _, _, won in row["boards"] if won]
    before = counted(row["before"], subject.noun)
    if solved and subject.boards == 1:
        text = f"Solved it, from {before}."
    else:
        text = f"{before} → {row['after']:,}."
        text += f" Solved board {solved[0]}." if solved else ""
    if "best" not in row:
        return text
    if row["best"] == row["word"]:
        return text + " The solver's own choice."
    return f"{text} The solver would have played {row['best'].upper()}."


def remark(row: Json, verdict: str, subject: Subject) -> str:
    """What the player should notice about a guess, if anything."""
    notes = [_NO_CLUES[verdict]] if verdict in _NO_CLUES else []
    if "missed" in row:
        board, word = row["missed"]
        where = f" on board {board + 1}" if subject.boards > 1 else ""
        notes.append(f"Missed a certain word: only {word.upper()} fitted{where}.")
    if not row.get("fits", True):
        notes.append(
            "It could fit no board." if subject.boards > 1 else "It could not be the answer."
        )
    if any(not after and not won for _, _, after, won in row["boards"]):
        notes.append("No word fits these colours.")
    return " ".join(notes)


def board_by_board(row: Json) -> str:
    return " · ".join(
        [
            f"#{board + 1}: {before:,} → " + ("solved" if won else f"{after:,}")
            for board, before, after, won in row["boards"]
        ]
    )

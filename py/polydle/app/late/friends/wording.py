"""Standings and tables in words. None of it gives away a word of the puzzle."""

from __future__ import annotations

from polydle.app.late.friends.table import YOU, Line, Ranked, Table
from polydle.game.difficulty import NAMES
from polydle.game.game import Game
from polydle.game.puzzle import Puzzle
from polydle.game.standing import Standing
from polydle.i18n import _, all_of, ngettext, number_text

_MOST_NAMED = 3


def score(puzzle: Puzzle, standing: Standing) -> str:
    """Such as "9 guesses" or "3 of 4 solved"."""
    if standing.result.won:
        return puzzle.score_text(standing.result)
    if not standing.solved:
        return _("Not solved")
    return _("{solved} of {boards} solved", solved=standing.solved, boards=puzzle.boards)


def marks(standing: Standing) -> str:
    """Its difficulty and hints, such as "hard mode · 2 hints". It is empty if it had neither."""
    count = standing.result.hints
    hints = ngettext("{count} hint", "{count} hints", count) if count else ""
    return joined(NAMES[standing.difficulty], hints)


def marked_score(puzzle: Puzzle, standing: Standing) -> str:
    return joined(score(puzzle, standing), marks(standing))


def joined(*labels: str) -> str:
    return " · ".join([label for label in labels if label])


def place(line: Ranked) -> str:
    """A line's place, with an equals sign if it is shared."""
    return ("=" if line.is_tied else "") + number_text(line.place)


def spoken_place(line: Ranked) -> str:
    if line.is_tied:
        # Translators: a rank in a table, for a screen reader. {place} is a plain number.
        return _("Tied for place {place}", place=line.place)
    return _("Place {place}", place=line.place)


def pace(ours: Game, theirs: Game, seconds: int) -> str:
    """How far a friend had got by this guess of the player's, or in a race, by this second."""
    if not (seconds if ours.rules.timed else ours.own_moves):
        return ""
    if ours.rules.timed:
        solved = sum([split // 100 <= seconds for split in theirs.splits])
    else:
        solved = sum([turn < len(ours.moves) for turn in theirs.solve_turns])
    if len(ours.answers) == 1:
        # Translators: "they" is one friend, at the same point of their own game.
        return _("They had it by now") if solved else _("They were still looking")
    # Translators: counts of words. "Them" is one friend, at the same point of their own game.
    return _("Solved by now: you {yours}, them {theirs}", yours=len(ours.solved), theirs=solved)


def verdict(table: Table, yours: Line) -> str:
    """How the player did against their friends, as a result's headline."""
    if len(table.friends) == 1:
        return _duel(table, yours, table.friends[0])
    if yours.place == 1:
        return _("You share first place.") if yours.is_tied else _("You win.")
    if yours.is_tied:
        # Translators: a rank among so many players, tied with someone. Both are plain numbers.
        return _("You tie for #{place} of {players}.", place=yours.place, players=len(table.lines))
    return _("You rank #{place} of {players}.", place=yours.place, players=len(table.lines))


def _duel(table: Table, yours: Line, theirs: Line) -> str:
    if yours.is_tied:
        return _("A draw.")
    is_ahead, name, puzzle = yours.place == 1, theirs.label, table.puzzle
    if not (yours.standing.result.won and theirs.standing.result.won):
        return _("You win.") if is_ahead else _("{name} wins.", name=name)
    margin = abs(table.merit(yours)[1] - table.merit(theirs)[1])
    if puzzle.rules.timed:
        time = puzzle.wording.score_text(margin)
        if is_ahead:
            return _("You win by {time}.", time=time)
        return _("{name} wins by {time}.", name=name, time=time)
    if puzzle.rules.strike_limit:
        if is_ahead:
            return ngettext("You win by {count} strike.", "You win by {count} strikes.", margin)
        return ngettext(
            "{name} wins by {count} strike.", "{name} wins by {count} strikes.", margin, name=name
        )
    if is_ahead:
        return ngettext("You win by {count} guess.", "You win by {count} guesses.", margin)
    return ngettext(
        "{name} wins by {count} guess.", "{name} wins by {count} guesses.", margin, name=name
    )


def who_won(table: Table) -> str:
    """A table's outcome as a label, such as "Sam won"."""
    winners = table.winners()
    if len(table.lines) == 1:
        return _("Only {name} played", name=table.lines[0].label)
    if not winners:
        return _("No winner")
    if len(winners) > 1:
        # Translators: those who share first place. One of the names may be "You".
        return _("Tied: {names}", names=all_of([line.label for line in winners]))
    return _("You won") if winners[0].player == YOU else _("{name} won", name=winners[0].label)


def few_names(labels: list[str]) -> str:
    """A list of names. A long one ends with how many more there are: "Al, Bo, Cy +2"."""
    if len(labels) <= _MOST_NAMED:
        return all_of(labels)
    return ", ".join(labels[:_MOST_NAMED]) + " +" + number_text(len(labels) - _MOST_NAMED)

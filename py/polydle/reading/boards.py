"""Turns a game's marks into clues, and lays its rows out on boards.

Both take the whole game to tell: what a digit or a blue square means, which blocks of a share
stand side by side, and where the game was won.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.i18n import N_, _, ngettext
from polydle.reading.lines import UNKNOWN_MARKS, WrittenRow
from polydle.reading.tokens import SQUARES, written_in
from polydle.words.clues import GRAY, GREEN, SKIPPED, YELLOW
from polydle.words.dictionary import Dictionary

if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import TypeVar

    _Result = TypeVar("_Result")
    Steps = Generator[None, None, _Result]
    """Work that yields wherever it may be paused, and then returns its result."""

_USUAL_KEY = dict(zip("KWYGBO" + "bygx-._", "bbygyg" + "bygbbbb"))
_USUAL_BOARDS = (2, 4, 8, 16, 32)
_MIXED_DIGITS = N_(
    "Line {line}, {text}, is unclear: the colours use both 0 and 3. Use 0/1/2 or 1/2/3."
)
# Translators: keep the letters b, y and g, which are the same in every language.
_OPEN_DIGITS = N_(
    "Line {line}, {text}, is unclear: its digits could be 0/1/2 or 1/2/3. "
    "Use b for gray, y for yellow and g for green."
)
_ROWS_OR_BOARDS = N_(
    "Line {line}, {text}, may be several rows or several boards. Put each guess on its own line."
)
_OTHER_BOARDS = N_("Line {line}, {text}, has a different number of boards from the first row.")
_UNSOLVED_BLOCK = N_("Line {line}, {text}, ends a block of boards before they are solved.")
SECOND_GAME = _("There is a second game in that text. Only the first was read.")
_SUTOM = _("Red was read as green, the circle as yellow and blue as gray, as in Sutom.")


def colour(rows: list[WrittenRow], dictionary: Dictionary, remarks: list[str]) -> Steps[None]:
    """Rewrites each row's marks in `b`, `y` and `g`."""
    first_use: dict[str, WrittenRow] = {}
    for row in rows:
        yield
        for mark in "".join(row.clues()):
            first_use.setdefault(mark, row)
        if row.clues() in (["G" * dictionary.length], ["O" * dictionary.length]):
            break  # The next game's squares may mean something else.
    key = _USUAL_KEY.copy()
    key.update(_digit_key(first_use))
    key.update((yield from _square_key(rows, "".join(first_use), dictionary, remarks)))
    for mark in "RC":
        if mark in first_use and mark not in key:
            raise first_use[mark].line.fault(UNKNOWN_MARKS)
    for row in rows:
        yield
        row.marks = [marks if marks == SKIPPED else _clue(marks, key) for marks in row.marks]


def _clue(marks: str, key: dict[str, str]) -> str:
    return "".join([key.get(mark, GRAY) for mark in marks])


def _digit_key(first_use: dict[str, WrittenRow]) -> dict[str, str]:
    """Digits count from 0 or from 1, which only a 0 or a 3 can show."""
    used = sorted([(first_use[d].line.number, d) for d in "0123" if d in first_use])
    telling = [digit for _line, digit in used if digit in "03"]
    if len(telling) == 2:
        raise first_use[telling[1]].line.fault(_MIXED_DIGITS)
    if used and not telling:
        raise first_use[used[0][1]].line.fault(_OPEN_DIGITS)
    return dict(zip("012" if "0" in telling else "123", "byg"))


def _square_key(
    rows: list[WrittenRow], used: str, dictionary: Dictionary, remarks: list[str]
) -> Steps[dict[str, str]]:
    """Wordle's high contrast has orange for green and blue for yellow. Other games differ."""
    if written_in(used, "RCB") and used != "B":
        remarks.append(_SUTOM)
        return {"R": GREEN, "C": YELLOW, "B": GRAY}
    is_won = any(row.clues() == ["O" * dictionary.length] for row in rows)
    ends_in_blue = "B" * dictionary.length in rows[-1].marks and "G" not in used and not is_won
    if ends_in_blue and not (yield from _is_an_anagram(rows, dictionary)):
        remarks.append(_("This grid ends in blue, so blue was read as green and orange as yellow."))
        return {"B": GREEN, "O": YELLOW}
    if "G" in used and "O" in used and "Y" not in used and "B" not in used:
        remarks.append(_("This grid has green too, so orange was read as yellow."))
        return {"O": YELLOW}
    return {}


def _is_an_anagram(rows: list[WrittenRow], dictionary: Dictionary) -> Steps[bool]:
    """Whether the words show that a last row of blue is five yellows after all."""
    fitting = dictionary.everything
    for row in rows:
        yield
        if not (fitting and row.words and row.style == SQUARES and len(row.clues()) == 1):
            return False
        fitting &= dictionary.fitting(row.word(), _clue(row.clues()[0], _USUAL_KEY))
    return bool(fitting)


def laid_out(rows: list[WrittenRow], length: int, remarks: list[str]) -> Steps[list[WrittenRow]]:
    """The first game, with a clue or a dash for every board."""
    # No board is won twice, so two lines that both end in green are two games.
    is_one_line = len(rows) == 1 or all(row.marks[-1] == GREEN * length for row in rows[:2])
    if is_one_line and not (rows[0].words or rows[0].is_exact):
        rows = _unflattened(rows[0], length, remarks) + rows[1:]
    blocks = []
    for block in _blocks(rows):
        blocks.append((yield from _until_solved(block, length)))
    game = yield from _side_by_side(blocks, length)
    unspaced = [row for row in game if row.is_split and not row.words]
    if unspaced:
        remarks.append(_("Those colours have no spaces, so they may be a game of longer words."))
    for row in unspaced:
        row.is_doubtful = True
    if sum([len(block) for block in blocks]) < len(rows):
        remarks.append(SECOND_GAME)
    return game


def is_solved(rows: list[WrittenRow], length: int) -> bool:
    return all(clue in (GREEN * length, SKIPPED) for clue in rows[-1].marks)


def _unflattened(row: WrittenRow, length: int, remarks: list[str]) -> list[WrittenRow]:
    """One line of several clues is a guess on many boards, or a grid that lost its line breaks."""
    clues = row.clues()
    if len(clues) == 1:
        return [row]
    goes_on = GREEN * length in clues[:-1]
    is_won = clues[-1] == GREEN * length and not goes_on
    if not row.is_split and len(clues) in _USUAL_BOARDS and not is_won:
        remarks.append(
            ngettext(
                "That line was read as one guess on {count} board.",
                "That line was read as one guess on {count} boards.",
                len(clues),
            )
        )
        row.is_doubtful = True
        return [row]
    if goes_on:
        raise row.line.fault(_ROWS_OR_BOARDS)
    remarks.append(
        ngettext(
            "That line was read as {count} row that had lost its line break.",
            "That line was read as {count} rows that had lost their line breaks.",
            len(clues),
        )
    )
    rows = [WrittenRow(row.line, [clue], []) for clue in clues]
    for each in rows:
        each.is_split = row.is_split and len(clues) == 2  # No game has words thrice as long.
    return rows


def _blocks(rows: list[WrittenRow]) -> list[list[WrittenRow]]:
    """Quordle shares its boards two at a time, with a blank line before the next two."""
    if len(rows) < 3 or len(rows[0].clues()) < 2 or rows[0].style != SQUARES:
        return [rows]
    gaps = [after.line.number - row.line.number for row, after in zip(rows, rows[1:])]
    usual = min(gaps)
    blocks = [rows[:1]]
    for gap, row in zip(gaps, rows[1:]):
        if gap > usual and row.word() == rows[0].word():
            blocks.append([])
        blocks[-1].append(row)
    return blocks


def _until_solved(rows: list[WrittenRow], length: int) -> Steps[list[WrittenRow]]:
    first = rows[0]
    solved = [False] * len(first.marks if first.is_exact else first.clues())
    for count, row in enumerate(rows, 1):
        yield
        clues = _by_board(row, solved)
        if len(clues) != len(solved):
            raise row.line.fault(_OTHER_BOARDS)
        padding = GRAY * length if row.style == SQUARES else ""
        row.marks = [
            SKIPPED if done and clue == padding else clue for clue, done in zip(clues, solved)
        ]
        solved = [done or clue in (GREEN * length, SKIPPED) for clue, done in zip(clues, solved)]
        if all(solved):
            return rows[:count]
    return rows


def _by_board(row: WrittenRow, solved: list[bool]) -> list[str]:
    """A board that an earlier row solved may have a dash, or nothing. Other dashes are dropped."""
    clues = row.clues()
    if row.is_exact:
        return row.marks
    if len(clues) == solved.count(False):
        return [SKIPPED if done else clues.pop(0) for done in solved]
    dashed = row.marks[-len(solved) :]
    fits = all(done or clue != SKIPPED for clue, done in zip(dashed, solved))
    return dashed if fits and len(dashed) - dashed.count(SKIPPED) == len(clues) else clues


def _side_by_side(blocks: list[list[WrittenRow]], length: int) -> Steps[list[WrittenRow]]:
    tallest = max(blocks, key=len)
    joined: list[list[str]] = [[] for _row in tallest]
    for block in blocks:
        if len(block) < len(tallest) and not is_solved(block, length):
            raise block[-1].line.fault(_UNSOLVED_BLOCK)
        for at, marks in enumerate(joined):
            yield
            marks += block[at].marks if at < len(block) else [SKIPPED] * len(block[0].marks)
    for row, marks in zip(tallest, joined):
        row.marks = marks
    return tallest

"""Lays rows out on boards: a share's blocks, its padding, and line breaks that were lost."""

from __future__ import annotations

from polydle.reading.finds import Find
from polydle.words.clues import GRAY, GREEN, SKIPPED

_USUAL_BOARDS = (2, 4, 8, 16, 32)


def lay_out(finds: list[Find], length: int, remarks: list[str]) -> tuple[list[Find], bool]:
    """The first game, with a clue or a dash for every board, and whether rows were left over."""
    # No board is won twice, so two lines that both end in green are two games.
    wins = [find.marks[-1] == GREEN * length for find in finds[:2]]
    if (len(finds) == 1 or all(wins)) and not (finds[0].words or finds[0].exact):
        finds = _unflattened(finds[0], length, remarks) + finds[1:]
    blocks = [_until_solved(block, length) for block in _blocks(finds)]
    return _side_by_side(blocks, length), sum([len(block) for block in blocks]) < len(finds)


def is_solved(finds: list[Find], length: int) -> bool:
    return all(clue in (GREEN * length, SKIPPED) for clue in finds[-1].marks)


def _unflattened(find: Find, length: int, remarks: list[str]) -> list[Find]:
    """One line of several clues is a guess on many boards, or a grid that lost its line breaks."""
    clues = find.clues()
    if len(clues) == 1:
        return [find]
    goes_on = GREEN * length in clues[:-1]
    won = clues[-1] == GREEN * length and not goes_on
    spaced = not any(run[0].isupper() and len(run) > length for run in find.line.plain.split())
    if spaced and len(clues) in _USUAL_BOARDS and not won:
        remarks.append(f"That line was read as one guess on {len(clues)} boards.")
        find.doubtful = True
        return [find]
    if goes_on:
        raise find.line.fault("may be several rows or several boards. Put each guess on a line")
    remarks.append(f"That line was read as {len(clues)} rows that had lost their line breaks.")
    return [Find(find.line, [clue], []) for clue in clues]


def _blocks(finds: list[Find]) -> list[list[Find]]:
    """Quordle shares its boards two at a time, with a blank line before the next two."""
    if len(finds) < 3 or len(finds[0].clues()) < 2 or not finds[0].squares:
        return [finds]
    gaps = [after.line.number - find.line.number for find, after in zip(finds, finds[1:])]
    usual = min(gaps)
    blocks = [finds[:1]]
    for gap, find in zip(gaps, finds[1:]):
        if gap > usual and find.word() == finds[0].word():
            blocks.append([])
        blocks[-1].append(find)
    return blocks


def _until_solved(finds: list[Find], length: int) -> list[Find]:
    first = finds[0]
    solved = [False] * len(first.marks if first.exact else first.clues())
    for count, find in enumerate(finds, 1):
        clues = _by_board(find, solved)
        if len(clues) != len(solved):
            raise find.line.fault(f"has a different number of boards from line {first.line.number}")
        padding = GRAY * length if find.squares else ""
        find.marks = [
            SKIPPED if done and clue == padding else clue for clue, done in zip(clues, solved)
        ]
        solved = [done or clue in (GREEN * length, SKIPPED) for clue, done in zip(clues, solved)]
        if all(solved):
            return finds[:count]
    return finds


def _by_board(find: Find, solved: list[bool]) -> list[str]:
    """A board that an earlier row solved may have a dash, or nothing. Other dashes are dropped."""
    clues = find.clues()
    if find.exact:
        return find.marks
    if len(clues) == solved.count(False):
        return [SKIPPED if done else clues.pop(0) for done in solved]
    dashed = find.marks[-len(solved) :]
    fits = all(done or clue != SKIPPED for clue, done in zip(dashed, solved))
    return dashed if fits and len(dashed) - dashed.count(SKIPPED) == len(clues) else clues


def _side_by_side(blocks: list[list[Find]], length: int) -> list[Find]:
    tallest = max(blocks, key=len)
    for block in blocks:
        if len(block) < len(tallest) and not is_solved(block, length):
            raise block[-1].line.fault("ends a block of boards early, before they are solved")
    rows: list[list[str]] = [[] for _ in tallest]
    for block in blocks:
        for at, row in enumerate(rows):
            row += block[at].marks if at < len(block) else [SKIPPED] * len(block[0].marks)
    for find, row in zip(tallest, rows):
        find.marks = row
    return tallest

"""What pasted rows do to a sheet. One row joins it, and more replace it."""

from polydle.solver.sheet import Line, Sheet, sheet_of
from polydle.words.phrases import capitals, counted


def merged(sheet: Sheet, rows: tuple[Line, ...]) -> tuple[Sheet, str]:
    """The sheet after a paste, and a sentence that says what happened."""
    if len(rows) == 1 and len(rows[0][1]) == sheet.boards:
        joined = _joined(sheet, rows[0])
        if joined:
            return joined
    return replaced(sheet, rows)


def replaced(sheet: Sheet, rows: tuple[Line, ...]) -> tuple[Sheet, str]:
    """As `merged`, but always in place of the sheet. Rows with the same colours keep its words."""
    ours = sheet.lines
    if [clues for _, clues in rows[: len(ours)]] == [clues for _, clues in ours]:
        kept = [(word or ours[at][0], clues) for at, (word, clues) in enumerate(rows[: len(ours)])]
        rows = tuple(kept) + rows[len(ours) :]
    new = sheet_of(rows, sheet.length)
    if new.boards == sheet.boards:
        new = new.with_numbers(sheet.numbers)
    read = counted(len(rows), "row") + (f" on {new.boards} boards" if new.boards > 1 else "")
    if all(line in rows for line in ours):
        return new, f"Read {read}."
    return new, f"Read {read}, in place of your {counted(len(ours), 'row')}."


def _joined(sheet: Sheet, row: Line) -> tuple[Sheet, str] | None:
    """The sheet with one more row, or None if it is finished and lacks the row's word."""
    (word, clues), lines = row, sheet.lines
    played = [played for played, _ in lines]
    if word and word in played:
        at = played.index(word)
        if lines[at][1] == clues:
            return sheet, f"{capitals(word)} is already row {at + 1}, with those colours."
        recoloured = sheet.with_lines(lines[:at] + (row,) + lines[at + 1 :])
        return recoloured, f"Recoloured row {at + 1}, {capitals(word)}."
    if sheet.is_finished():
        return None
    at = sheet.turn if word else len(lines)
    new = sheet_of(lines[:at] + (row,) + lines[at + 1 :], sheet.length)
    new = new.with_numbers(sheet.numbers).with_copied(sheet.copied if word else len(new.lines))
    new = new if sheet.draft[0] == word else new.with_word(sheet.draft[0])
    return new, f"Added {capitals(word) or 'the colours'} as row {at + 1}."

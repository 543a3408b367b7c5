"""What pasted rows do to a sheet. One row joins it, and more replace it."""

from polydle.i18n import _, ngettext
from polydle.solver.sheet import Line, Sheet, sheet_of
from polydle.words.phrases import capitals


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
    if [clues for _word, clues in rows[: len(ours)]] == [clues for _word, clues in ours]:
        kept = [(word or ours[at][0], clues) for at, (word, clues) in enumerate(rows[: len(ours)])]
        rows = tuple(kept) + rows[len(ours) :]
    new = sheet_of(rows, sheet.length)
    if new.boards == sheet.boards:
        new = new.with_numbers(sheet.numbers)
    read = ngettext("Read {count} row.", "Read {count} rows.", len(rows))
    if new.boards > 1:
        # Translators: there are always two boards or more.
        read = ngettext(
            "Read {count} row on {boards} boards.",
            "Read {count} rows on {boards} boards.",
            len(rows),
            boards=new.boards,
        )
    if all(line in rows for line in ours):
        return new, read
    lost = ngettext("Your {count} row was replaced.", "Your {count} rows were replaced.", len(ours))
    return new, f"{read} {lost}"


def _joined(sheet: Sheet, row: Line) -> tuple[Sheet, str] | None:
    """The sheet with one more row, or None if it is finished and lacks the row's word."""
    (word, clues), lines = row, sheet.lines
    played = [played for played, _clues in lines]
    if word and word in played:
        at = played.index(word)
        if lines[at][1] == clues:
            return sheet, _(
                "{word} is already row {row}, with those colours.", word=capitals(word), row=at + 1
            )
        recoloured = sheet.with_lines(lines[:at] + (row,) + lines[at + 1 :])
        return recoloured, _("Recoloured row {row}, {word}.", row=at + 1, word=capitals(word))
    if sheet.is_finished():
        return None
    at = sheet.turn if word else len(lines)
    new = sheet_of(lines[:at] + (row,) + lines[at + 1 :], sheet.length)
    new = new.with_numbers(sheet.numbers).with_copied(sheet.copied if word else len(new.lines))
    new = new if sheet.draft[0] == word else new.with_word(sheet.draft[0])
    if word:
        return new, _("Added {word} as row {row}.", word=capitals(word), row=at + 1)
    return new, _("Added the colours as row {row}.", row=at + 1)

"""Tells a game from the chat around it, and from the next person's game."""

from __future__ import annotations

from polydle.reading.broken import broken_rows
from polydle.reading.finds import Find, find_rows
from polydle.reading.lines import Line
from polydle.reading.links import link_rows, written_rows
from polydle.words.dictionary import Dictionary

_WORDLE_ROWS = 6


def first_share(lines: list[Line], dictionary: Dictionary) -> tuple[list[Find], int]:
    """The rows up to where another share starts, and that line's number, or 0."""
    finds: list[Find] = []
    title = None
    linked = False
    for line in lines:
        link = link_rows(line, dictionary)
        found = link or _rows_in(line, dictionary)
        if line.is_title() and not (found and found[0].words):
            title = line
        if not found:
            continue
        if (
            finds
            and found[0].is_sure()
            and (link or linked or _starts_anew(found[0], finds, title))
        ):
            return _without_chat(finds, lines), line.number
        if title and "polydle" in title.tokens and found[0].squares:
            _check_one_board(title)  # In our own share, a black row is a guess that got no clue.
            found = [find for find in found if find.marks != ["K" * dictionary.length]]
        finds += found
        linked = linked or bool(link)
    if title and "polydle" in title.tokens and not finds:
        _check_one_board(title)
    return _without_chat(finds, lines), 0


def _rows_in(line: Line, dictionary: Dictionary) -> list[Find]:
    return (
        written_rows(line, dictionary)
        or broken_rows(line, dictionary)
        or find_rows(line, dictionary)
    )


def _starts_anew(find: Find, earlier: list[Find], title: Line | None) -> bool:
    """A lost game has no green row to end it, so a title does, or a gap after six bare rows."""
    last = earlier[-1]
    if title and title.number > last.line.number and any(row.is_sure() for row in earlier):
        return True
    if len(earlier) != _WORDLE_ROWS or last.words or len(last.marks) > 1:
        return False
    return find.line.number - last.line.number > last.line.number - earlier[-2].line.number


def _check_one_board(title: Line) -> None:
    """A Polydle share of many boards may have squares, but they stand for whole guesses."""
    after_mode = title.plain.partition("polydle")[2].replace(",", "").split()[1:2]
    size = "".join(after_mode).rstrip("*")
    if size.isdigit() and size != "1":
        raise title.fault("is a share of many boards, which does not show their colours")


def _without_chat(finds: list[Find], lines: list[Line]) -> list[Find]:
    """Dashes, dots and digits are a row only in a game that is written that way."""
    sure = [find for find in finds if find.is_sure() and not find.problem]
    readable = [find for find in finds if not find.problem and (find.words or find in sure)]
    in_use = "".join(["".join(find.clues()) for find in sure or readable])
    has_grid = any(not find.words for find in sure)
    row_lines = {find.line.number for find in finds}
    chat_lines = {line.number for line in lines} - row_lines

    def is_row(find: Find) -> bool:
        if find.is_sure() or find.exact:
            return True
        mark = find.clues()[0][0]
        familiar = not sure if mark.isdigit() else mark in in_use
        others = [token for token in find.line.tokens if token not in find.marks]
        if find.problem:
            return bool(find.words) and (familiar or not readable)
        if find.words:
            is_plain = sum([token[0].isalpha() for token in others]) <= 1
            return not has_grid and not find.doubtful and (familiar or is_plain)
        if find.misspelt or others:
            return find.misspelt and familiar
        underlines = find.line.number - 1 in chat_lines
        return familiar and (mark.isdigit() or (has_grid and not underlines))

    return [find for find in finds if is_row(find)]

"""Tells a game from the chat around it, and from the next person's game."""

from __future__ import annotations

from polydle.reading.broken import broken_rows
from polydle.reading.finds import LABELS, Find, find_rows, is_speaker
from polydle.reading.lines import Line
from polydle.reading.links import link_rows, written_rows
from polydle.reading.marks import is_marks, written_in
from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput

MOST_ROWS = 1000
TOO_MANY_ROWS = f"That text has over {MOST_ROWS:,} rows, far more than a game has."

_WORDLE_ROWS = 6
_MOST_TOKENS = 500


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
        if len(finds) > MOST_ROWS:
            raise BadInput(TOO_MANY_ROWS)
    if title and "polydle" in title.tokens and not finds:
        _check_one_board(title)
    return _without_chat(finds, lines), 0


def _rows_in(line: Line, dictionary: Dictionary) -> list[Find]:
    found = written_rows(line, dictionary)
    if found:
        return found
    if len(line.tokens) <= _MOST_TOKENS:
        return broken_rows(line, dictionary) or find_rows(line, dictionary)
    find = Find(line, [token for token in line.tokens if is_marks(token, dictionary.length)], [])
    find.problem = "is too long to be a guess"
    return [find] if find.is_sure() else []


def _starts_anew(find: Find, earlier: list[Find], title: Line | None) -> bool:
    """A lost game has no green row to end it, so a title does, or a gap after six bare rows."""
    last = earlier[-1]
    if title and title.number > last.line.number and any(row.is_sure() for row in earlier):
        return not last.words or "/" in "".join(title.tokens)  # Talk of a game has no score.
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
    in_use = "".join(["".join(find.clues()) for find in sure])
    gray_unseen = bool(sure) and written_in(in_use, "yg")
    has_grid = any(not find.words for find in sure)
    has_rows = sure or any(find.words and not find.problem for find in finds)
    usual_talk = max([0] + [_talk(find) for find in sure])
    chat = {line.number for line in lines} - {find.line.number for find in finds}

    def is_row(find: Find) -> bool:
        if find.is_sure() or find.exact:
            return True
        mark = find.clues()[0][0]
        familiar = not sure if mark.isdigit() else mark in in_use or gray_unseen
        if find.problem:
            return bool(find.words) and (familiar or not has_rows)
        if find.words:
            return not has_grid and (familiar or _talk(find) <= usual_talk)
        if find.misspelt or (has_rows and mark.isdigit() and not find.line.is_title()):
            return familiar
        is_rule = mark == "-" and len(find.line.tokens) == 1 and find.line.number - 1 in chat
        return familiar and (has_grid or not sure) and _talk(find) <= usual_talk and not is_rule

    return [find for find in finds if is_row(find)]


def _talk(find: Find) -> int:
    """How many words a row's line has besides the row, its label and who said it."""
    line, known = find.line, find.marks + find.words[:1] + LABELS
    others = [token for token in line.tokens if token[0].isalpha() and token not in known]
    return sum([not is_speaker(token, line) for token in others])

"""Colours that the solver fills in by itself, once a board has only one word left."""

from __future__ import annotations

from polydle.solver.deduce import words_left
from polydle.solver.odds import Odds
from polydle.solver.sheet import Sheet
from polydle.words.clues import score
from polydle.words.dictionary import is_single
from polydle.words.nouns import Board, Clue, Word


def automatic_clue(word: Word, answer: Word, boards: int) -> Clue:
    """The clue to fill in for `word` on a board whose only word is `answer`, or "" for none.

    That word arrives green. With many boards it colours any other guess too, to save taps.
    """
    return score(word, answer) if answer and (word == answer or boards > 1) else ""


def without_stale_colours(before: Sheet, after: Sheet, odds: Odds) -> Sheet:
    """`after`, less the automatic colours that an edit of an earlier row has left unfounded.

    They are the draft's, or if that is empty the greens of the last row, which is then the draft.
    """
    if before.waiting or after.waiting or before.lines == after.lines or not after.lines:
        return after
    if after.draft[0]:
        return _recoloured(before, after, odds)
    clues = after.lines[-1][1]
    is_copied = after.copied >= len(after.lines)
    if is_copied or before.lines[-1] != after.lines[-1] or after.all_green not in clues:
        return after
    reopened = _last_row_as_draft(after)
    mended = _recoloured(_last_row_as_draft(before), reopened, odds)
    has_lost_greens = mended.draft[1].count(after.all_green) < clues.count(after.all_green)
    return mended if has_lost_greens else after


def _recoloured(before: Sheet, after: Sheet, odds: Odds) -> Sheet:
    """`after`, with its draft uncoloured wherever `before` coloured it from a word now in doubt."""
    word, clues = after.draft
    if len(word) < after.length:
        return after
    blank = after.with_word("").with_word(word).draft[1]
    for board in after.open_boards():
        answer = _only_word(before, board, odds)
        was_automatic = clues[board] == automatic_clue(word, answer, after.boards)
        if was_automatic and answer != _only_word(after, board, odds):
            after = after.with_clue(after.turn, board, blank[board])
    return after


def _last_row_as_draft(sheet: Sheet) -> Sheet:
    return Sheet(
        sheet.length, sheet.numbers, sheet.lines[:-1], sheet.lines[-1], sheet.copied, sheet.source
    )


def _only_word(sheet: Sheet, board: Board, odds: Odds) -> Word:
    words = odds.possible & words_left(sheet.history(board), odds.dictionary)
    return odds.dictionary.words(words)[0] if is_single(words) else ""

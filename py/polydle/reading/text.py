"""Finds a game in any text: a share, a chat, a table, a link or words alone."""

from __future__ import annotations

from polydle.reading import guesses
from polydle.reading.boards import is_solved, lay_out
from polydle.reading.chat import first_share
from polydle.reading.colours import colour
from polydle.reading.finds import Find, example_row
from polydle.reading.finished import finished_game
from polydle.reading.found import Reading
from polydle.reading.lines import Line, split_lines
from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput
from polydle.words.phrases import capitals, counted

MAX_BYTES = 100 * 1024
TOO_LONG = "That text is over 100 KB, far more than a game needs."


def read_text(text: str, dictionary: Dictionary) -> Reading:
    """The first game in `text`. It has at least one row, and all have the same boards."""
    if len(text) > MAX_BYTES or len(text.encode()) > MAX_BYTES:
        raise BadInput(TOO_LONG)
    lines = split_lines(text, dictionary)
    finds, next_share = first_share(lines, dictionary)
    if not finds:
        return _read_words_alone(lines, dictionary)
    lines = [line for line in lines if not next_share or line.number < next_share]
    return _read_rows(finds, lines, bool(next_share), dictionary)


def _read_rows(finds: list[Find], lines: list[Line], more: bool, dictionary: Dictionary) -> Reading:
    remarks: list[str] = []
    broken = [find for find in finds if find.problem]
    if broken:  # What follows it is of use only if the game has ended by then.
        finds = finds[: finds.index(broken[0])]
    if not finds:
        raise broken[0].line.fault(broken[0].problem)
    guesses.drop_labels(finds)
    colour(finds, dictionary, remarks)
    game, left_over = lay_out(finds, dictionary.length, remarks)
    solved = is_solved(game, dictionary.length)
    if broken and not solved:
        raise broken[0].line.fault(broken[0].problem)
    guesses.settle_words(game, dictionary, remarks)

    row_lines = {find.line.number for find in finds}
    chat = [line for line in lines if line.number not in row_lines]
    chat = guesses.pair_words(game, chat, dictionary)
    end = game[-1].line.number if solved else lines[-1].number
    guesses.check_no_word_is_lost(game, [line for line in chat if line.number <= end], dictionary)
    if more or left_over:
        remarks.append("There is a second game in that text. Only the first was read.")
    doubtful = [at for at, find in enumerate(game) if find.doubtful]
    return Reading([(find.word(), find.marks) for find in game], doubtful, remarks + _skipped(chat))


def _read_words_alone(lines: list[Line], dictionary: Dictionary) -> Reading:
    words, chat = guesses.words_alone(lines, dictionary)
    if not words:
        example = example_row(dictionary)
        raise BadInput(f"There is no guess in that text. Write one a line, like: {example}")
    remark = f"There are no colours, so {capitals(words[-1])} was taken as the answer."
    return Reading(finished_game(words, dictionary), (), [remark] + _skipped(chat))


def _skipped(chat: list[Line]) -> list[str]:
    return [f"Skipped {counted(len(chat), 'line')} with no guess."] if chat else []

"""Assembles a game from classified lines, and accounts for every line that it leaves out.

Long loops here and in `boards` yield once an item, so that `text` can pause between any two.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.i18n import N_, _, any_of, ngettext
from polydle.reading import lines as kinds
from polydle.reading.boards import SECOND_GAME, colour, is_solved, laid_out
from polydle.reading.finished import finished_game
from polydle.reading.lines import Line, WrittenRow, example_row
from polydle.reading.outcome import Reading
from polydle.reading.tokens import DIGITS, SQUARES, Kind, Token, written_in
from polydle.words.clues import GREEN, SKIPPED
from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput
from polydle.words.phrases import capitals

if TYPE_CHECKING:
    from polydle.reading.boards import Steps

_MOST_ROWS = 1000
_TOO_MANY_ROWS = ngettext(
    "That text has over {count} row, far more than a game has.",
    "That text has over {count} rows, far more than a game has.",
    _MOST_ROWS,
)
_MANY_BOARDS = N_(
    "Line {line}, {text}, starts a share of many boards, which has no colours. "
    "Use a screenshot of the game instead."
)
_SCORES_ALONE = _("That share has no colours, only scores. Use a screenshot of the game instead.")
_NO_WORD = N_("Line {line}, {text}, has colours but no word, while other lines have both.")
_UNLISTED = N_("Line {line}, {text}, has {word}, which is not in the word list.")
_MAYBE_A_GUESS = N_("Line {line}, {text}, may hold a guess.")
_SCORE_EMOJI = ("\u20e3", "🔟", "🕚", "🕛", "🕐")  # The first makes a digit a keycap.
_HEADINGS = ("word", "words", "guess", "guesses", "answer")
_WORDLE_ROWS = 6
_MOST_NAMED = 3


def assembled(lines: list[Line], dictionary: Dictionary) -> Steps[Reading]:
    """The first game in these lines."""
    remarks: list[str] = []
    yield from _pass_over_our_scores(lines)
    rows, end = yield from _first_share(lines, dictionary)
    rows = yield from _without_lookalikes(rows, lines)
    if rows:
        yield from _drop_labels(rows)
        yield from colour(rows, dictionary, remarks)
        game = yield from laid_out(rows, dictionary.length, remarks)
        _settle_words(game, remarks)
        is_over = is_solved(game, dictionary.length)
    else:
        rows = game = yield from _words_alone(lines, dictionary, remarks)
        is_over = False  # Its last word is only taken to be the answer.
    read = {row.line.number for row in rows}
    skipped = [line for line in lines[:end] if line.number not in read]
    skipped = yield from _pair_words(game, skipped, dictionary)
    if end < len(lines) and SECOND_GAME not in remarks:
        remarks.append(SECOND_GAME)
    yield from _account_for(skipped, game, is_over, remarks)
    remarks += _choices_of_word(game)
    doubtful = [at for at, row in enumerate(game) if row.is_doubtful or row.has_choice_of_words()]
    return Reading([(row.word(), row.marks) for row in game], doubtful, remarks)


def _pass_over_our_scores(lines: list[Line]) -> Steps[None]:
    """The score under a Polydle heading holds no guess, though "3 coups · 1:12" looks like one."""
    for above, line in zip(lines, lines[1:]):
        yield
        if above.title.startswith("polydle") and kinds.LABEL_DOT in line.written and not line.rows:
            line.kind, line.words, line.problem = kinds.CHAT, [], ""


def _first_share(lines: list[Line], dictionary: Dictionary) -> Steps[tuple[list[WrittenRow], int]]:
    """The rows up to where another share starts, and how many of the lines come before that."""
    rows: list[WrittenRow] = []
    title, has_sure_rows, in_connections = None, False, False
    for at, line in enumerate(lines):
        yield
        if line.title and not (line.rows and line.rows[0].words):
            title, in_connections = line, False
        elif dictionary.length == 4 and line.written.strip().lower() == "connections":
            in_connections = True  # Its rows of four squares are no clues.
        if in_connections or not line.rows:
            continue
        if has_sure_rows and line.rows[0].is_sure and _starts_anew(line, rows, title):
            return rows, at
        # In our own share, a black or red row is a guess that got no clue.
        no_clue = "KR" if line.rows[0].style == SQUARES and _is_our_share(title) else ""
        clued = [row for row in line.rows if not written_in(row.marks[-1], no_clue)]
        if not clued:
            line.kind, line.rows = kinds.CHAT, []
            continue
        rows += clued
        has_sure_rows = has_sure_rows or line.rows[0].is_sure
        if len(rows) > _MOST_ROWS:
            raise BadInput(_TOO_MANY_ROWS)
    if not rows:
        _is_our_share(title)
    return rows, len(lines)


def _starts_anew(line: Line, earlier: list[WrittenRow], title: Line | None) -> bool:
    """A lost game has no green row to end it, so a title does, or a gap after six bare rows."""
    last = earlier[-1]
    if title and title.number > last.line.number:
        return not last.words or "/" in title.title  # Mere talk of a game has no score.
    if len(earlier) != _WORDLE_ROWS or last.words or len(last.marks) > 1:
        return False
    return line.number - last.line.number > last.line.number - earlier[-2].line.number


def _is_our_share(title: Line | None) -> bool:
    """Whether Polydle wrote it. One of many boards is refused: its squares are whole guesses."""
    if not (title and title.title.startswith("polydle")):
        return False
    if title.shared_boards() > 1:
        raise title.fault(_MANY_BOARDS)
    return True


def _without_lookalikes(rows: list[WrittenRow], lines: list[Line]) -> Steps[list[WrittenRow]]:
    """Dashes, dots, digits and red squares are a row only in a game that is written that way."""
    sure = [row for row in rows if row.is_sure]
    if len(sure) == len(rows):
        return rows
    in_use = "".join({clue for row in sure for clue in row.marks if clue != SKIPPED})
    gray_is_unseen = bool(sure) and written_in(in_use, "yg")
    is_grid = any(not row.words for row in sure)
    has_words = any(row.words for row in rows)
    usual_talk = max([0] + [row.line.talk for row in sure])
    headings = {line.number for line in lines if not line.rows}
    kept = []
    for row in rows:
        yield
        mark, line = row.clues()[0][0], row.line
        is_familiar = not sure if row.style == DIGITS else mark in in_use or gray_is_unseen
        is_plain = line.talk <= usual_talk and not row.has_choice_of_words()
        if row.is_sure or row.is_exact:
            is_row = True
        elif row.style == SQUARES:  # All red, which is a win in Sutom alone.
            is_row = written_in(in_use, "RCB")
        elif row.words:
            is_row = not is_grid and (is_familiar or is_plain)
        elif row.is_misspelt or (has_words and row.style == DIGITS and not line.title):
            is_row = is_familiar
        else:
            is_rule = written_in(line.written, "- ") and line.number - 1 in headings
            is_row = is_familiar and is_plain and (is_grid or not sure) and not is_rule
        if is_row:
            kept.append(row)
    return kept


def _drop_labels(rows: list[WrittenRow]) -> Steps[None]:
    """A word beside every row is a name or a label, since a guess always gets the same clue."""
    worded = [row for row in rows if row.words]
    if all(row.marks == worded[0].marks for row in worded):
        return
    labels = {word.text for word in worded[0].words}
    for row in worded:
        yield
        labels &= {word.text for word in row.words}
    for row in worded if labels else ():
        yield
        others = [word for word in row.words if word.text not in labels]
        if others or row.style == SQUARES:
            row.words, row.is_doubtful = others, False


def _settle_words(game: list[WrittenRow], remarks: list[str]) -> None:
    """A game has words or it has none, though a share may hide just the winning one."""
    rows = [row for row in game if not row.is_exact]
    bare = [row for row in rows if not row.words]
    if not bare:
        return
    last = rows[-1]
    is_won = written_in("".join(last.marks), GREEN + SKIPPED)
    if len(bare) == len(rows) and all(row.is_misspelt for row in bare):
        raise bare[0].line.fault(kinds.NOT_A_ROW)
    # A speaker's name does not count, nor a cry of "lucky" after a grid's last line.
    worded = [row for row in rows if row.words and not _is_speaker(row.words[0])]
    may_be_a_cry = last in worded and last.style == SQUARES and not bare[0].is_misspelt
    ends_in_a_cry = may_be_a_cry and (is_won or not last.words[0].is_in_capitals())
    if len(worded) - ends_in_a_cry < len(bare):
        if worded:
            remarks.append(_("Most rows have no word, so the words beside the rest were left out."))
        for row in rows:
            row.words, row.is_doubtful = [], row.is_doubtful and not row.words
    elif bare != [last] or not is_won or last.is_misspelt:
        raise bare[0].line.fault(_NO_WORD)


def _choices_of_word(game: list[WrittenRow]) -> list[str]:
    """A remark on each of the first few lines whose guess could be another of its words."""
    remarks = []
    for row in [row for row in game if row.has_choice_of_words()][:_MOST_NAMED]:
        choices = any_of([capitals(word.text) for word in row.words[:2]])
        # Translators: {words} is a choice such as "CRANE or SLATE".
        remarks.append(_("Line {line} could mean {words}.", line=row.line.number, words=choices))
    return remarks


def _is_speaker(word: Token) -> bool:
    return word.kind == Kind.LABEL and word.has_colon


def _pair_words(
    game: list[WrittenRow], skipped: list[Line], dictionary: Dictionary
) -> Steps[list[Line]]:
    """Gives a grid the words listed apart from it, if they fit. Returns the lines that are left."""
    words = [word for line in skipped if line.kind == kinds.WORDS for word in line.words]
    if len(words) != len(game) or (len(game) == 1 and len(skipped) > 1):
        return skipped
    fitting = dictionary.everything
    for row, word in zip(game, words):
        yield
        if row.words or not dictionary.is_valid(word.text):
            return skipped
        if row.marks[0] != SKIPPED:
            fitting &= dictionary.fitting(word.text, row.marks[0])
    if not fitting:
        return skipped
    for row, word in zip(game, words):
        row.words = [word]
    return [line for line in skipped if line.kind != kinds.WORDS]


def _words_alone(
    lines: list[Line], dictionary: Dictionary, remarks: list[str]
) -> Steps[list[WrittenRow]]:
    """A finished game given as its guesses. Failing that, it says why there is no game."""
    listing = [line for line in lines if line.kind == kinds.WORDS]
    listing = listing[1:] if listing and _is_heading(listing[0]) else listing
    listed = {line.number for line in listing}
    for line in lines:
        yield
        # One keycap may number a list, as in "1️⃣ crane". Octordle's scores come in twos.
        scores = sum(map(line.written.count, _SCORE_EMOJI))
        if scores >= max(2, len(line.words)) or (scores and not (line.words or line.talk)):
            raise BadInput(_SCORES_ALONE)
        if line.problem == kinds.WRONG_LENGTH:
            is_meant = line.number - 1 in listed or line.number + 1 in listed
        else:
            is_meant = line.kind != kinds.SUSPECT and line.problem not in ("", kinds.NO_COLOURS)
        if is_meant:
            raise line.fault(line.problem)
    if not listing and any("/" in line.title for line in lines):
        raise BadInput(_SCORES_ALONE)
    if not listing:
        example = example_row(dictionary)
        raise BadInput(
            _(
                "There is no guess in that text. Write one on each line, like: {example}",
                example=example,
            )
        )
    words = [(line, word) for line in listing for word in line.words]
    if len(words) > _MOST_ROWS:
        raise BadInput(_TOO_MANY_ROWS)
    answer = words[-1][1].text
    game: list[WrittenRow] = []
    for line, word in words:
        yield
        if not dictionary.is_valid(word.text):
            raise line.fault(_UNLISTED, capitals(word.text))
        played = [answer] if len(game) == len(words) - 1 else [word.text, answer]
        game.append(WrittenRow(line, finished_game(played, dictionary)[0][1], [word]))
    if len(game) == 1:
        raise listing[0].fault(kinds.NO_COLOURS)
    remarks.append(
        _("There are no colours, so {word} was taken as the answer.", word=capitals(answer))
    )
    return game


def _account_for(
    skipped: list[Line], game: list[WrittenRow], is_over: bool, remarks: list[str]
) -> Steps[None]:
    """Refuses a skipped line that is surely a lost guess, and names one that might be."""
    first, last = game[0].line.number, game[-1].line.number
    spacing = max(1, game[1].line.number - first) if len(game) > 1 else 1
    above = [line for line in skipped if line.number < first][-3:]
    below = [line for line in skipped if line.number > last][:3]
    neighbours = [side[0] for side in (above[::-1], below) if side and not _is_other_grid(side)]
    named: list[Line] = []
    at = 0
    for line in skipped:
        yield
        if is_over and line.number > last:
            break
        while at < len(game) - 1 and game[at].line.number < line.number:
            at += 1
        is_inside = first < line.number < last
        if line.kind == kinds.CHAT and not is_inside:
            continue
        is_near = is_inside or (line in neighbours and not _is_heading(line))
        touches = is_near and first - spacing <= line.number <= last + spacing
        is_a_row_anywhere = bool(line.words) and (line.has_known_marks() or not line.bad_marks)
        if line.kind == kinds.DAMAGED and (touches or is_a_row_anywhere):
            raise line.fault(line.problem)
        is_alike = is_near and line.kind == kinds.WORDS and _is_set_like(line, game[at], is_inside)
        if is_alike and touches:
            raise line.fault(line.problem)
        is_likely = line.kind not in (kinds.CHAT, kinds.ROWS)
        is_loud = any(word.is_in_capitals() for word in line.words[:1])
        if is_likely and (is_inside or is_alike or (is_loud and (is_near or not line.talk))):
            game[at].is_doubtful = True
        has_word = bool(line.words) and not line.title
        has_marks = bool(line.rows) and not written_in(line.written, "-|: ")
        stands_out = is_near or (has_word and (is_loud or not line.talk))
        if (is_inside and (has_word or has_marks)) or (is_likely and stands_out):
            named.append(line)
    if skipped:
        remarks.append(_skipped_lines(len(skipped), may_hold_a_guess=bool(named)))
    nearest = [line for line in named if line.number > first] or named[::-1]
    remarks += [line.sentence(_MAYBE_A_GUESS) for line in nearest[:_MOST_NAMED]]


def _skipped_lines(count: int, may_hold_a_guess: bool) -> str:
    if may_hold_a_guess:
        return ngettext("Skipped {count} line.", "Skipped {count} lines.", count)
    return ngettext(
        "Skipped {count} line with no guess.", "Skipped {count} lines with no guess.", count
    )


def _is_other_grid(lines: list[Line]) -> bool:
    """Whether these are three rows of a game like Connections, and not a slip in this one."""
    return len(lines) == 3 and all(line.bad_marks and not line.words for line in lines)


def _is_heading(line: Line) -> bool:
    return line.kind == kinds.WORDS and len(line.words) == 1 and line.words[0].text in _HEADINGS


def _is_set_like(line: Line, row: WrittenRow, is_inside: bool) -> bool:
    """Whether a word with no colours is set like this row's, and not like a name or a reply."""
    word = line.words[0]
    if not (row.words and (is_inside or line.dictionary.is_valid(word.text))):
        return False
    is_a_name = word.is_like_a_name() and not row.words[0].is_like_a_name()
    is_a_reply = _speaker(line) not in ("", _speaker(row.line)) or line.written.endswith("!")
    return not (is_a_name or is_a_reply)


def _speaker(line: Line) -> str:
    name = "".join(line.written.rpartition(": ")[0].partition(": ")[0].split()[-1:])
    return "" if name.isdigit() else name

"""Finds the rows in one line, or the signs that it was meant to hold one."""

from __future__ import annotations

from polydle.reading.lines import Line, is_game_name
from polydle.reading.marks import (
    DIGITS,
    LETTERS,
    SQUARES,
    is_marks,
    is_unmistakable,
    written_in,
)
from polydle.words.clues import SKIPPED, example_clue
from polydle.words.dictionary import Dictionary
from polydle.words.phrases import capitals, in_words

_LABEL_NAMES = "guess word words round board turn line attempt clue clues color colour result"
LABELS = _LABEL_NAMES.split()
"""These name the parts of a row. One is the guess itself only if no other word could be."""


class Find:
    """A row as it is written, before the rest of the text has had its say."""

    def __init__(self, line: Line, marks: list[str], words: list[str]) -> None:
        self.line = line
        self.marks = marks
        """One token a board. A dash among them may be a solved board, or only punctuation.

        `colours` turns these into clues, and `boards` leaves just one for each board.
        """
        self.squares = any(token and token[0] in SQUARES for token in marks)
        self.words = words
        """What the guess may be, the likeliest first."""
        self.exact = False
        """Whether it is written as our links write it, and so needs no interpreting."""
        self.doubtful = False
        self.misspelt = False
        """Whether it has no word, but something beside it that is a letter off."""
        self.problem = ""
        """Why it cannot be read."""

    def word(self) -> str:
        return self.words[0] if self.words else ""

    def clues(self) -> list[str]:
        return [marks for marks in self.marks if marks != SKIPPED]

    def is_sure(self) -> bool:
        return any(is_unmistakable(marks) for marks in self.marks)


def not_a_row(dictionary: Dictionary) -> str:
    number = in_words(dictionary.length)
    word = ("an" if dictionary.length == 8 else "a") + f" {number}-letter word"
    return f"is not {word} with {number} colours, like {example_row(dictionary)}"


def example_row(dictionary: Dictionary) -> str:
    return f"{dictionary.example} {example_clue(dictionary.length)}"


def is_speaker(word: str, line: Line) -> bool:
    """Whether a word is written as a chat writes who is speaking."""
    name = word[0].upper() + word[1:]
    return name + ":" in line.written or "<" + word + ">" in line.plain


def is_nearly_a_word(token: str, dictionary: Dictionary) -> bool:
    return (
        abs(len(token) - dictionary.length) <= 1
        and sum([char not in dictionary.alphabet for char in token]) <= 1
        and not is_game_name(token)
    )


def find_rows(line: Line, dictionary: Dictionary) -> list[Find]:
    tokens = line.tokens
    places = _clue_places(tokens, dictionary)
    if not places:
        return []
    runs = [[places[0], places[0]]]
    for at in places[1:]:
        if any(dictionary.is_well_formed(token) for token in tokens[runs[-1][1] + 1 : at]):
            runs.append([at, at])
        runs[-1][1] = at
    starts = [0] + [last + 1 for _, last in runs]
    ends = [first for first, _ in runs] + [len(tokens)]
    # With several rows on a line, their words are all on the same side.
    if len(runs) > 1 and _candidates(line, range(ends[0]), dictionary, speakers=False):
        spans = [range(start, last + 1) for start, (_, last) in zip(starts, runs)]
    else:
        spans = [range(first, end) for (first, _), end in zip(runs, ends[1:])]
        spans[0] = range(ends[1])
    return [_find(line, span, places, dictionary) for span in spans]


def _clue_places(tokens: list[str], dictionary: Dictionary) -> list[int]:
    """Where the clues are. Beside squares or letters, digits are only a count."""
    places = [at for at, token in enumerate(tokens) if is_marks(token, dictionary.length)]
    if len(places) > 1 and dictionary.is_valid(tokens[places[0]]):
        places = places[1:]  # A word of nothing but B, G, X and Y.
    for marks in (SQUARES, LETTERS):
        alike = [at for at in places if written_in(tokens[at], marks)]
        if any(is_unmistakable(tokens[at]) for at in alike):
            return alike
    return [at for at in places if written_in(tokens[at], DIGITS)] or places


def _candidates(line: Line, span: range, dictionary: Dictionary, speakers: bool) -> list[int]:
    """Where the guess may be. It need not be in the dictionary, unless it looks like a title."""
    tokens = line.tokens + [""]
    found = []
    for at in span:
        word = tokens[at]
        if not dictionary.is_well_formed(word):
            continue
        is_other = (written_in(word, LETTERS) or is_game_name(word)) and not dictionary.is_valid(
            word
        )
        is_label = word in LABELS and _is_row_number(tokens[at + 1])
        is_name = is_speaker(word, line) and (not speakers or _follows_time(word, line))
        if not (is_other or is_label or is_name):
            found.append(at)
    return found


def _follows_time(name: str, line: Line) -> bool:
    """As in an exported chat: "[25/12, 09:14] Grace:"."""
    before = line.plain.partition(name + ":")[0].rstrip()
    return ":" in before and before[-1] in "]-"


def _is_row_number(token: str) -> bool:
    return len(token) <= 3 and token.strip("#.").isdigit()


def _find(line: Line, span: range, places: list[int], dictionary: Dictionary) -> Find:
    """The guess is the nearest word, a real one before any other, and a speaker's name last."""
    tokens = line.tokens
    own = [at for at in places if span.start <= at < span.stop]
    first, last = own[0], own[-1]
    ranked = []
    for at in _candidates(line, span, dictionary, speakers=True):
        word = tokens[at]
        between = tokens[at + 1 : first] if at < first else tokens[last + 1 : at]
        apart = any(token[0] in dictionary.alphabet and token not in LABELS for token in between)
        valid = dictionary.is_valid(word)
        if at not in own and (valid or not apart):
            quiet = capitals(word) not in line.written
            ranked.append((apart, not valid, word in LABELS or is_speaker(word, line), quiet, at))
    ranked.sort()
    marks = [tokens[at] for at in span if at in own or tokens[at] == SKIPPED]
    find = Find(line, marks, [tokens[rank[-1]] for rank in ranked])
    if ranked:
        find.doubtful = ranked[0][0] or (len(ranked) > 1 and ranked[0][:3] == ranked[1][:3])
    else:
        beside = tokens[max(first - 1, 0) : first] + tokens[last + 1 : last + 2]
        find.misspelt = any(
            is_nearly_a_word(token, dictionary) and not is_speaker(token, line) for token in beside
        )
    return find

"""Finds a list of words in text copied from a web page, among its dates, menus and prose.

No layout is assumed. Every word of the right length that stands apart from prose is an *entry*,
and the list is whatever most entries look like: in capitals or not, beside numbers or not.
It is for the worker and the command.
"""

import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import cache
from itertools import groupby
from typing import NamedTuple

from polydle.words.dictionary import Dictionary

_LINK = re.compile(r'://[^\s")]*')
_CELL_END = re.compile(r"""[\t,;:.!?"'()\[\]{}<>=/\\*`~+&|\-–—•·→“”‘’«»，、]+""")
_NOT_A_WORD_ITSELF = re.compile(r"""['’]s |":""")
"""What follows an owner ("Today's") or a key in JSON."""
_DAY = re.compile(r"\d\d?(st|nd|rd|th)?")

_CALENDAR_NAMES = """january february march april may june july august september october november
december jan feb mar apr jun jul aug sep sept oct nov dec monday tuesday wednesday thursday friday
saturday sunday mon tue wed thu fri sat sun today yesterday wordle day no
enero marzo abril junio julio lunes junho julho avril lundi mardi jeudi"""
_LABEL_NAMES = """word words answer answers solution date dates number puzzle game games guess hint
hints clues list lists past daily month year total home menu about login share search index links
terms email print reply next older newer more help news blog"""
_CALENDAR = set(_CALENDAR_NAMES.split())
_PAGE_WORDS = _CALENDAR | set(_LABEL_NAMES.split())
"""What a page says around its list. Some of these are real answers too."""


class _Case(Enum):
    UPPER = auto()
    LOWER = auto()
    TITLE = auto()


class _Kind(Enum):
    DAY = auto()
    YEAR = auto()
    NUMBER = auto()
    CANDIDATE = auto()
    """A word of the right length."""
    DATE_WORD = auto()
    PROSE = auto()
    BREAK = auto()


_NUMBERS = (_Kind.DAY, _Kind.YEAR, _Kind.NUMBER)


class _Line(NamedTuple):
    written: list[str]
    folded: list[str]
    kinds: list[_Kind]


class _Entry(NamedTuple):
    word: str
    line: int
    """Blank lines are not counted."""
    case: _Case
    is_numbered: bool
    """Whether its line has a number."""
    is_bare: bool
    """Whether its line has neither a number nor prose."""
    before: _Kind
    after: _Kind
    """The kind of number on either side of it, or `BREAK`."""

    @property
    def setting(self) -> tuple[_Case, bool, _Kind, _Kind]:
        """How it is set. A list's entries agree in this."""
        return self.case, self.is_numbered, self.before, self.after


def listed_words(text: str, dictionary: Dictionary) -> list[str]:
    """The entries of the page's list, in order. The dictionary need not have them."""
    lines = list(_lines(text, dictionary))
    entries = [entry for number, line in enumerate(lines) for entry in _entries(line, number)]
    if any(_Kind.PROSE in line.kinds for line in lines):
        entries = _in_the_main_style(entries)
    return [entry.word for entry in _without_page_words(entries, dictionary)]


def listed_in_cells(text: str, dictionary: Dictionary) -> list[str]:
    """Every word of the right length, for text that is known to hold nothing but answers."""
    return [
        word
        for line in _lines(text, dictionary)
        for word, kind in zip(line.folded, line.kinds)
        if kind is _Kind.CANDIDATE
    ]


def undated_words(text: str, dictionary: Dictionary) -> list[str]:
    """The distinct words of the right length, less months in dates. Short lines' come first."""
    lines = sorted(_lines(text, dictionary), key=lambda line: line.kinds.count(_Kind.PROSE))
    words = (
        word
        for line in lines
        for at, word in enumerate(line.folded)
        if line.kinds[at] is _Kind.CANDIDATE
        if word not in _CALENDAR
        or not any(kind in _NUMBERS for kind in line.kinds[max(at - 2, 0) : at + 3])
    )
    return list(dict.fromkeys(words))


def _lines(text: str, dictionary: Dictionary) -> Iterator[_Line]:
    """The lines that are not blank, as tokens. All punctuation is a `|`, and links are gone."""
    text = _CELL_END.sub(" | ", _NOT_A_WORD_ITSELF.sub("_ | ", _LINK.sub(" ", text)))
    kind_of = cache(lambda token: _kind(token, dictionary))
    for written, folded in zip(text.splitlines(), dictionary.fold(text).splitlines()):
        if written.strip("| "):
            tokens = folded.split()
            yield _Line(written.split(), tokens, list(map(kind_of, tokens)))


def _kind(token: str, dictionary: Dictionary) -> _Kind:
    if token[0] in "#0123456789":
        if _DAY.fullmatch(token):
            return _Kind.DAY
        return _Kind.YEAR if len(token) == 4 and token.startswith("20") else _Kind.NUMBER
    if dictionary.is_well_formed(token):
        return _Kind.CANDIDATE
    if token in _CALENDAR:
        return _Kind.DATE_WORD
    return _Kind.PROSE if token[0] in dictionary.alphabet or token[0].isalpha() else _Kind.BREAK


def _entries(line: _Line, number: int) -> Iterator[_Entry]:
    """The candidates that stand apart from prose, or stand out of it in capitals."""
    kinds = line.kinds
    prose, candidates = kinds.count(_Kind.PROSE), kinds.count(_Kind.CANDIDATE)
    is_numbered = any(kind in kinds for kind in _NUMBERS)
    is_bare = not (prose or is_numbered)
    is_sentence = prose > candidates + 1 and not is_numbered
    is_run = candidates > 2 * prose + 1
    is_all_capitals = prose and "".join(line.written).isupper()
    padded = [_Kind.BREAK, *kinds, _Kind.BREAK]
    for at, kind in enumerate(kinds):
        if kind is _Kind.CANDIDATE:
            case = _case(line.written[at], line.folded[at])
            in_prose = is_sentence or (not is_run and _touches_prose(padded, at + 1))
            if not in_prose or (case is _Case.UPPER and not is_all_capitals):
                before, after = _number_beside(kinds, at, -1), _number_beside(kinds, at, 1)
                yield _Entry(line.folded[at], number, case, is_numbered, is_bare, before, after)


def _touches_prose(kinds: list[_Kind], at: int) -> bool:
    """Whether a candidate, or the short run that it is in, has another word beside it."""
    before, after = at - 1, at + 1
    while kinds[before] is _Kind.CANDIDATE and at - before < 4:
        before -= 1
    while kinds[after] is _Kind.CANDIDATE and after - at < 4:
        after += 1
    return _Kind.PROSE in (kinds[before], kinds[after])


def _number_beside(kinds: list[_Kind], at: int, step: int) -> _Kind:
    at += step
    while 0 <= at < len(kinds) and kinds[at] is _Kind.BREAK:
        at += step
    return kinds[at] if 0 <= at < len(kinds) and kinds[at] in _NUMBERS else _Kind.BREAK


def _case(written: str, word: str) -> _Case:
    if written == word or written.islower():
        return _Case.LOWER
    return _Case.TITLE if written[1:] == word[1:] or written[1:].islower() else _Case.UPPER


def _in_the_main_style(entries: list[_Entry]) -> list[_Entry]:
    """Leaves out menus and headings, which are not set as the list is."""
    sure = [entry for entry in entries if entry.word not in _PAGE_WORDS]
    if sure:
        case = max(_Case, key=lambda case: len({one.word for one in sure if one.case is case}))
        strays = _typed_in_another_case(sure, case)
        entries = [entry for entry in entries if entry.case is case or entry in strays]
    numbered = [entry for entry in entries if entry.is_numbered]
    return numbered if len(numbered) > 4 * (len(entries) - len(numbered)) else entries


def _typed_in_another_case(entries: list[_Entry], case: _Case) -> set[_Entry]:
    """Those that belong to the list all the same, as the first of "Crane, moist, hotel" does.

    They share a run with words in the main case, or have a line of their own between two such.
    """
    lines = {line: list(some) for line, some in groupby(entries, key=lambda entry: entry.line)}
    main = {entry.line for entry in entries if entry.case is case}
    span = range(min(main), max(main))
    strays: set[_Entry] = set()
    for line, on_line in lines.items():
        first = on_line[0]
        starts_a_sentence = first.case is _Case.TITLE and case is _Case.LOWER
        if line in main:
            belongs = first.is_bare and (len(on_line) > 2 or starts_a_sentence)
        else:
            is_alone = first.is_bare or (first.is_numbered and len(on_line) == 1)
            is_amid = line - 1 in lines and line + 1 in lines and line in span
            belongs = is_alone and (is_amid or (starts_a_sentence and line + 1 in main))
        strays.update(on_line if belongs else ())
    return strays


def _without_page_words(entries: list[_Entry], dictionary: Dictionary) -> list[_Entry]:
    """MARCH or TODAY is an answer only where it stands as the other answers do."""
    sure = [at for at, entry in enumerate(entries) if entry.word not in _PAGE_WORDS]
    settings = {entries[at].setting for at in sure}
    if not sure:  # Then nothing shows the layout, and a month is one that has a number after it.
        settings = {entry.setting for entry in entries if entry.after is _Kind.BREAK}
    inside = range(sure[0], sure[-1]) if sure else range(0)
    could_be_answers = set(filter(dictionary.is_answer, _PAGE_WORDS))
    return [
        entry
        for at, entry in enumerate(entries)
        if entry.word not in _PAGE_WORDS
        or (entry.setting in settings and (at in inside or entry.word in could_be_answers))
    ]

"""Finds the used answers in a list copied from a web page, among its dates, menus and prose.

No layout is assumed. Every word that stands apart from prose is a candidate, and the list is
whatever most candidates look like: in capitals or not, beside numbers or not.
"""

from __future__ import annotations

from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput
from polydle.words.phrases import in_words

MAX_BYTES = 1024 * 1024
TOO_LONG = "That list is over 1 MB, far more than all the answers need."

_CELL_ENDS = '\t,;:.!?"()[]{}<>=/\\*`~+&-–—•·→“”«»，、'
_SPACES = "\ufeff\u200b\u200e\u200f\u2060\u00a0\u2009\u202f\u3000"
_CALENDAR_NAMES = """january february march april may june july august september october november
december jan feb mar apr jun jul aug sep sept oct nov dec monday tuesday wednesday thursday friday
saturday sunday mon tue wed thu fri sat sun today yesterday wordle day no
enero marzo abril junio julio lunes junho julho avril lundi mardi jeudi"""
_LABEL_NAMES = """word words answer answers solution date dates number puzzle game games guess hint
hints clues list lists past daily month year total home menu about login share search index links
terms email print reply next older newer more help news blog"""
_CALENDAR = set(_CALENDAR_NAMES.split())
_FURNITURE = _CALENDAR | set(_LABEL_NAMES.split())
"""What a page says around its list. Some of these are real answers too."""

_LOWER, _TITLE, _UPPER = range(3)
# The kinds of token. The first three are numbers.
_DAY, _YEAR, _NUMBER, _CANDIDATE, _DATE_WORD, _PROSE, _BREAK = range(7)


class _Entry:
    def __init__(self, word: str, case: int, numbered: bool, beside: tuple[int, int]) -> None:
        self.word = word
        self.case = case
        self.numbered = numbered
        """Whether its line has a number."""
        self.place = (case, numbered, beside)
        """How it is set, with the kinds of number on either side. A list's entries agree in it."""


def read_answers(text: str, dictionary: Dictionary) -> tuple[list[str], list[str]]:
    """The distinct answers in order, and the entries that are not valid words."""
    if len(text) > MAX_BYTES or len(text.encode()) > MAX_BYTES:
        raise BadInput(TOO_LONG)
    entries, has_prose = _find_entries(text, dictionary)
    valid = {word for word in {entry.word for entry in entries} if dictionary.is_valid(word)}
    if has_prose:
        entries = _in_the_main_style(entries, valid)
    words: list[str] = []
    skipped: list[str] = []
    seen = set()
    for entry in _without_furniture(entries, dictionary):
        if entry.word not in seen:
            seen.add(entry.word)
            (words if entry.word in valid else skipped).append(entry.word)
    if not words:
        raise BadInput(
            f"There is no list of {in_words(dictionary.length)}-letter answers in that text."
        )
    return words, skipped


def _find_entries(text: str, dictionary: Dictionary) -> tuple[list[_Entry], bool]:
    """The words that stand apart, and whether there is anything else but dates and numbers."""
    text = _in_cells(text)
    kinds_met = {"|": _BREAK}
    entries = []
    for written, folded in zip(text.split("\n"), dictionary.fold(text).split("\n")):
        tokens = folded.split()
        for token in tokens:
            if token not in kinds_met:
                kinds_met[token] = _kind(token, dictionary)
        kinds = [kinds_met[token] for token in tokens]
        if _CANDIDATE in kinds:
            entries += _line_entries(written.split(), tokens, kinds)
    return entries, _PROSE in kinds_met.values()


def _in_cells(text: str) -> str:
    """The text with a spaced `|` for all punctuation, and with no links."""
    for old, new in (("\r", "\n"), ("\u2028", "\n"), ("’", "'"), ("‘", "'"), ("'s ", "_ ")):
        text = text.replace(old, new)
    pieces = text.split("://")
    text = " ".join(pieces[:1] + [_after_link(piece) for piece in pieces[1:]])
    text = text.replace('":', "_|")  # A key in JSON is never an answer.
    for char in _SPACES:
        text = text.replace(char, " ")
    for char in _CELL_ENDS + "'":
        text = text.replace(char, "|")
    return text.replace("|", " | ")


def _after_link(text: str) -> str:
    ends = [text.find(char) for char in ' \n\t")']
    return text[min([len(text)] + [end for end in ends if end >= 0]) :]


def _kind(token: str, dictionary: Dictionary) -> int:
    if token[0] in "#0123456789":
        digits = token.rstrip("stndrh")  # As in 1st and 22nd.
        if digits.isdigit() and len(digits) <= 2:
            return _DAY
        return _YEAR if len(token) == 4 and token.startswith("20") else _NUMBER
    if dictionary.is_well_formed(token):
        return _CANDIDATE
    if token in _CALENDAR:
        return _DATE_WORD
    return _PROSE if token[0] in dictionary.alphabet or token[0].isalpha() else _BREAK


def _line_entries(written: list[str], tokens: list[str], kinds: list[int]) -> list[_Entry]:
    prose, candidates = kinds.count(_PROSE), kinds.count(_CANDIDATE)
    numbered = min(kinds) <= _NUMBER
    is_sentence = prose > candidates + 1 and not numbered
    is_run = candidates > 2 * prose + 1
    shouts = prose and "".join(written).isupper()
    padded = [_BREAK] + kinds + [_BREAK]
    entries = []
    for at, kind in enumerate(kinds):
        if kind != _CANDIDATE:
            continue
        case = _case(written[at], tokens[at])
        in_prose = is_sentence or (not is_run and _touches_prose(padded, at + 1))
        if not in_prose or (case == _UPPER and not shouts):
            beside = (_number_beside(kinds, at, -1), _number_beside(kinds, at, 1))
            entries.append(_Entry(tokens[at], case, numbered, beside))
    return entries


def _touches_prose(kinds: list[int], at: int) -> bool:
    """Whether a candidate, or the run that it is in, has another word beside it."""
    before, after = at - 1, at + 1
    while kinds[before] == _CANDIDATE and at - before < 4:
        before -= 1
    while kinds[after] == _CANDIDATE and after - at < 4:
        after += 1
    return kinds[before] == _PROSE or kinds[after] == _PROSE


def _number_beside(kinds: list[int], at: int, step: int) -> int:
    at += step
    while 0 <= at < len(kinds) and kinds[at] == _BREAK:
        at += step
    return kinds[at] if 0 <= at < len(kinds) and kinds[at] <= _NUMBER else _BREAK


def _case(written: str, word: str) -> int:
    if written == word or written.islower():
        return _LOWER
    return _TITLE if written[1:] == word[1:] or written[1:].islower() else _UPPER


def _in_the_main_style(entries: list[_Entry], valid: set[str]) -> list[_Entry]:
    """Leaves out menus and headings, which are not set as the list is."""
    by_case: list[set[str]] = [set(), set(), set()]
    for entry in entries:
        if entry.word in valid and entry.word not in _FURNITURE:
            by_case[entry.case].add(entry.word)
    if any(by_case):
        case = max((_UPPER, _LOWER, _TITLE), key=lambda case: len(by_case[case]))
        entries = [entry for entry in entries if entry.case == case]
    numbered = [entry for entry in entries if entry.numbered]
    return numbered if len(numbered) > 4 * (len(entries) - len(numbered)) else entries


def _without_furniture(entries: list[_Entry], dictionary: Dictionary) -> list[_Entry]:
    """MARCH or TODAY is an answer only where it stands as the other answers do."""
    sure = [at for at, entry in enumerate(entries) if entry.word not in _FURNITURE]
    places = {entries[at].place for at in sure}
    if not sure:  # Then nothing shows the layout, and a month is one that has a number after it.
        places = {entry.place for entry in entries if entry.place[2][1] == _BREAK}
    return [
        entry
        for at, entry in enumerate(entries)
        if entry.word not in _FURNITURE
        or (
            entry.place in places
            and ((sure and sure[0] < at < sure[-1]) or dictionary.is_answer(entry.word))
        )
    ]

"""Says what one line is, from its own tokens alone. No later step looks at them again."""

from __future__ import annotations

from polydle.i18n import N_, _, ngettext
from polydle.reading.tokens import (
    DIGITS,
    LETTERS,
    SQUARES,
    Kind,
    Token,
    gathered,
    is_marks,
    is_unmistakable,
    style_of,
    written_in,
)
from polydle.words.clues import SKIPPED, example_clue
from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput, quoted

ROWS = "rows"  # It has a clue: `crane bybbg`, `⬛🟨⬛⬛🟩`.
DAMAGED = "damaged"  # It has marks that make no clue: `crane ++___`, `⬛🟨`.
WORDS = "words"  # It has words and no talk: `2. MOIST`.
SUSPECT = "suspect"  # It is talk that could well be a guess: `then MOIST`, `MOIS`.
CHAT = "chat"

LABEL_DOT = "·"
"""What parts the labels in the heading and the score of a Polydle share."""

# A problem stays in English, so that it can be compared, until `Line.sentence` fills it in.
# Translators: {line} is a line's number in a pasted text, and {text} is that line, quoted.
NO_COLOURS = N_("Line {line}, {text}, has a word but no colours.")
WRONG_LENGTH = N_("Line {line}, {text}, has a word of the wrong length.")
# Translators: keep the letters b, y and g, which are the same in every language.
UNKNOWN_MARKS = N_(
    "Line {line}, {text}, has unknown marks. "
    "Use coloured squares, or b for gray, y for yellow and g for green."
)
# Translators: {example} is a row such as "crane bybbg".
NOT_A_ROW = N_(
    "Line {line}, {text}, is not one word with a colour for each letter, like {example}."
)
_OTHER_LENGTH = N_("Line {line}, {text}, has the wrong number of colours.")
_LOST_ZEROS = N_(
    "Line {line}, {text}, has too few digits. A spreadsheet may have dropped its zeros."
)
_TOO_LONG = N_("Line {line}, {text}, is too long to be a guess.")

_NUMBERED_LABELS = ("guess", "word", "round", "board", "turn", "line", "attempt", "score")
_DIGIT_SEPARATORS = ",.\u00a0\u202f"
_MOST_CHUNKS, _MOST_TOKENS, _MOST_RIVALS = 500, 2500, 8


class Line:
    def __init__(self, number: int, written: str, dictionary: Dictionary) -> None:
        self.number = number
        self.written = written
        self.dictionary = dictionary
        self.kind = CHAT
        self.rows: list[WrittenRow] = []
        self.words: list[Token] = []
        """Whatever on it could be a guess."""
        self.talk = 0
        """How many other words it has, not counting labels or who is speaking."""
        self.title = ""
        """If it starts a share, as "Wordle 1,234 4/6" does, the game's name and what follows."""
        self.problem = ""
        """What to say if it turns out to be meant as a row, and has none."""
        self.bad_marks = ""

    def has_known_marks(self) -> bool:
        """Whether its bad marks are surely colours, though not as many as a clue has."""
        return is_marks(self.bad_marks) and is_unmistakable(self.bad_marks)

    def shared_boards(self) -> int:
        """The number of boards, if this is the heading of a Polydle share, or else 0.

        It goes by the heading's shape, since a mode's name and a number's groups vary by language.
        """
        heading, dot, _rest = self.written.lower().partition("polydle")[2].partition(LABEL_DOT)
        for separator in _DIGIT_SEPARATORS:
            heading = heading.replace(separator, "")
        size = "".join(heading.split()[-1:] if dot else heading.split()[1:2]).rstrip("*")
        return int(size) if size.encode().isdigit() and len(size) < 10 else 0

    def fault(self, problem: str, word: str = "") -> BadInput:
        return BadInput(self.sentence(problem, word))

    def sentence(self, problem: str, word: str = "") -> str:
        """A problem in the player's language, with this line's number and text filled in."""
        text, example = quoted(self.written.strip()), example_row(self.dictionary)
        said = _(problem, line=self.number, text=text, example=example, word=word)
        return said + " " + self._other_length_advice() if problem == _OTHER_LENGTH else said

    def _other_length_advice(self) -> str:
        in_use = ngettext(
            "Words here have {count} letter.",
            "Words here have {count} letters.",
            self.dictionary.length,
        )
        advice = ngettext(
            "Correct the line, or choose a dictionary of {count} letter.",
            "Correct the line, or choose a dictionary of {count} letters.",
            len(self.bad_marks),
        )
        return in_use + " " + advice


class WrittenRow:
    """A row as its line has it. What its marks mean, and which word is its guess, come later."""

    def __init__(self, line: Line, marks: list[str], words: list[Token]) -> None:
        self.line = line
        self.marks = marks
        """One entry for each board. A dash may be a solved board, or only punctuation."""
        self.words = words
        """What the guess may be, the likeliest first. More than one is a doubt."""
        self.style = style_of(self.clues()[0])
        self.is_sure = any(map(is_unmistakable, marks))
        self.is_exact = False
        """Whether it is written as `polydle read` prints it, with `?????` or a dash."""
        self.is_split = self.is_misspelt = self.is_doubtful = False

    def has_choice_of_words(self) -> bool:
        """Whether more than one word on its line could be the guess."""
        return len(self.words) > 1

    def word(self) -> str:
        return self.words[0].text if self.words else ""

    def clues(self) -> list[str]:
        return [clue for clue in self.marks if clue != SKIPPED]


def example_row(dictionary: Dictionary) -> str:
    return f"{dictionary.example} {example_clue(dictionary.length)}"


def classify(line: Line, tokens: list[Token], chunk_count: int) -> None:
    """Fills in the line's kind, and all that the later steps need to know of it."""
    if chunk_count > _MOST_CHUNKS or len(tokens) > _MOST_TOKENS:
        if any(is_unmistakable(token.text) for token in tokens if token.kind == Kind.CLUE):
            line.kind, line.problem, line.words = DAMAGED, _TOO_LONG, tokens[:1]
        return
    tokens = gathered(tokens, line.dictionary.length)
    kinds = _kinds_in_context(tokens, line.dictionary)
    line.title = " ".join([token.text for token in _title(line, tokens, kinds)])
    start = 0  # Where the message starts, after "9:14 AM Sam:" or "Guess 1:".
    for at in range(kinds.index(Kind.CLUE) if Kind.CLUE in kinds else len(tokens)):
        if tokens[at].has_colon and kinds[at] != Kind.WORD:
            start = at + 1
    for at in range(start):
        if kinds[at] == Kind.WORD and tokens[at].is_like_a_name():
            kinds[at] = Kind.LABEL
    line.talk = kinds[start:].count(Kind.TALK)
    line.words = [token for token, kind in zip(tokens, kinds) if kind == Kind.WORD]
    has_marks = Kind.CLUE in kinds or Kind.MARKS in kinds
    if has_marks or not line.title:  # A heading's signs are its score, as in Sutom's "-/6".
        line.bad_marks = _bad_marks(line, tokens, kinds)
    if line.bad_marks:
        _classify_damaged(line, Kind.CLUE in kinds)
    elif Kind.CLUE in kinds:
        cuts = _cuts_between_rows(kinds)
        line.kind = ROWS
        line.rows = [_row(line, tokens[a:b], kinds[a:b]) for a, b in zip(cuts, cuts[1:])]
    elif not line.title:
        _classify_uncoloured(line, tokens[start:], kinds[start:])


def _title(line: Line, tokens: list[Token], kinds: list[str]) -> list[Token]:
    """The tokens of a share's heading, if the line is one, in whatever language."""
    if Kind.GAME in kinds:
        title = tokens[kinds.index(Kind.GAME) :]
        is_numbered = any(token.text.lstrip("#")[:1].isdigit() for token in title[:3])
        if is_numbered or line.shared_boards():
            return title
    if "#" in line.written and Kind.CLUE not in kinds:  # As in "joguei term.ooo #123 *4/6".
        for token, after in zip(tokens, tokens[1:]):
            is_a_score = "/" in after.text and after.text.partition("/")[2].rstrip("*").isdigit()
            if token.text[:1] == "#" and token.text[1:].isdigit() and is_a_score:
                return tokens
    return []


def _kinds_in_context(tokens: list[Token], dictionary: Dictionary) -> list[str]:
    """Each token's kind, corrected by the rest of its line."""
    kinds = [token.kind for token in tokens]
    first = kinds.index(Kind.CLUE) if Kind.CLUE in kinds else len(kinds)
    for at in range(len(kinds) - 1) if Kind.NUMBER in kinds else ():
        token, after = tokens[at], tokens[at + 1]
        if token.text in _NUMBERED_LABELS and after.kind == Kind.NUMBER:
            starts_row = at < first and Kind.WORD not in kinds[:at]
            is_row_number = starts_row and len(after.text.strip("#.")) == 1
            may_be_played = token.is_in_capitals() and not after.has_colon
            kinds[at] = Kind.NUMBER if is_row_number and not may_be_played else Kind.LABEL
        elif at > first and token.kind == Kind.NUMBER and "words" in after.chunk:
            kinds[at + 1] = Kind.NUMBER  # As in "212 words left".
    if first == len(kinds):
        return kinds
    places = [at for at, kind in enumerate(kinds) if kind in (Kind.CLUE, Kind.MARKS)]
    if len(places) > 1 and Kind.WORD not in kinds:  # A word may be all or nearly all B, G and Y.
        at = places[-1] if style_of(tokens[places[0]].text) == SQUARES else places[0]
        is_word = dictionary.is_well_formed if kinds[at] == Kind.MARKS else dictionary.is_valid
        if is_word(tokens[at].text):
            kinds[at] = Kind.WORD
            places.remove(at)
    # The plainest style wins. Beside squares or letters, digits are only a count.
    clues = [tokens[at].text for at in places if kinds[at] == Kind.CLUE]
    styles = [style_of(clue) for clue in [c for c in clues if is_unmistakable(c)] or clues]
    plainest = SQUARES if SQUARES in styles else DIGITS if DIGITS in styles else LETTERS
    for at in places if styles else ():
        if style_of(tokens[at].text) != plainest:
            kinds[at] = Kind.NUMBER
    return kinds


def _bad_marks(line: Line, tokens: list[Token], kinds: list[str]) -> str:
    """The line's longest run of marks or signs that seems meant as a clue and is none."""
    if Kind.CLUE in kinds:  # A square or two beside a whole clue is an ornament.
        runs = [token.text for token, kind in zip(tokens, kinds) if kind == Kind.MARKS]
        runs = [run for run in runs if len(run) > 2 or style_of(run) != SQUARES]
    elif Kind.MARKS in kinds or Kind.SIGNS in kinds:
        signs = [token.text if token.kind in (Kind.MARKS, Kind.SIGNS) else " " for token in tokens]
        runs = [run for run in "".join(signs).split() if _may_be_colours(run, line)]
    else:
        return ""
    return max([""] + runs, key=len)


def _may_be_colours(run: str, line: Line) -> bool:
    """Tells `++___` and `⬛🟨` from `!!!`, a rule of `=====` and an emoji or two."""
    length = line.dictionary.length
    if any(char in "KWYGBObyg" for char in run):
        return True
    if line.words:
        return len(run) >= (3 if len(set(run)) > 1 else length - 1)
    return len(run) == length and (len(set(run)) > 1 or run[0] >= "←")


def _classify_damaged(line: Line, has_a_clue: bool) -> None:
    marks = line.bad_marks
    line.problem = UNKNOWN_MARKS
    if is_marks(marks):
        line.problem = _OTHER_LENGTH if 3 < len(marks) < 15 and not has_a_clue else NOT_A_ROW
    is_nearly_a_clue = line.has_known_marks() and len(marks) >= line.dictionary.length - 1
    is_a_cheer = not line.words and marks[0] >= "←" and len(set(marks)) == 1  # 🔥🔥🔥🔥🔥
    is_damaged = has_a_clue or is_nearly_a_clue or not (line.talk or is_a_cheer)
    line.kind = DAMAGED if is_damaged else SUSPECT


def _classify_uncoloured(line: Line, tokens: list[Token], kinds: list[str]) -> None:
    dictionary = line.dictionary
    words = [token for token, kind in zip(tokens, kinds) if kind in (Kind.WORD, Kind.LABEL)]
    is_a_count = kinds == [Kind.LABEL, Kind.NUMBER]  # As in "Score 100".
    if (
        words
        and not (line.talk or is_a_count or Kind.GAME in kinds)
        and all(dictionary.is_well_formed(word.text) for word in words)
    ):
        line.kind, line.words, line.problem = WORDS, words, NO_COLOURS
        last = tokens[-1].text
        if last.isdigit() and len(last) >= dictionary.length:
            line.problem = NOT_A_ROW
        elif last and written_in(last, DIGITS):
            line.problem = _LOST_ZEROS
    elif line.words or is_a_count or any(word.is_in_capitals() for word in words):
        line.words = line.words or [word for word in words if dictionary.is_well_formed(word.text)]
        is_loud = any(word.is_in_capitals() for word in line.words[:_MOST_RIVALS])
        line.kind = SUSPECT if line.talk == 1 or is_loud else CHAT
    elif line.talk == 1 and "!" not in line.written:
        token = tokens[kinds.index(Kind.TALK)]
        if _is_nearly_a_word(token, dictionary) and not token.is_like_a_name():
            line.kind, line.problem = SUSPECT, WRONG_LENGTH


def _is_nearly_a_word(token: Token, dictionary: Dictionary) -> bool:
    return (
        token.kind == Kind.TALK
        and abs(len(token.text) - dictionary.length) <= 1
        and sum([char not in dictionary.alphabet for char in token.text]) <= 1
        and not (token.has_colon and token.is_like_a_name())
    )


def _cuts_between_rows(kinds: list[str]) -> list[int]:
    """Where each row of a line starts, and where the last one ends. A word parts two rows."""
    places = [at for at, kind in enumerate(kinds) if kind == Kind.CLUE]
    words_come_first = Kind.WORD in kinds[: places[0]]
    cuts = [0]
    for clue, next_clue in zip(places, places[1:]):
        if Kind.WORD in kinds[clue:next_clue]:
            cuts.append(kinds.index(Kind.WORD, clue) if words_come_first else next_clue)
    return cuts + [len(kinds)]


def _row(line: Line, tokens: list[Token], kinds: list[str]) -> WrittenRow:
    dictionary = line.dictionary
    places = [at for at, kind in enumerate(kinds) if kind == Kind.CLUE]
    first, last = places[0], places[-1]
    marks = [token.text for at, token in enumerate(tokens) if at in places or token.text == SKIPPED]
    row = WrittenRow(line, marks, [])
    row.is_split = tokens[first].is_split
    row.is_exact = Kind.SOLVED in kinds or any(not token.text for token in tokens)
    if row.is_exact:
        row.marks = [token.text for token in tokens if token.kind in (Kind.CLUE, Kind.SOLVED)]

    _choose_words(row, tokens, kinds, first, last)
    beside = tokens[max(first - 1, 0) : first] + tokens[last + 1 : last + 2]
    row.is_misspelt = not row.words and any(_is_nearly_a_word(t, dictionary) for t in beside)
    return row


def _choose_words(
    row: WrittenRow, tokens: list[Token], kinds: list[str], first: int, last: int
) -> None:
    """The guess is the word beside the clues, and a label only if there is no other word."""
    dictionary = row.line.dictionary
    nearest = [at for at, kind in enumerate(kinds) if kind in (Kind.WORD, Kind.LABEL)]
    before = [at for at in nearest if at < first][-_MOST_RIVALS:]
    nearest = before + [at for at in nearest if at > first][:_MOST_RIVALS]
    nearest = [at for at in nearest if dictionary.is_well_formed(tokens[at].text)]
    nearest.sort(key=lambda at: (abs(at - first), at))
    words = [at for at in nearest if kinds[at] == Kind.WORD]
    ranked = []
    for at in words or nearest[:1]:
        between = kinds[at + 1 : first] if at < first else kinds[last + 1 : at]
        is_apart = Kind.TALK in between or Kind.WORD in between
        is_listed = (len(words) < 2 and not is_apart) or dictionary.is_valid(tokens[at].text)
        if is_listed or not is_apart:
            is_quiet = not tokens[at].is_in_capitals()
            ranked.append((is_apart, not is_listed, is_quiet, at, Kind.TALK in between))
    if not ranked:
        return
    ranked.sort()
    row.is_doubtful, _is_unlisted, guess_is_quiet, guess_at, _is_in_talk = ranked[0]
    row.words = [tokens[guess_at]]
    for _is_apart, _is_unlisted, is_quiet, at, is_in_talk in ranked[1:]:
        is_a_remark = is_in_talk and is_quiet and (at > last or not guess_is_quiet)
        if not is_a_remark:
            row.words.append(tokens[at])
    if not words and guess_at == first - 2 and len(tokens[first - 1].text) == 1:
        row.is_doubtful = kinds[first - 1] == Kind.NUMBER  # As in `ROUND 2 ⬛🟨⬛⬛🟩`.
    if words and guess_is_quiet and first - 1 in nearest and first - 1 not in words:
        label = tokens[first - 1]  # As in `crane guess bybbg` and `Crane: bybbg again`.
        if (":" in label.chunk) == (guess_at > last):
            row.words.append(label)

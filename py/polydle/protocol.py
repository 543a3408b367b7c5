"""What the page and the search say to each other: every request, every reply, and their envelope.

All of it travels as JSON, so a tuple arrives as a list. This module holds only types, and does
not run on MicroPython: the page imports it under `TYPE_CHECKING`.

Each request is complete, as the worker keeps nothing that could change a reply. It gets one reply
or more, and the last has `"done": true`.

    {"kind": "rank", "rows": [["crane", ["bybbg"]]]}
        {"suggestions": [...], "done": false}    an early ranking
        {"suggestions": [...], "done": true}     the final one
"""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypeAlias, TypedDict, final

from polydle.words.hard_mode import Difficulty
from polydle.words.nouns import Board, Clue, Row, Turn, Word

Strategy: TypeAlias = Literal["fewest", "best"]
PoolName: TypeAlias = Literal["wordle", "game"]


class BriefSuggestion(TypedDict):
    """What the page shows of a suggested guess. The build's openings hold no more than this."""

    word: Word
    bits: float
    """Expected information under Best's weights, whatever the strategy."""
    candidate: bool
    """Whether it fits some open board."""
    win: float
    """The chance that it solves a board now."""
    worst: int
    """The most words that it can leave on a board."""
    expected: NotRequired[float]
    """Guesses to finish, this one included. Only Fewest gives it."""


class Suggestion(BriefSuggestion):
    """All that the search says about one guess."""

    board: Board
    """The open board with most words, which `groups` and `split` describe."""
    groups: int
    """How many different clues it can get there."""
    split: list[tuple[Clue, int, float]]
    """The largest groups, each as its clue, its number of words and its chance."""
    risk: NotRequired[float]
    """The chance of running past the limit. Only Fewest gives it, and 0 with many boards open."""


# Requests


class PositionFields(TypedDict, total=False):
    """What every kind of request may say about the game so far."""

    boards: int
    """How many boards there are, 1 by default."""
    rows: Sequence[Row]
    """The rows so far. A board that is solved, or that no word fits, is left out of the search."""
    difficulty: Difficulty
    """NORMAL by default. An untyped request may say `"hard": true` or `"ultra": true` instead."""
    pool: PoolName
    """Which words may be hidden: any Wordle answer (the default), or those of our own puzzles."""
    past: Sequence[Word]
    """Answers used before, which keep `words.past.PAST_WEIGHT` of their weight in every figure.
    Words that the pool lacks are ignored."""
    any_word: bool
    """Lets Fewest rank by its forecasts alone. By default it gives familiar advice: see
    `search/fewest/familiar.py`. So a suggestion, even the top one, may expect slightly more guesses
    than the one after it."""
    among: Sequence[Word]
    """Start from these candidates only: for benchmarks, and after a hint has revealed a letter."""
    afresh: bool
    """For benchmarks: use no remembered work."""


class RankRequest(PositionFields, total=False):
    """Asks for the best guesses. It is answered by `RankReply`s, each better than the last."""

    kind: Literal["rank"]
    """The default kind."""
    strategy: Strategy
    """`fewest` by default."""
    dismissed: Sequence[Word]
    """Words not to suggest."""
    limit: int
    """The most suggestions to return, 10 by default. It never changes the top move."""
    patient: bool
    """For the build: look harder for a single board's opening than a player could wait for."""


class AssessRequest(PositionFields):
    """Asks how one word would do, on the ranking's scale. It is answered by one `AssessReply`."""

    kind: Literal["assess"]
    word: Word
    """Any letters of the right length, in the dictionary or not."""
    strategy: NotRequired[Strategy]


class ReviewRequest(PositionFields):
    """Asks for the review of a sheet, given as `rows`, or of a game, as `answers` and `guesses`.

    It is answered by a `ReviewStart`, a `RowReply` for each guess, a `RivalReply` for each of the
    solver's own guesses if the answers are known, and a `ReviewEnd`.
    """

    kind: Literal["review"]
    answers: NotRequired[Sequence[Word]]
    guesses: NotRequired[Sequence[Word]]
    void: NotRequired[Sequence[Word]]
    """Those of `guesses` that gave no clues: strikes and obscure words."""
    opener: NotRequired[Sequence[Word]]
    """Guesses that were not the player's choice. They are not judged, and the solver plays them."""
    first: NotRequired[Sequence[BriefSuggestion]]
    """The solver's first suggestion, if the build has worked it out. Only its word is read."""
    in_sequence: NotRequired[bool]
    """Whether only the first open board could be seen."""
    what_if: NotRequired[bool]
    """Judge only the last guess, and have the solver play on from there. There is no lesson."""
    no_rival: NotRequired[bool]
    """Leave out the solver's own game."""


class OpenerRequest(PositionFields):
    """Asks how a player's opener does against the solver's. One `OpenerReply` answers it."""

    kind: Literal["opener"]
    words: Sequence[Word]
    """An opener, or two or three that are played whatever they show."""
    first: NotRequired[Sequence[BriefSuggestion]]
    """The solver's first suggestion, as in a `ReviewRequest`."""


class PictureRequest(TypedDict):
    """Asks for the game in a picture, whose RGBA bytes are attached. One `PictureReply` answers."""

    kind: Literal["picture"]
    width: int


class FileFields(TypedDict):
    """What every request to read text files says. One `TextReply` answers each."""

    sizes: list[int]
    """The size of each attached file. They come end to end, followed by chardet's bundle if any is
    not UTF-8."""


class TextRequest(FileFields):
    """Asks for one file as text."""

    kind: Literal["text"]


class PastRequest(FileFields):
    """Asks for the past answers in one file, with spaces between them."""

    kind: Literal["past"]


class ListRequest(FileFields):
    """Asks for the words of a player's list, from a file of them and a file of the likely answers.

    They come as a line of the words, sorted, and a line of the likely ones, empty if all are.
    """

    kind: Literal["list"]
    length: int
    """Of the words to keep, or 0 for the commonest."""


class PackRequest(TypedDict):
    """Asks for the dictionary of a stored list, whose text is attached. A `PackReply` answers."""

    kind: Literal["pack"]
    id: str


class QrRequest(TypedDict):
    """Asks for a QR code. The library that draws it is attached. A `QrReply` answers."""

    kind: Literal["qr"]
    text: str


SearchRequest: TypeAlias = RankRequest | AssessRequest | ReviewRequest | OpenerRequest
FileRequest: TypeAlias = TextRequest | PastRequest | ListRequest
Request: TypeAlias = SearchRequest | PictureRequest | FileRequest | PackRequest | QrRequest


# Replies


class RankReply(TypedDict):
    suggestions: list[Suggestion]
    """The best first. It is empty when no board is open."""
    done: bool


class AssessReply(TypedDict):
    suggestion: Suggestion
    done: bool


class OpenerFigures(TypedDict):
    """How well a game goes that starts with `words`."""

    words: list[Word]
    expected: float
    """Guesses to finish, these included."""
    bits: float
    left: float
    """How many common words they can be expected to leave."""


class OpenerReply(TypedDict):
    yours: OpenerFigures
    best: OpenerFigures
    done: bool


class PictureReply(TypedDict):
    """The fields of a `reading.outcome.PictureReading`, and the length of the game's words.

    If that is not the dictionary's length, there are no rows, and a remark says why.
    """

    rows: Sequence[Row]
    doubtful: list[int]
    remarks: list[str]
    spelled: list[str]
    length: int
    done: bool


class TextReply(TypedDict):
    bulk: NotRequired[str]
    """The text that was asked for, unless it is empty."""
    remarks: list[str]
    """What was skipped or guessed."""
    done: bool


class QrReply(TypedDict):
    side: int
    """In squares, with the margin."""
    bulk: str
    """The dark squares, as an SVG path."""
    done: bool


class PackReply(TypedDict):
    id: str
    """Of the dictionary, which the worker now uses, as after a `UseDictionary`."""
    bulk: str
    """The packed dictionary, in Base64."""
    done: bool


class BrokenClue(TypedDict):
    """What a row had shown about one letter, which a later guess went against."""

    turn: Turn
    fault: Literal["green", "missing", "gray", "extra", "yellow"]
    """The guess moved a green, left out a letter that was shown, used one that was absent, used
    too many of one, or put one where it was known not to be."""
    letter: str
    number: int
    """For `green` and `yellow`, the place, from 1. Otherwise, how many copies were shown."""


class Mistake(TypedDict, total=False):
    """Why a guess was costly. Every word in it is common, and none is vulgar.

    | `kind`   | The guess                                  | Has, besides `cost` and `risk`       |
    |----------|--------------------------------------------|--------------------------------------|
    | unlisted | Is not a word                              |                                      |
    | refused  | Broke hard mode                            | board, clue                          |
    | certain  | Passed over a board's one (likely) word    | board, better, better_chance, clue?  |
    | broke    | Went against a clue when it should win     | the same, and likely                 |
    | probe    | Could solve no board, when another might   | board, better, better_chance         |
    | unlikely | Fitted, but so did a far likelier word     | the same, and chance                 |
    | trap     | Tried one of a family, or led into one     | board, pattern, likely, words, ...   |
    | retested | Spent its tiles on known letters           | better, left, letters, untried       |
    | weak     | Leaves more words than another would       | better, left, untried                |
    | opener   | Is the same, as the first guess            | better, left                         |
    | subtle   | Is worse only in the turns that follow     | better?                              |
    """

    kind: str
    cost: float
    """How many more guesses the game should take than after the solver's word."""
    risk: float
    """How much it adds to the chance of running past the limit."""
    board: Board
    clue: BrokenClue
    chance: float
    """That the guess was the board's answer. `better_chance` is the same for `better`."""
    better: Word
    """A word that would have avoided the mistake."""
    better_chance: float
    likely: int
    """How many likely words the board had, or for a trap, the family."""
    pattern: str
    """What a family shares, such as "_ight"."""
    words: list[Word]
    """Some of its members."""
    most: int
    """The most members that the clue of `better` could leave."""
    sprung: Turn
    """If hard mode gave no way out of the trap, the later turn on which it was first tried. There
    is then no `better` if the guess that led into it was the opener."""
    letters: list[str]
    """The letters whose colours were known before the guess."""
    untried: list[str]
    """The new letters of `better` that some likely words had and others lacked."""
    left: tuple[float, float]
    """The likely words that the guess, and `better`, leave on a board on average."""


class Lesson(TypedDict):
    """The one turn that a review opens with: the costliest mistake, or else the best move."""

    turn: Turn
    mistake: NotRequired[Mistake]
    evidence: list[Turn]
    """The rows whose clues, on the mistake's board, show it."""
    habits: list[tuple[str, Turn, float]]
    """Each kind of mistake in the game, with its costliest turn and its total cost in guesses."""


class Judgement(TypedDict, total=False):
    """What a review thinks of a guess. A guess that the player did not choose gets none of it."""

    skill: float
    """From 0 to 100, judged before the colours were seen. A guess that the game would have
    refused has none."""
    best: Word
    """What the solver would have played."""
    fits: bool
    """Whether the guess could have been an answer."""
    win: float
    """The chance that it would solve a board."""
    mistake: Mistake
    """What was wrong with it, if it was costly and solved no board."""
    missed: tuple[Board, Word]
    """A board that had only one word left, and that word, if the guess was not such a word."""
    luck: float
    """From 0 to 100, where 50 is average. A guess has none if it got no clues, or
    colours that no word would give."""


class ReviewRow(Judgement):
    """The review of one of the player's guesses."""

    word: Word
    before: int
    """How many words were left on all boards together. `after` is the same after the guess."""
    after: int
    likely: tuple[int, int]
    """How many different words were likely, before and after."""
    fullest: tuple[int, int]
    """The most words on any one board, before and after."""
    boards: list[tuple[Board, int, int, bool]]
    """Up to 100 of the open boards, each as (board, words before, words after, solved)."""


class RivalMove(TypedDict):
    """One guess of the rival, which is the solver's own game of the same puzzle."""

    word: Word
    after: int
    """How many words it left on all boards together."""
    fullest: int
    """The most words that it left on any one board."""
    solved: Board | None
    """The board that it solved, if any."""
    clue: Clue
    """The clue that it got on the first board."""


@final
class ReviewStart(TypedDict):
    start: int
    """The words left on all boards together, before any guess."""
    done: bool


@final
class RowReply(TypedDict):
    row: ReviewRow
    lesson: NotRequired[Lesson]
    """It comes with the last row, if any guess was judged."""
    done: bool


@final
class RivalReply(TypedDict):
    rival: RivalMove
    done: bool


@final
class ReviewEnd(TypedDict):
    done: bool


ReviewReply: TypeAlias = ReviewStart | RowReply | RivalReply | ReviewEnd
SearchReply: TypeAlias = RankReply | AssessReply | ReviewReply | OpenerReply
Reply: TypeAlias = SearchReply | PictureReply | TextReply | PackReply | QrReply


# The envelope, between polydle.browser.worker and py/worker.py


class Ask(TypedDict):
    """Starts a search, in place of any that is under way. Its attachment is the message before."""

    id: int
    """Chosen by the page, and repeated in each message about this request."""
    request: Request


class UseDictionary(TypedDict):
    """Sets the dictionary of all later requests."""

    dictionary: str
    """Packed and in Base64, or empty for the default."""


class Cancel(TypedDict):
    """An empty message, which drops the search under way."""


class Ready(TypedDict):
    """Sent once, when the worker has started."""

    ready: bool


@final
class Replied(TypedDict):
    """A reply's `bulk` follows the JSON, after a line break: MicroPython reads long JSON slowly."""

    id: int
    reply: Reply


@final
class Failed(TypedDict):
    """Ends a request that could not be answered."""

    id: int
    error: str
    """One line for the player."""


class Heartbeat(TypedDict):
    """An empty message, sent every second of a long search to show that the worker is alive."""


ToWorker: TypeAlias = Ask | UseDictionary | Cancel
FromWorker: TypeAlias = Ready | Replied | Failed | Heartbeat

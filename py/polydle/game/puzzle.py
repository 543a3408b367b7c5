"""A puzzle's identity: its mode, its number of boards, its date or seed, and its dictionary."""

from __future__ import annotations

from polydle.game.calendar import day_number, is_date, spelled
from polydle.game.codes import leading_code
from polydle.game.modes import MODES, Mode, mode_names
from polydle.game.result import Result
from polydle.i18n import _, ngettext, number_text, pgettext
from polydle.words.catalogue import DEFAULT, is_own, listing_of
from polydle.words.errors import BadInput, quoted
from polydle.words.nouns import Date

MAX_BOARDS = 2315
MAX_SEED = 64
_LONGEST_NUMBER = 9
SEED_PREFIX = "seed-"
MADE_PREFIX = "made-"
STRAY_PUNCTUATION = " .,;:!)]'\""
"""Punctuation from the sentence around a link, which a chat app may take for part of the link."""


class Puzzle:
    """A mode, a number of boards, a dictionary and a `when`, which together decide the words.

    `when` is a date for a daily, `seed-TEXT` for practice, or `made-CODE` for chosen words.
    """

    def __init__(self, mode: Mode, boards: int, when: str, dictionary: str = DEFAULT) -> None:
        self.mode = mode
        self.rules = mode.rules
        self.wording = mode.wording
        self.boards = boards
        self.when = when
        self.dictionary = dictionary
        self.is_made = when.startswith(MADE_PREFIX)
        self.date = None if self.is_made or when.startswith(SEED_PREFIX) else when
        self.size = f"{mode.name}/{boards}"
        """Its mode and number of boards, as in a link: "classic/4"."""
        self.series = self.size + ("" if dictionary == DEFAULT else "@" + dictionary)
        """`size` with any dictionary but the default, as in storage: "classic/4@es5"."""
        self.key = f"{self.series}/{when}"
        """Its whole name in storage, which `parse_puzzle` reads: "classic/4@es5/2026-12-25"."""

    def on(self, when: str) -> Puzzle:
        """The puzzle of the same series for another date or seed."""
        return Puzzle(self.mode, self.boards, when, self.dictionary)

    def title(self) -> str:
        """Its mode and size for the player, such as "Classic 4"."""
        return f"{self.wording.title} {number_text(self.boards)}"

    def occasion(self) -> str:
        """Its date for the player, or else "Home-made" or "Practice"."""
        if self.date:
            return spelled(self.date)
        # Translators: kinds of puzzle, shown where a daily has its date.
        return _("Home-made") if self.is_made else pgettext("kind of puzzle", "Practice")

    def score_text(self, result: Result) -> str:
        """A result's score with its unit, such as "9 guesses" or "1:12.05"."""
        return self.wording.result_text(result, self.rules.score(result))

    def summary(self, result: Result) -> str:
        """A result of this puzzle in a few words, such as "9 guesses, hinted"."""
        return self.wording.summary(result, self.rules.score(result))

    def check_released(self, today: Date) -> None:
        """Raises `BadInput` for a daily later than tomorrow, which is already today somewhere."""
        if self.date and day_number(self.date) > day_number(today) + 1:
            raise BadInput(_("The puzzle for {date} is not out yet.", date=spelled(self.date)))


def parse_puzzle(key: str) -> Puzzle:
    """The puzzle named `MODE/N/WHEN`, or in another dictionary, `MODE/N@ID/WHEN`."""
    mode, size, when = (key.split("/", 2) + ["", ""])[:3]
    boards, _at, dictionary = size.partition("@")
    dictionary = dictionary if is_own(dictionary) else listing_of(dictionary or DEFAULT).id
    return Puzzle(parse_mode(mode), parse_boards(boards), parse_when(when), dictionary)


def known_puzzle(key: str) -> Puzzle | None:
    """The puzzle that has exactly this stored key, or None.

    Storage may hold keys from a newer release, with modes that this one lacks.
    """
    try:
        puzzle = parse_puzzle(key)
    except BadInput:
        return None
    return puzzle if puzzle.key == key else None


def known_puzzles(keys: list[str]) -> list[Puzzle]:
    """The puzzles of those keys that `known_puzzle` can read."""
    return [puzzle for puzzle in map(known_puzzle, keys) if puzzle]


def parse_mode(text: str) -> Mode:
    for mode in MODES:
        if mode.name == text.lower():
            return mode
    raise BadInput(
        _("There is no mode {text}. Choose {modes}.", text=quoted(text), modes=mode_names())
    )


def ungrouped(text: str) -> str:
    """A typed number without its commas, or the marks that this language puts in such a number."""
    digits = "".join([char for char in text[:_LONGEST_NUMBER] if char in "0123456789"])
    is_grouped = digits and text.strip() == number_text(int(digits))
    return digits if is_grouped else text.strip().replace(",", "")


def parse_boards(text: str) -> int:
    digits = ungrouped(text)
    is_number = 0 < len(digits) < 9 and all(char in "0123456789" for char in digits)
    if is_number and 1 <= int(digits) <= MAX_BOARDS:
        return int(digits)
    raise BadInput(
        _(
            "The number of words must be from 1 to {most}, not {text}.",
            most=MAX_BOARDS,
            text=quoted(text),
        )
    )


def parse_when(text: str) -> str:
    """A link's date, seed or made code, checked and in the form that keys have."""
    if text.lower().startswith(SEED_PREFIX):
        return SEED_PREFIX + _parse_seed(text[len(SEED_PREFIX) :])
    if text.lower().startswith(MADE_PREFIX):
        return MADE_PREFIX + leading_code(text[len(MADE_PREFIX) :])
    if not is_date(text):
        raise BadInput(_("{text} is not a date. Write it like 2026-12-25.", text=quoted(text)))
    return text


def _parse_seed(text: str) -> str:
    """A seed, checked and in lower case. Only ASCII is lowered, which is all MicroPython can do."""
    seed = text.rstrip(STRAY_PUNCTUATION)
    if not 0 < len(seed) <= MAX_SEED:
        # Translators: a seed is the text in a link that decides a practice game's words.
        raise BadInput(
            ngettext(
                "A seed must be 1 to {count} character long.",
                "A seed must be 1 to {count} characters long.",
                MAX_SEED,
            )
        )
    if any(char < " " or char in "/?#%" or 0xD800 <= ord(char) < 0xE000 for char in seed):
        raise BadInput(
            _("A seed is plain text without / ? # or %, unlike {text}.", text=quoted(text))
        )
    return "".join(char.lower() if char <= "Z" else char for char in seed)

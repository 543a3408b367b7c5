"""A puzzle's identity: its mode, its number of boards, its date or seed, and its dictionary."""

from __future__ import annotations

from polydle.game.calendar import day_number, is_date, spelled
from polydle.game.codes import leading_code
from polydle.game.modes import MODES, Mode, mode_names
from polydle.game.result import Result
from polydle.words.catalogue import DEFAULT, is_own, listing_of
from polydle.words.errors import BadInput, quoted

MAX_BOARDS = 2315
MAX_SEED = 64
SEED_PREFIX = "seed-"
MADE_PREFIX = "made-"
STRAY_PUNCTUATION = " .,;:!)]'\""
"""What a chat app may take from the sentence around a link."""


class Puzzle:
    """`when` is a date for a daily, `seed-TEXT` for practice, or `made-CODE` for chosen words."""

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
        """Its mode and size, as a link has them."""
        self.series = self.size + ("" if dictionary == DEFAULT else "@" + dictionary)
        """The same with its dictionary, as storage has them."""
        self.key = f"{self.series}/{when}"

    def on(self, when: str) -> Puzzle:
        """Another puzzle of the same series."""
        return Puzzle(self.mode, self.boards, when, self.dictionary)

    def title(self) -> str:
        return f"{self.wording.title} {self.boards:,}"

    def occasion(self) -> str:
        return spelled(self.date) if self.date else "Home-made" if self.is_made else "Practice"

    def summary(self, result: Result) -> str:
        return self.wording.summary(result, self.rules.score(result))

    def check_released(self, today: str) -> None:
        """Tomorrow is allowed, since it is already tomorrow somewhere."""
        if self.date and day_number(self.date) > day_number(today) + 1:
            raise BadInput(f"The puzzle for {spelled(self.date)} is not out yet.")


def parse_puzzle(key: str) -> Puzzle:
    """The puzzle named `MODE/N/WHEN`, or in another dictionary, `MODE/N@ID/WHEN`."""
    mode, size, when = (key.split("/", 2) + ["", ""])[:3]
    boards, _, dictionary = size.partition("@")
    dictionary = dictionary if is_own(dictionary) else listing_of(dictionary or DEFAULT).id
    return Puzzle(parse_mode(mode), parse_boards(boards), parse_when(when), dictionary)


def known_puzzle(key: str) -> Puzzle | None:
    """The puzzle with just this stored key. A newer release may have modes that this one lacks."""
    try:
        puzzle = parse_puzzle(key)
    except BadInput:
        return None
    return puzzle if puzzle.key == key else None


def known_puzzles(keys: list[str]) -> list[Puzzle]:
    return [puzzle for puzzle in map(known_puzzle, keys) if puzzle]


def parse_mode(text: str) -> Mode:
    for mode in MODES:
        if mode.name == text.lower():
            return mode
    raise BadInput(f"There is no mode {quoted(text)}. Choose {mode_names()}.")


def parse_boards(text: str) -> int:
    digits = text.strip().replace(",", "")
    is_number = 0 < len(digits) < 9 and all(char in "0123456789" for char in digits)
    if is_number and 1 <= int(digits) <= MAX_BOARDS:
        return int(digits)
    raise BadInput(f"The number of words must be from 1 to {MAX_BOARDS:,}, not {quoted(text)}.")


def parse_when(text: str) -> str:
    if text.lower().startswith(SEED_PREFIX):
        return SEED_PREFIX + _parse_seed(text[len(SEED_PREFIX) :])
    if text.lower().startswith(MADE_PREFIX):
        return MADE_PREFIX + leading_code(text[len(MADE_PREFIX) :])
    if not is_date(text):
        raise BadInput(f"{quoted(text)} is not a date. Write it like 2026-12-25.")
    return text


def _parse_seed(text: str) -> str:
    """Only ASCII is folded to lower case, because MicroPython can fold nothing else."""
    seed = text.rstrip(STRAY_PUNCTUATION)
    if not 0 < len(seed) <= MAX_SEED:
        raise BadInput(f"A seed must be 1 to {MAX_SEED} characters long.")
    if any(char < " " or char in "/?#%" or ord(char) in range(0xD800, 0xE000) for char in seed):
        raise BadInput(f"A seed is plain text without / ? # or %, unlike {quoted(text)}.")
    return "".join(char.lower() if char <= "Z" else char for char in seed)

"""The dailies that a player comes back for, and where they stand on each today."""

from collections.abc import Iterator

from polydle.game.calendar import days_after
from polydle.game.modes import MODES
from polydle.game.puzzle import Puzzle
from polydle.game.stats import Stats
from polydle.i18n import _, ngettext
from polydle.saves.data import PlayerData
from polydle.words.catalogue import is_own
from polydle.words.dictionary import Dictionary
from polydle.words.phrases import duration_text

USUAL_SIZES = (1, 2, 4, 8, 16, 32)
_FIRST_SIZE = 4
_SHORT_LIST = 100
_RECENT_DAYS = 14


def own_dailies(data: PlayerData, today: str) -> list[Puzzle]:
    """Today's puzzle of each series that was played in the last fortnight or started today.

    If none was played in the fortnight, every series ever played counts.
    """
    if is_own(data.dictionary.id):
        return []
    dates = [days_after(today, -days) for days in range(_RECENT_DAYS)]
    played = data.in_use(data.results.puzzles(today))
    recent = [puzzle for puzzle in played if data.results.has_any(puzzle.series, dates)]
    started = [puzzle for puzzle in data.in_use(data.games.unfinished()) if puzzle.date == today]
    return in_menu_order((recent or played) + started)


def finished_dailies(data: PlayerData, today: str) -> list[Puzzle]:
    """Today's puzzles that the player has finished, in every dictionary."""
    return [puzzle for puzzle in data.results.puzzles(today) if data.results.find(puzzle)]


def first_dailies(data: PlayerData, today: str) -> list[Puzzle]:
    """Today's four-word puzzle of each mode. A player's own list has no dailies."""
    id = data.dictionary.id
    return [] if is_own(id) else [Puzzle(mode, _FIRST_SIZE, today, id) for mode in MODES]


def usual_puzzle(dictionary: Dictionary, when: str) -> Puzzle:
    """The puzzle to offer first: Classic 4, or Classic 1 if the word list is short."""
    boards = _FIRST_SIZE if dictionary.answer_count() >= _SHORT_LIST else 1
    return Puzzle(MODES[0], boards, when, dictionary.id)


def next_daily(data: PlayerData, today: str, after: Puzzle) -> Puzzle | None:
    """An unfinished daily to offer: of the same series, one of the player's own, or a new one."""
    if is_own(after.dictionary):
        return None
    sizes = [size for size in USUAL_SIZES if size > after.boards]
    others = [Puzzle(after.mode, size, today, after.dictionary) for size in sizes]
    same = [] if after.is_made else [after.on(today)]
    for puzzle in same + own_dailies(data, today) + first_dailies(data, today) + others:
        if not data.results.has_any(puzzle.series, [today]):
            return puzzle
    return None


def counting_streak(data: PlayerData, puzzle: Puzzle) -> Iterator[int | None]:
    """Count the streak up to a daily's date, in short steps, and yield it last.

    Only the months that the streak spans are read.
    """
    today = puzzle.when
    yesterday, day, results = days_after(today, -1), days_after(today, 1), []
    while True:
        month, first = data.results.matching(puzzle.series, day[:8]), day[:8] + "01"
        results += month
        if first <= yesterday and not any(one.when == first and one.won for one in month):
            break
        day = days_after(first, -1)
        yield None
    yield Stats(puzzle, results, today).wins.streak


def streak_text(days: int) -> str:
    """A streak in words, or "" if there is none."""
    return ngettext("{count}-day streak", "{count}-day streak", days) if days else ""


def countdown_text(minutes: int) -> str:
    """How long it is until the next dailies."""
    # Translators: {time} is a length of time, such as "3 h 5 min".
    return _("New puzzles in {time}", time=duration_text(minutes))


def in_menu_order(puzzles: list[Puzzle]) -> list[Puzzle]:
    """One puzzle of each series, sorted by mode and then by size. They share a dictionary."""
    ranked = {(MODES.index(puzzle.mode), puzzle.boards): puzzle for puzzle in puzzles}
    return [ranked[rank] for rank in sorted(ranked)]

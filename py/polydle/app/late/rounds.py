"""The rounds of a made puzzle: one for each length among its words, played one after another."""

from polydle.app.game.result import ResultPanel
from polydle.app.game.screen import GameScreen
from polydle.game.made import LENGTHS, all_words, dictionary_for, made_code, of_length
from polydle.game.modes import Mode
from polydle.game.puzzle import MADE_PREFIX, Puzzle
from polydle.i18n import _, ngettext
from polydle.saves.data import PlayerData
from polydle.words.dictionary import Dictionary
from polydle.words.nouns import Word

_BEFORE_FETCHING_MS = 2000
_HAS_UNLISTED = _("A word here is not in our dictionary. It may be a name.")


def made_rounds(mode: Mode, words: list[Word], dictionary: Dictionary) -> list[Puzzle]:
    """A puzzle for each length among the words, shortest first. `made_code` says which will do."""
    rounds = []
    for length in LENGTHS:
        boards = len(of_length(words, length))
        if boards:
            when = MADE_PREFIX + made_code(words, dictionary, length)
            rounds.append(Puzzle(mode, boards, when, dictionary_for(length, dictionary)))
    return rounds


def rounds_of(puzzle: Puzzle, dictionary: Dictionary) -> list[Puzzle]:
    """Every round of a made puzzle's link, shortest first. It may be the only one."""
    words = all_words(puzzle.when[len(MADE_PREFIX) :], puzzle.boards, dictionary)
    return made_rounds(puzzle.mode, words, dictionary) if len(words) > puzzle.boards else [puzzle]


def introduce(screen: GameScreen, welcome: str) -> None:
    """Add to a new game's `welcome` what is special about it, and fetch its other rounds."""
    app, game = screen.app, screen.play.game
    rounds = rounds_of(game.puzzle, game.dictionary)
    said = [_HAS_UNLISTED if game.has_unlisted else welcome]
    if len(rounds) > 1:
        number = _place(game.puzzle, rounds) + 1
        # Translators: a made puzzle is played in rounds, one for each length of word.
        said.insert(0, _("Round {number} of {total}.", number=number, total=len(rounds)))
    if app.notice.text().endswith(welcome):  # Any later message matters more.
        app.notice.say(" ".join(said))

    def fetch_ahead() -> None:
        """Download their dictionaries now, so that they can be played offline."""
        for id in [one.dictionary for one in _to_play(app.data, game.puzzle, rounds)]:
            if id not in app.dictionaries:
                app.platform.fetch_dictionary(id, lambda _progress: None, lambda _packed: None)

    if not app.platform.is_saving_data():
        screen.scope.task().later(_BEFORE_FETCHING_MS, fetch_ahead)


def lead_on(result: ResultPanel, data: PlayerData) -> None:
    """Have a made puzzle's result offer the next round, and count those that were played."""
    game = result.play.game
    rounds = rounds_of(game.puzzle, game.dictionary)
    left = _to_play(data, game.puzzle, rounds)
    result.next_round = left[0] if left else None
    if len(rounds) > 1:
        result.rounds_played = ngettext(
            "{played} of {count} round played",
            "{played} of {count} rounds played",
            len(rounds),
            played=len(rounds) - len(left),
        )


def _place(puzzle: Puzzle, rounds: list[Puzzle]) -> int:
    return [one.dictionary for one in rounds].index(puzzle.dictionary)


def _to_play(data: PlayerData, puzzle: Puzzle, rounds: list[Puzzle]) -> list[Puzzle]:
    """The rounds but `puzzle` that are not finished: the later ones, and then any earlier."""
    at = _place(puzzle, rounds)
    return [one for one in rounds[at + 1 :] + rounds[:at] if not data.games.is_finished(one)]

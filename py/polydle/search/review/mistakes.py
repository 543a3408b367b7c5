"""Says what was wrong with a costly guess, as facts that the page puts into sentences.

Each function below recognises one kind of mistake, or returns None. All that they report is plain
arithmetic on the position, and every word that they recommend is familiar and allowed.
"""

from collections.abc import Sequence

import numpy as np

from polydle.protocol import BrokenClue, Mistake
from polydle.search.core.patterns import clue_of
from polydle.search.review import traps
from polydle.search.review.moment import Moment, broken_clue
from polydle.words.clues import GRAY, GREEN, SKIPPED
from polydle.words.hard_mode import NORMAL
from polydle.words.nouns import Board, Row, Word

_ALL_BUT_CERTAIN = 0.95
_WORTH_A_TRY = 0.25
"""The chance from which a word is worth playing for the win."""
_FAR_LIKELIER = 3
_FEW = 8
_CLEARLY_FEWER = 0.95
"""A better word must leave at most this share of the words that the guess would."""
_VISIBLY_FEWER = 0.25
"""It must also leave this many fewer, since "1.3 against 1.4" would convince nobody."""


def diagnose(moment: Moment, best: Word) -> Mistake:
    """The plainest account of why a guess was worse than the solver's word, `best`."""
    found = _certain(moment) or _trap(moment, best) or _missed_win(moment, best) or _slip(moment)
    if found:
        return found
    better = _narrower(moment, best)
    if better is None:
        return _unlikely(moment, 0) or _outplayed(moment, best)
    left = (moment.words_left(moment.guess), moment.words_left(better))
    if not moment.position.guesses:
        return Mistake(kind="opener", better=better, left=left)
    weak = Mistake(kind="weak", better=better, left=left, untried=_untried(moment, better))
    letters = _retested(moment) if weak["untried"] else []
    return weak | Mistake(kind="retested", letters=letters) if letters else weak


def refusal(moment: Moment, earlier: Sequence[Row]) -> Mistake | None:
    """Why a game would not have taken a sheet's guess, after the `earlier` rows, if it wouldn't."""
    position, guess = moment.position, moment.guess
    if not position.pool.dictionary.is_valid(guess):
        return Mistake(kind="unlisted")
    if position.difficulty == NORMAL:
        return None
    refusals = []
    for board in range(len(position.boards)):
        history = [(turn, word, clues[board]) for turn, (word, clues) in enumerate(earlier)]
        if any(clue in (SKIPPED, GREEN * len(guess)) for _, _, clue in history):
            continue
        clue = broken_clue(guess, history, hard_mode_only=True)
        if clue is None:
            return None
        refusals.append(Mistake(kind="refused", board=board, clue=clue))
    return refusals[0] if refusals else None


def _certain(moment: Moment) -> Mistake | None:
    """A board had one word left, or one likely word, and the guess was another."""
    position, board = moment.position, moment.nearest
    word, *others = moment.likely_words(board)
    chance = moment.chance(board, word)
    if others or chance < _ALL_BUT_CERTAIN or word == moment.guess or not moment.is_familiar(word):
        return None
    if position.open_boards > 1:
        return Mistake(kind="certain", board=board, better=word, better_chance=chance)
    clue = broken_clue(moment.guess, moment.history(board))
    if clue is None:
        return _unlikely(moment, _WORTH_A_TRY)
    was_a_try = _looks_like_a_try(clue) or _must_win(moment)
    mistake = Mistake(board=board, better=word, better_chance=chance, clue=clue, likely=1)
    mistake["kind"] = "broke" if was_a_try else "certain"
    return mistake


def _trap(moment: Moment, best: Word) -> Mistake | None:
    """The guess was one member of a family, when another word would have tested several."""
    family = traps.family_tried(moment)
    if family is None or best in family.members or _must_win(moment):
        return None
    better = traps.way_out(moment, family, best)
    return traps.trap(moment, family, better) if better else None


def _missed_win(moment: Moment, best: Word) -> Mistake | None:
    """It was time to go for a win, and the guess had little chance of one, or none."""
    position, must_win = moment.position, _must_win(moment)
    board = moment.board_of(best)
    if board is None or not (must_win or moment.chance(board, best) >= _WORTH_A_TRY):
        return None
    unlikely = _unlikely(moment, 0)
    if unlikely or position.win(moment.guess) or not moment.is_familiar(best):
        return unlikely
    mistake = Mistake(board=board, better=best, better_chance=moment.chance(board, best))
    clue = broken_clue(moment.guess, moment.history(board))
    if clue and position.open_boards == 1 and (must_win or _looks_like_a_try(clue)):
        likely = len(moment.likely_words(board))
        return mistake | Mistake(kind="broke", clue=clue, likely=likely)
    return mistake | Mistake(kind="probe")


def _slip(moment: Moment) -> Mistake | None:
    """With few words left, the guess was meant to win, but a clue had ruled it out."""
    board = moment.nearest
    words = moment.likely_words(board)
    if moment.position.open_boards > 1 or len(words) > _FEW:
        return None
    clue = broken_clue(moment.guess, moment.history(board))
    better = next(filter(moment.is_familiar, words), None)
    if not (clue and better and _looks_like_a_try(clue)):
        return None
    chance = moment.chance(board, better)
    return Mistake(
        kind="broke", board=board, clue=clue, better=better, better_chance=chance, likely=len(words)
    )


def _looks_like_a_try(plainest: BrokenClue) -> bool:
    """Whether a guess kept every green and yellow, given the plainest clue that it broke."""
    return plainest["fault"] not in ("green", "missing")


def _must_win(moment: Moment) -> bool:
    """Whether the limit leaves just one guess for each open board."""
    return moment.position.guesses_left == moment.position.open_boards


def _unlikely(moment: Moment, least_chance: float) -> Mistake | None:
    """The guess fitted a board on which a far likelier word, with `least_chance`, fitted too."""
    board = _board_fitted(moment)
    if board is None or not moment.position.guesses:
        return None
    better = next(filter(moment.is_familiar, moment.likely_words(board)), None)
    if better is None:
        return None
    chance, better_chance = moment.chance(board, moment.guess), moment.chance(board, better)
    if better_chance < max(least_chance, _FAR_LIKELIER * chance):
        return None
    return Mistake(
        kind="unlikely", board=board, chance=chance, better=better, better_chance=better_chance
    )


def _board_fitted(moment: Moment) -> Board | None:
    """A board whose clues the guess fits, even if it is too rare a word to be in the pool."""
    board = moment.board_of(moment.guess)
    if board is None and broken_clue(moment.guess, moment.history(moment.nearest)) is None:
        return moment.nearest
    return board


def _narrower(moment: Moment, best: Word) -> Word | None:
    """A familiar word that leaves clearly fewer words than the guess.

    It is the solver's own, unless that is not an everyday word and one that is will do.
    """
    words = [best] if moment.is_familiar(best) else []
    if not moment.is_everyday(best):
        splitter = moment.splitter(moment.likely_words(moment.position.fullest))
        words = [splitter, *words] if splitter else words
    left = moment.words_left(moment.guess)
    most = min(_CLEARLY_FEWER * left, left - _VISIBLY_FEWER)
    return next((word for word in words if moment.words_left(word) <= most), None)


def _retested(moment: Moment) -> list[str]:
    """The letters whose colours were known, if the guess spent two tiles or more on them."""
    position, guess = moment.position, moment.guess
    played = set("".join(position.guesses))
    tiles = list(zip(guess, _foregone_colours(moment), strict=True))
    informative = {letter for letter, colours in tiles if not colours}
    known = [tile for tile in tiles if tile[0] in played - informative]
    # Hard mode demands its greens and yellows, and a guess that may win needs them.
    is_free = position.difficulty == NORMAL and not position.win(guess)
    wasted = [letter for letter, colours in known if is_free or colours == {GRAY}]
    if len(wasted) < 2 and position.difficulty == NORMAL and len(known) >= len(guess) - 2:
        wasted = [letter for letter, _ in known]
    return list(dict.fromkeys(wasted)) if len(wasted) >= 2 else []


def _untried(moment: Moment, better: Word) -> list[str]:
    """The letters of `better` that mattered, and that neither this guess nor an earlier one had."""
    tried = moment.guess + "".join(moment.position.guesses)
    new = [letter for letter in dict.fromkeys(better) if letter not in tried]
    return [letter for letter in new if _is_in_doubt(moment, letter)]


def _foregone_colours(moment: Moment) -> list[set[str]]:
    """For each tile of the guess, its colours on the open boards if none is in doubt, else none."""
    position, length = moment.position, len(moment.guess)
    sets, patterns = np.divmod(
        np.unique(position.outcomes(moment.guess)), position.pool.scorer.span
    )
    clues = [clue_of(pattern, length) for pattern in patterns.tolist()]
    foregone = []
    for at in range(length):
        seen = {(number, clue[at]) for number, clue in zip(sets.tolist(), clues, strict=True)}
        is_foregone = len(seen) == len(position.sizes)
        foregone.append({colour for _, colour in seen} if is_foregone else set())
    return foregone


def _is_in_doubt(moment: Moment, letter: str) -> bool:
    """Whether some board has likely words both with and without a letter."""
    position, pool = moment.position, moment.position.pool
    has = pool.scorer.places[pool.dictionary.alphabet.index(letter)][position.words] > 0
    having = np.bincount(position.sets, has & moment.likely)
    lacking = np.bincount(position.sets, ~has & moment.likely)
    return bool((having * lacking).any())


def _outplayed(moment: Moment, best: Word) -> Mistake:
    """No simple count shows the fault. It lies in the turns that the solver foresees."""
    board = moment.board_of(best)
    if not moment.is_familiar(best):
        return Mistake(kind="subtle")
    if board is not None and not moment.position.win(moment.guess):
        chance = moment.chance(board, best)
        if chance >= _WORTH_A_TRY / 2:
            return Mistake(kind="probe", board=board, better=best, better_chance=chance)
    return Mistake(kind="subtle", better=best)

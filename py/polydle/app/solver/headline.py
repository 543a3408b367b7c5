"""The one suggestion that the solver leads with, and the sentence that says why it is good."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.scope import Scope
from polydle.app.solver.solve import Solve
from polydle.i18n import _, all_of, ngettext
from polydle.words.clues import score
from polydle.words.dictionary import is_single
from polydle.words.nouns import Board, Clue, Word
from polydle.words.phrases import capitals, percent

if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

_GOOD_CHANCE = 0.3
"""With this chance of winning, that is the best reason to give for a guess."""
_ANSWERS_TRIED = 400
"""How many of the likeliest words are imagined as the answer, to see what a guess leaves."""


class Headline:
    """A suggested `word`. Its `reason` is about `board`, unless it may well solve another."""

    def __init__(self, scope: Scope, solve: Solve, word: Word, board: Board) -> None:
        self._solve, self.word, self.board = solve, word, board
        dictionary = solve.dictionary
        self._as_set = dictionary.set_of([word])
        self._fits = [each for each in solve.live_boards() if solve.words(each) & self._as_set]
        self.can_win = bool(self._fits)
        self.likeliest = ""
        """If the word cannot win, the board's likeliest answer that is fit to suggest."""
        if not self.can_win:
            offered = solve.words(board) & ~(dictionary.vulgar | dictionary.set_of(solve.dismissed))
            for index, _weight in solve.odds.likeliest(offered, 1):
                self.likeliest = dictionary.word(index)
        self.reason = ""
        """It is empty until it has been worked out, which waits for the rest to be drawn."""
        task = scope.task()
        task.later(0, lambda: task.run(self._explaining()))

    def _explaining(self) -> Iterator[None]:
        solve = self._solve
        self.reason = self._chance_of_winning()
        if self.reason:
            return
        left = yield from self._usually_left()
        tried = "".join([guess for guess, _clue in solve.sheet.history(self.board)])
        untried = [c for at, c in enumerate(self.word) if c not in tried + self.word[:at]]
        letters = all_of([capitals(letter) for letter in untried])
        if solve.sheet.boards > 1:
            self.reason = _narrowing_a_board(letters, left, solve.sheet.numbers[self.board])
        else:
            self.reason = _narrowing(letters, left)

    def _chance_of_winning(self) -> str:
        """A sentence about the word's chance, or "" if that is not why it is suggested."""
        if not self._fits:
            return ""
        solve, board = self._solve, self._fits[0]
        words, number = solve.words(board), solve.sheet.numbers[board]
        is_many = solve.sheet.boards > 1
        if is_single(words) and is_many:
            return _("No other word fits board {board}.", board=number)
        if is_single(words):
            return _("No other word fits.")
        chance = solve.odds.weight(self._as_set) / solve.odds.weight(words)
        if chance < _GOOD_CHANCE:
            return ""
        if is_many:
            return _(
                "Its chance of solving board {board} is {chance}.",
                board=number,
                chance=percent(chance),
            )
        return _("Its chance of being the answer is {chance}.", chance=percent(chance))

    def _usually_left(self) -> Generator[None, None, int]:
        """The median number of words that the guess leaves, by chance."""
        dictionary, words = self._solve.dictionary, self._solve.words(self.board)
        guess = dictionary.spell(self.word)
        weights: dict[Clue, float] = {}
        for index, weight in self._solve.odds.likeliest(words, _ANSWERS_TRIED):
            clue = score(guess, dictionary.spelling(index))
            weights[clue] = weights.get(clue, 0) + weight
            yield None
        groups = []
        for clue, weight in weights.items():
            size = dictionary.count(words & dictionary.fitting(self.word, clue))
            groups.append((size, clue, weight))
            yield None
        to_go = sum(weights.values()) / 2
        for size, _clue, weight in sorted(groups):
            to_go -= weight
            if to_go < 0:
                return size
        return 1


def _narrowing(letters: str, left: int) -> str:
    """Why a guess helps: the untried `letters` that it has, and the words that it leaves."""
    if letters:
        return ngettext(
            "Tests {letters}, and usually leaves just one word.",
            "Tests {letters}, and usually leaves about {count} words.",
            left,
            letters=letters,
        )
    return ngettext(
        "Tries your letters in new places, and usually leaves just one word.",
        "Tries your letters in new places, and usually leaves about {count} words.",
        left,
    )


def _narrowing_a_board(letters: str, left: int, board: int) -> str:
    """The same, for one of many boards."""
    if letters:
        return ngettext(
            "Tests {letters}, and usually leaves just one word on board {board}.",
            "Tests {letters}, and usually leaves about {count} words on board {board}.",
            left,
            letters=letters,
            board=board,
        )
    return ngettext(
        "Moves your letters, and usually leaves just one word on board {board}.",
        "Moves your letters, and usually leaves about {count} words on board {board}.",
        left,
        board=board,
    )

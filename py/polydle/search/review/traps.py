"""Traps: families of likely words, such as _IGHT, that differ in only a letter or two."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from polydle.protocol import Mistake
from polydle.search.review.moment import Moment
from polydle.words.clues import score
from polydle.words.nouns import Board, Word

BLANK = "_"
_FEWEST_MEMBERS = {1: 3, 2: 5}
"""For each number of letters that differ, how many words it takes to make a trap."""
_MOST_MEMBERS = 20
_MOST_OF_THE_CHANCE = 0.7
_NAMED = 6


class Family(NamedTuple):
    board: Board
    pattern: str
    """The letters that its members share, with blanks for the rest."""
    members: list[Word]
    """The likeliest first."""

    def groups(self, word: Word) -> int:
        """How many different clues a word gets from the members."""
        return len({score(word, member) for member in self.members})

    def most_left(self, word: Word) -> int:
        """The most members that get one and the same clue from a word."""
        return max(Counter(score(word, member) for member in self.members).values())


def family_tried(moment: Moment) -> Family | None:
    """The trap of which a guess was one member, if it held most of its board's chance."""
    guess, board = moment.guess, moment.board_of(moment.guess)
    words = [] if board is None else moment.likely_words(board)
    if board is None or guess not in words or len(words) > 2 * _MOST_MEMBERS:
        return None
    chances = moment.position.candidates(board)
    for blanks, fewest in _FEWEST_MEMBERS.items():
        for places in combinations(range(len(guess)), blanks):
            pattern = _blanked(guess, places)
            members = [word for word in words if _blanked(word, places) == pattern]
            is_most = sum(chances[word] for word in members) >= _MOST_OF_THE_CHANCE
            if is_most and fewest <= len(members) <= _MOST_MEMBERS:
                return Family(board, pattern, members)
    return None


def way_out(moment: Moment, family: Family, solvers: Word | None = None) -> Word | None:
    """A familiar word, allowed at this moment, that tells more members apart than the guess did.

    It is the solver's own word if no other does better.
    """
    found = moment.splitter(family.members)
    if found is None or family.groups(found) <= family.groups(moment.guess):
        return None
    if solvers and moment.is_everyday(solvers) and family.groups(solvers) >= family.groups(found):
        return solvers
    return found


def trap(moment: Moment, family: Family, better: Word | None) -> Mistake:
    """The facts of a trap. Only familiar members are named."""
    mistake = Mistake(
        kind="trap",
        board=family.board,
        pattern=family.pattern,
        likely=len(family.members),
        words=[word for word in family.members if moment.is_familiar(word)][:_NAMED],
    )
    if better:
        mistake["better"], mistake["most"] = better, family.most_left(better)
    return mistake


def _blanked(word: Word, places: Sequence[int]) -> str:
    return "".join(BLANK if at in places else letter for at, letter in enumerate(word))

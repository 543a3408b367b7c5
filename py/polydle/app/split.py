"""How a guess would split the words that are left, for the charts of the solver and the review."""

from polydle.app.scope import Scope
from polydle.solver.odds import Group, Odds
from polydle.words.clues import score
from polydle.words.nouns import WordSet


class Split:
    """A guess's groups, the likeliest first. They are empty until they have been worked out."""

    def __init__(
        self, scope: Scope, odds: Odds, words: WordSet, guess: str, answer: str = ""
    ) -> None:
        self.odds, self.guess, self.answer = odds, guess, answer
        self.answers_clue = score(guess, answer) if answer else ""
        self.groups: list[Group] = []
        if words:
            scope.task().run(odds.grouping(words, guess), self.groups.extend)

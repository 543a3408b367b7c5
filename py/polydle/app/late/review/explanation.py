"""The base of what a review says about a mistake, with the sentences that several kinds share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.subject import Subject
from polydle.i18n import _, ngettext, number_text
from polydle.words.nouns import Turn, Word
from polydle.words.phrases import capitals, percent

if TYPE_CHECKING:
    from polydle.protocol import Mistake


class Explanation:
    """One mistake in whole sentences. `mistakes.py` has a subclass for each kind."""

    advice: str
    """The heading of a lesson: what to do tomorrow."""
    habit = ""
    """What Analyse tells a player who keeps making it, if it can be a habit."""

    def __init__(self, mistake: Mistake, turn: Turn, guess: Word, subject: Subject) -> None:
        self.mistake, self.subject = mistake, subject
        self.has_many_boards = len(subject.numbers) > 1
        # The facts that most sentences need, as the player reads them.
        self.turn, self.guess = turn + 1, subject.dictionary.in_sentence(guess)
        self.board = subject.numbers[mistake.get("board", 0)]
        self.better = subject.dictionary.in_sentence(mistake.get("better", ""))
        self.better_chance = percent(mistake.get("better_chance", 0))

    def lesson(self, evidence: list[Turn]) -> list[str]:
        """Two or three sentences to open the review. `evidence` is the rows that show it."""
        raise NotImplementedError

    def line(self) -> list[str]:
        """A sentence or two for the guess's own row."""
        raise NotImplementedError

    def broken_clue(self) -> str:
        """Says which clue the guess went against, and from which row."""
        clue = self.mistake["clue"]
        turn = clue["turn"] + 1
        guess = self.subject.dictionary.in_sentence(self.subject.guesses[clue["turn"]])
        fault, letter, number = clue["fault"], capitals(clue["letter"]), clue["number"]
        if fault == "green":
            return _(
                # Translators: {place} is a position in the word: "that letter 2 is R".
                "Guess {turn}, {guess}, had shown that letter {place} is {letter}.",
                turn=turn,
                guess=guess,
                place=number,
                letter=letter,
            )
        if fault == "yellow":
            return _(
                "Guess {turn}, {guess}, had shown that letter {place} is not {letter}.",
                turn=turn,
                guess=guess,
                place=number,
                letter=letter,
            )
        if fault == "gray":
            return _(
                "Guess {turn}, {guess}, had shown that the word has no {letter}.",
                turn=turn,
                guess=guess,
                letter=letter,
            )
        if fault == "missing":
            return ngettext(
                "Guess {turn}, {guess}, had shown that {letter} is in the word.",
                "Guess {turn}, {guess}, had shown that {letter} is in the word {count} times.",
                number,
                turn=turn,
                guess=guess,
                letter=letter,
            )
        return ngettext(
            "Guess {turn}, {guess}, had shown that {letter} is in the word only once.",
            "Guess {turn}, {guess}, had shown that {letter} is in the word only {count} times.",
            number,
            turn=turn,
            guess=guess,
            letter=letter,
        )

    def better_fitted(self) -> str:
        """Says that the better word could have been the answer, and with what chance."""
        return _(
            "{better} fitted every clue, and its chance of being right was {chance}.",
            better=self.better,
            chance=self.better_chance,
        )

    def only_word(self) -> str:
        """Says that the better word was the only one left, and among which words."""
        turn, word, board = self.turn, self.better, self.board
        has_unlikely_rivals = self.mistake["better_chance"] < 1
        if has_unlikely_rivals and self.has_many_boards:
            return _(
                "Before guess {turn}, {word} was the only likely word left on board {board}.",
                turn=turn,
                word=word,
                board=board,
            )
        if has_unlikely_rivals:
            return _(
                # Translators: a likely word is one with a real chance of being the answer.
                "Before guess {turn}, {word} was the only likely word left.",
                turn=turn,
                word=word,
            )
        if self.subject.is_common_only and self.has_many_boards:
            return _(
                "Before guess {turn}, {word} was the only common word that fitted board {board}.",
                turn=turn,
                word=word,
                board=board,
            )
        if self.subject.is_common_only:
            return _(
                # Translators: a common word is a well-known one. To fit is to agree with the clues.
                "Before guess {turn}, {word} was the only common word that fitted.",
                turn=turn,
                word=word,
            )
        if self.has_many_boards:
            return _(
                "Before guess {turn}, only {word} fitted board {board}.",
                turn=turn,
                word=word,
                board=board,
            )
        return _("Before guess {turn}, only {word} fitted.", turn=turn, word=word)

    def fewer_words(self) -> str:
        """Says how many words the better word would leave, beside the guess."""
        more, fewer = [_average(words) for words in self.mistake["left"]]
        # A Sequence is judged on the one board that is in view.
        if self.has_many_boards and not self.subject.request.get("in_sequence"):
            return _(
                "On average {better} leaves fewer likely words a board than {guess}: "
                "{fewer} against {more}.",
                better=self.better,
                guess=self.guess,
                fewer=fewer,
                more=more,
            )
        return _(
            # Translators: {fewer} and {more} are numbers of words: "6.8 against 9.7".
            "On average {better} leaves fewer likely words than {guess}: {fewer} against {more}.",
            better=self.better,
            guess=self.guess,
            fewer=fewer,
            more=more,
        )


def _average(words: float) -> str:
    """An average number of words, to one decimal place if it is small."""
    return number_text(words, 1 if round(words, 1) < 20 else 0)

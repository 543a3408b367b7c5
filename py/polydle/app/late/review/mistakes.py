"""What a review says about each kind of mistake. `protocol.Mistake` describes the kinds."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.late.review.explanation import Explanation
from polydle.app.late.review.naming import listed
from polydle.app.subject import Subject
from polydle.game.rules import CLUE
from polydle.i18n import _, ngettext
from polydle.words.nouns import Turn, Word
from polydle.words.phrases import capitals, percent, shouted

if TYPE_CHECKING:
    from polydle.protocol import Mistake

_NEXT_TO_NO_CHANCE = 0.001


class Unlisted(Explanation):
    """The guess is not a word."""

    advice = _("Check the spelling")

    def lesson(self, evidence: list[Turn]) -> list[str]:
        return self.line() + [_("If that is a slip in typing, mend it and review the game again.")]

    def line(self) -> list[str]:
        return [
            _(
                "{guess} is not in our word list, so the game would have refused it.",
                guess=self.guess,
            )
        ]


class Refused(Explanation):
    """The guess broke hard mode."""

    advice = _("Hard mode needs every green and yellow")

    def lesson(self, evidence: list[Turn]) -> list[str]:
        return self.line()

    def line(self) -> list[str]:
        turn, guess = self.turn, self.guess
        if self.has_many_boards:
            refusal = _(
                "Hard mode would have refused guess {turn}, {guess}, which broke a clue on every "
                "open board, such as board {board}.",
                turn=turn,
                guess=guess,
                board=self.board,
            )
        else:
            refusal = _(
                "Hard mode would have refused guess {turn}, {guess}.", turn=turn, guess=guess
            )
        return [refusal, self.broken_clue()]


class Certain(Explanation):
    """The guess passed over the only word that a board had left."""

    # Translators: "certain" means sure to be the answer, and never "some".
    advice = _("When a word is certain, play it at once")
    habit = _("You pass over words that are already certain.")

    def lesson(self, evidence: list[Turn]) -> list[str]:
        if not evidence:  # In a very short list of words, it can be so from the start.
            return [self.only_word(), self._what_was_lost()]
        written = self.subject.dictionary.written
        guesses = listed([written(self.subject.guesses[turn]) for turn in evidence])
        # Translators: {guesses} is one word or a list: "CRANE and MOIST".
        proof = _("The clues from {guesses} had ruled out the rest.", guesses=guesses)
        return [self.only_word(), proof, self._what_was_lost()]

    def line(self) -> list[str]:
        return [self.only_word()]

    def _what_was_lost(self) -> str:
        if self.subject.verdicts[self.turn - 1] != CLUE:
            return _("You played {guess}, which got no clues.", guess=self.guess)
        if "clue" in self.mistake:
            return _("You played {guess}, which could not be the answer.", guess=self.guess)
        return _(
            "Playing {word} before {guess} would have given the other boards free clues.",
            word=self.better,
            guess=self.guess,
        )


class Broke(Explanation):
    """The guess was meant to win, or had to, but a clue had ruled it out."""

    advice = _("Check a guess against every clue")
    habit = _("You play words that a clue has already ruled out.")

    def lesson(self, evidence: list[Turn]) -> list[str]:
        turn, guess = self.turn, self.guess
        if self.has_many_boards:
            fault = _(
                "Guess {turn}, {guess}, could not be the answer on board {board}.",
                turn=turn,
                guess=guess,
                board=self.board,
            )
        else:
            fault = _("Guess {turn}, {guess}, could not be the answer.", turn=turn, guess=guess)
        return [fault, self.broken_clue(), self._word_that_fitted()]

    def line(self) -> list[str]:
        guess, board = self.guess, self.board
        if self.has_many_boards:
            fault = _("{guess} could not be the answer on board {board}.", guess=guess, board=board)
        else:
            fault = _("{guess} could not be the answer.", guess=guess)
        return [fault, self.broken_clue()]

    def _word_that_fitted(self) -> str:
        return self.only_word() if self.mistake["likely"] == 1 else self.better_fitted()


class Probe(Explanation):
    """The guess only tested letters, when another had a good chance of being an answer."""

    advice = _("Go for the answer when the odds are good")
    habit = _("You test letters when it is time to go for the answer.")

    def lesson(self, evidence: list[Turn]) -> list[str]:
        turn, guess = self.turn, self.guess
        if self.has_many_boards:
            fault = _("Guess {turn}, {guess}, could solve no board.", turn=turn, guess=guess)
        else:
            fault = _("Guess {turn}, {guess}, could not be the answer.", turn=turn, guess=guess)
        return [fault, self._better_try(), _("Even a miss would have given you clues.")]

    def line(self) -> list[str]:
        if self.has_many_boards:
            return [_("{guess} could solve no board.", guess=self.guess), self._better_try()]
        return [_("{guess} could not be the answer.", guess=self.guess), self._better_try()]

    def _better_try(self) -> str:
        if self.has_many_boards:
            return _(
                "{better} fitted board {board}, and its chance of being right was {chance}.",
                better=self.better,
                board=self.board,
                chance=self.better_chance,
            )
        return self.better_fitted()


class Unlikely(Explanation):
    """The guess fitted, but so did a far likelier word."""

    advice = _("Try the likelier word first")
    habit = _("You try unlikely words before likely ones.")

    def lesson(self, evidence: list[Turn]) -> list[str]:
        return self.line()

    def line(self) -> list[str]:
        likelier = _(
            "{better} fitted too, and its chance was {chance}.",
            better=self.better,
            chance=self.better_chance,
        )
        return [self._long_odds(), likelier]

    def _long_odds(self) -> str:
        turn, guess, chance = self.turn, self.guess, self.mistake["chance"]
        if self.subject.is_common_only and chance < _NEXT_TO_NO_CHANCE:
            return _(
                "Guess {turn}, {guess}, fitted the clues, but Polydle never picks it as an answer.",
                turn=turn,
                guess=guess,
            )
        if self.has_many_boards:
            return _(
                "Guess {turn}, {guess}, fitted board {board}, "
                "but its chance of being right was {chance}.",
                turn=turn,
                guess=guess,
                board=self.board,
                chance=percent(chance),
            )
        return _(
            "Guess {turn}, {guess}, fitted the clues, but its chance of being right was {chance}.",
            turn=turn,
            guess=guess,
            chance=percent(chance),
        )


class Trap(Explanation):
    """The guess was one of a family of words, such as _IGHT, when it could have tested several."""

    advice = _("When many words look alike, test several at once")
    # Translators: _IGHT is a family of English words. Give one in your language if you can.
    habit = _("You try look-alike words, such as the _IGHT family, one at a time.")

    def lesson(self, evidence: list[Turn]) -> list[str]:
        turn, guess, count = self.turn, self.guess, self.mistake["likely"]
        pattern, words = capitals(self.mistake["pattern"]), self._members()
        if self.has_many_boards:
            trap = ngettext(
                "Guess {turn}, {guess}, tried just one of {count} likely word "
                "that fitted {pattern} on board {board} ({words}).",
                "Guess {turn}, {guess}, tried just one of {count} likely words "
                "that fitted {pattern} on board {board} ({words}).",
                count,
                turn=turn,
                guess=guess,
                pattern=pattern,
                board=self.board,
                words=words,
            )
        else:
            trap = ngettext(
                # Translators: {pattern} is like _IGHT, and {words} is a list. There are 3 or more.
                "Guess {turn}, {guess}, tried just one of {count} likely word "
                "that fitted {pattern} ({words}).",
                "Guess {turn}, {guess}, tried just one of {count} likely words "
                "that fitted {pattern} ({words}).",
                count,
                turn=turn,
                guess=guess,
                pattern=pattern,
                words=words,
            )
        return [trap, self._way_out()]

    def line(self) -> list[str]:
        trap = ngettext(
            "{guess} was just one of {count} likely word that fitted {pattern}.",
            "{guess} was just one of {count} likely words that fitted {pattern}.",
            self.mistake["likely"],
            guess=self.guess,
            pattern=capitals(self.mistake["pattern"]),
        )
        return [trap, self._way_out()]

    def _members(self) -> str:
        """Those of the family that may be named, and dots if there are more."""
        words = [self.subject.dictionary.written(word) for word in self.mistake["words"]]
        return shouted(words) + ("…" if len(words) < self.mistake["likely"] else "")

    def _way_out(self) -> str:
        if self.mistake["most"] == 1:
            return _("{better} would have shown which of them it was.", better=self.better)
        return ngettext(
            "{better} would have tested several at once, and left at most {count} of them.",
            "{better} would have tested several at once, and left at most {count} of them.",
            self.mistake["most"],
            better=self.better,
        )


class LockedTrap(Trap):
    """The guess led into a trap that hard mode gave no way out of."""

    advice = _("In hard mode, watch for look-alike words early")

    def lesson(self, evidence: list[Turn]) -> list[str]:
        last_chance = _(
            "The turn to avoid that was guess {turn}, where you played {guess}.",
            turn=self.turn,
            guess=self.guess,
        )
        return [self._no_way_out(), last_chance, self._way_out()]

    def _no_way_out(self) -> str:
        mistake = self.mistake
        return ngettext(
            "From guess {turn}, hard mode left you {count} likely word that fitted {pattern} "
            "({words}), to try one at a time.",
            "From guess {turn}, hard mode left you {count} likely words that fitted {pattern} "
            "({words}), to try one at a time.",
            mistake["likely"],
            turn=mistake["sprung"] + 1,
            pattern=capitals(mistake["pattern"]),
            words=self._members(),
        )


class LockedByOpener(LockedTrap):
    """The same, when no turn after the first had a way out."""

    advice = _("Hard mode left no way out")

    def lesson(self, evidence: list[Turn]) -> list[str]:
        bad_luck = _("After your opener, {guess}, that was hard to avoid.", guess=self.guess)
        return [self._no_way_out(), bad_luck]


class Retested(Explanation):
    """The guess spent its tiles on letters whose colours were known."""

    advice = _("Spend a guess on new letters")
    habit = _("You test letters that you already know about.")

    def lesson(self, evidence: list[Turn]) -> list[str]:
        waste = _(
            # Translators: {letters} is one letter or a list: "T, E and A".
            "Guess {turn}, {guess}, learned nothing by testing {letters} again.",
            turn=self.turn,
            guess=self.guess,
            letters=listed(self.mistake["letters"]),
        )
        untried = _("It mattered more to try {letters}.", letters=listed(self.mistake["untried"]))
        return [waste, untried, self.fewer_words()]

    def line(self) -> list[str]:
        return [
            _(
                "{guess} tested {letters} again, where {better} would have tried {untried}.",
                guess=self.guess,
                letters=listed(self.mistake["letters"]),
                better=self.better,
                untried=listed(self.mistake["untried"]),
            )
        ]


class Weak(Explanation):
    """The guess leaves more words than another would."""

    advice = _("Pick letters that rule out more words")
    habit = _("You play words that rule out too few answers.")

    def lesson(self, evidence: list[Turn]) -> list[str]:
        turn, guess, untried = self.turn, self.guess, self.mistake["untried"]
        if untried:
            fault = _(
                "Guess {turn}, {guess}, missed the chance to test {letters}.",
                turn=turn,
                guess=guess,
                letters=listed(untried),
            )
        else:
            fault = _(
                "Guess {turn}, {guess}, was not the best test of the words that were left.",
                turn=turn,
                guess=guess,
            )
        return [fault, self.fewer_words()]

    def line(self) -> list[str]:
        return [self.fewer_words()]


class Opener(Weak):
    """The same, as the first guess."""

    # Translators: an opener is the first guess of a game.
    advice = _("Try a stronger opener")
    habit = _("You open with words that tell you little.")

    def lesson(self, evidence: list[Turn]) -> list[str]:
        fault = _("Your opener, {guess}, usually tells you less than it could.", guess=self.guess)
        return [fault, self.fewer_words()]


class Subtle(Explanation):
    """The guess is worse only in the turns that follow."""

    advice = _("Think a turn ahead")
    habit = _("You play reasonable words that leave an awkward finish.")

    def lesson(self, evidence: list[Turn]) -> list[str]:
        fair = _("Guess {turn}, {guess}, had no obvious fault.", turn=self.turn, guess=self.guess)
        return [fair] + self.line()

    def line(self) -> list[str]:
        if self.better:
            return [
                _(
                    "Looking ahead, the solver expects a better finish with {better}.",
                    better=self.better,
                )
            ]
        return [_("Looking ahead, the solver expects a better finish with another word.")]


KINDS: dict[str, type[Explanation]] = {
    "unlisted": Unlisted,
    "refused": Refused,
    "certain": Certain,
    "broke": Broke,
    "probe": Probe,
    "unlikely": Unlikely,
    "trap": Trap,
    "retested": Retested,
    "weak": Weak,
    "opener": Opener,
    "subtle": Subtle,
}


def explain(mistake: Mistake, turn: Turn, guess: Word, subject: Subject) -> Explanation:
    """The explanation that suits a mistake."""
    kind = KINDS[mistake["kind"]]
    if "sprung" in mistake:
        kind = LockedTrap if "better" in mistake else LockedByOpener
    return kind(mistake, turn, guess, subject)

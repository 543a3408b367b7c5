"""The first four nudges, which name no word.

Each is worked out from the words that fit and their chances. The answer is not known here, so a
step states as fact only what is true of all of them.
"""

from collections.abc import Iterator

from polydle.app.solver.solve import Solve
from polydle.i18n import _, ngettext
from polydle.solver.deduce import letter_colours
from polydle.words.nouns import WordSet
from polydle.words.phrases import capitals, percent

ALL_BUT_SURE = 0.99


class NudgeSteps:
    """The steps for the selected board. Each yields "" while it works, and then its text."""

    def __init__(self, solve: Solve) -> None:
        self._dictionary = solve.dictionary
        self._odds = solve.odds
        self._words = solve.words(solve.selected)
        self._tried = letter_colours(solve.sheet.history(solve.selected), solve.dictionary.alphabet)

    def count(self) -> Iterator[str]:
        dictionary, words = self._dictionary, self._words
        likely = dictionary.count(words & dictionary.common & ~self._odds.past)
        others = dictionary.count(words) - likely
        if not likely:
            yield ngettext(
                "No likely word is left, only {count} unlikely one.",
                "No likely word is left, only {count} unlikely ones.",
                others,
            )
            return
        left = ngettext("{count} likely word is left.", "{count} likely words are left.", likely)
        rest = ngettext(
            "{count} unlikely one also fits.", "{count} unlikely ones also fit.", others
        )
        yield f"{left} {rest}" if others else left

    def letter(self) -> Iterator[str]:
        """Name the untried letter that is nearest to an even bet, or else the likeliest."""
        chances: list[tuple[float, str]] = []
        yield from self._weighing(self._dictionary.traits.first_copy, chances)
        untried = [(chance, letter) for chance, letter in chances if not self._tried[letter]]
        if not untried:
            yield _("The word has no letter that you have not tried.")
            return
        bets = [(abs(chance - 0.5), chance, letter) for chance, letter in untried if chance < 1]
        chance, letter = min(bets)[1:] if bets and min(bets)[0] < 0.4 else max(untried)
        named = {"letter": capitals(letter), "chance": percent(chance)}
        if chance == 1:
            yield _("The word has the letter {letter}.", **named)
        elif chance > ALL_BUT_SURE:
            yield _("The word almost certainly has {letter} ({chance}).", **named)
        else:
            yield _("Test {letter}: the chance that the word has it is {chance}.", **named)

    def repeat(self) -> Iterator[str]:
        traits, repeating = self._dictionary.traits, 0
        for letter in range(traits.letters):
            repeating |= self._dictionary.having(traits.first_copy + traits.letters + letter)
            yield ""
        chance = self._chance(repeating, self._odds.weight(self._words))
        if chance in (0, 1):
            yield _("A letter repeats.") if chance else _("No letter repeats.")
        else:
            yield _("The chance that a letter repeats is {chance}.", chance=percent(chance))

    def first_letter(self) -> Iterator[str]:
        chances: list[tuple[float, str]] = []
        yield from self._weighing(0, chances)
        if len(chances) == 1:
            yield _("The word starts with {letter}.", letter=capitals(chances[0][1]))
            return
        (chance, letter), (lesser, other) = sorted(chances, reverse=True)[:2]
        named = {"letter": capitals(letter), "chance": percent(chance)}
        if chance > ALL_BUT_SURE:
            yield _("The word almost certainly starts with {letter} ({chance}).", **named)
            return
        yield _(
            "The likeliest first letter is {letter} ({chance}), then {other} ({other_chance}).",
            other=capitals(other),
            other_chance=percent(lesser),
            **named,
        )

    def _weighing(self, first_trait: int, chances: list[tuple[float, str]]) -> Iterator[str]:
        """Adds to `chances` the chance of a trait, for each letter that has any."""
        total = self._odds.weight(self._words)
        for number, letter in enumerate(self._dictionary.alphabet):
            chance = self._chance(self._dictionary.having(first_trait + number), total)
            if chance:
                chances.append((chance, letter))
            yield ""

    def _chance(self, having: WordSet, total: float) -> float:
        """The chance that the word is in a set. It is 0 or 1 only if that is certain."""
        words = self._words & having
        return 1 if words == self._words else min(self._odds.weight(words) / total, 0.9999)

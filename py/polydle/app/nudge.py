"""Help without spoilers: steps that each tell a little more, and a verdict on the player's word.

Every step is worked out from the words that fit and their chances. The answer is not known here,
so a step states as fact only what is true of all of them.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.adviser import FAILED, PENDING, QUICK
from polydle.app.solve import Solve
from polydle.solver.deduce import letter_colours
from polydle.words.hard_mode import why_not_possible
from polydle.words.phrases import capitals, counted, percent

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from polydle.app.tasks import Task

STEPS = (
    "How many words are left?",
    "A letter worth testing",
    "Does a letter repeat?",
    "The first letter",
    "Show a good guess",
    "Show all the words",
)
_GUESS = 4
_ALL_BUT_SURE = 0.99
_VERDICTS = (  # By the guesses that a word is expected to cost over the solver's choice.
    (0.05, "It is an excellent guess: the solver has none much better."),
    (0.2, "It is a good guess."),
    (0.5, "It is a fair guess, but there are better."),
    (0.95, "It is a weak guess."),
)


class Nudge:
    """The steps taken belong to one board and its rows. `follow` starts afresh if those change."""

    def __init__(self, solve: Solve, task: Task, on_change: Callable[[], object]) -> None:
        self._solve = solve
        self._task = task
        self._on_change = on_change
        self._about: object = None
        self._told: list[str] = []
        self.taken = 0
        self._checked = ""

    def follow(self) -> None:
        solve = self._solve
        about = (solve.sheet.rows, solve.selected, solve.nudging, solve.odds.past)
        if about != self._about:
            self._task.cancel()
            self._about, self._told, self.taken, self._checked = about, [], 0, ""

    def stop(self) -> None:
        self._task.cancel()

    @property
    def hides_words(self) -> bool:
        return self._solve.nudging and self.taken < len(STEPS)

    def next_step(self) -> str:
        """What the next step offers, or "" if there is none."""
        is_live = self._solve.selected in self._solve.live_boards()
        return STEPS[self.taken] if is_live and self.taken < len(STEPS) else ""

    def take(self) -> None:
        if self.next_step():
            self.taken += 1
            self._task.run(self._telling(), self._told_all)

    def _told_all(self, _last: None) -> None:
        self._on_change()

    def lines(self) -> list[str]:
        """What the steps taken have told."""
        return self._told + ([self._guess()] if self.taken > _GUESS == len(self._told) else [])

    def _telling(self) -> Iterator[None]:
        solve = self._solve
        clues = _Clues(solve, solve.words(solve.selected))
        tellers = (clues.count, clues.letter, clues.repeat, clues.first_letter)
        for teller in tellers[len(self._told) : self.taken]:
            for text in teller():
                if text:
                    self._told.append(text)
                yield None
        yield None

    def _guess(self) -> str:
        adviser = self._solve.adviser
        if not adviser.suggestions or (adviser.state == PENDING and adviser.source != QUICK):
            return "Looking for a good guess…"
        top = adviser.suggestions[0]
        role = "could be the answer" if top["candidate"] else "cannot win, but tells you a lot"
        role = "is almost certainly the answer" if top.get("win", 0) > _ALL_BUT_SURE else role
        role = "is the only word that fits" if self._solve.is_answer() else role
        return f"{capitals(top['word'])} {role}."

    # The player's own word

    def check(self, text: str) -> None:
        """With no text, it checks the draft."""
        text = text.strip() or self._solve.sheet.draft[0]
        self._solve.assess(text)
        self._checked = self._solve.dictionary.fold(text)

    def verdict(self) -> str:
        """Whether the word last checked fits, and how good it is. It names no other word."""
        solve, word = self._solve, self._checked
        if not word:
            return ""
        boards = [solve.selected] + solve.live_boards()
        faults = [why_not_possible(word, solve.sheet.history(board)) for board in boards]
        if not solve.dictionary.is_valid(word):
            fit = "is not in our word list"
        elif faults[0] is None:
            fit = "fits your clues"
        else:
            fit = "fits another board" if None in faults else f"does not fit: {faults[0]}"
        return f"{capitals(word)} {fit}. {self._quality()}"

    def _quality(self) -> str:
        adviser = self._solve.adviser
        if adviser.assessment_trouble or adviser.state == FAILED:
            return "The solver is not available to say how good it is."
        if not (adviser.assessment and adviser.suggestions) or adviser.state == PENDING:
            return "Working out how good it is…"
        cost = adviser.assessment["expected"] - adviser.suggestions[0]["expected"]
        return next((text for most, text in _VERDICTS if cost <= most), "It would waste a turn.")


class _Clues:
    """The first steps for one set of words. Each yields "" while it works, and then its text."""

    def __init__(self, solve: Solve, words: int) -> None:
        self._dictionary = solve.dictionary
        self._odds = solve.odds
        self._words = words
        self._tried = letter_colours(solve.sheet.history(solve.selected), solve.dictionary.alphabet)

    def count(self) -> Iterator[str]:
        dictionary, words = self._dictionary, self._words
        likely = dictionary.count(words & dictionary.common & ~self._odds.past)
        others = dictionary.count(words) - likely
        if not likely:
            yield f"No likely word is left, only {counted(others, 'unlikely one')}."
        else:
            left = f"{counted(likely, 'likely word')} {'is' if likely == 1 else 'are'} left"
            yield left + (f", and {counted(others, 'unlikely one')}." if others else ".")

    def letter(self) -> Iterator[str]:
        """The untried letter that is nearest to an even bet, or failing that, a sure one."""
        found: list[tuple[float, str]] = []
        yield from self._weighing(self._dictionary.traits.first_copy, found)
        untried = [(chance, letter) for chance, letter in found if not self._tried[letter]]
        if not untried:
            yield "The word has no letter that you have not tried."
            return
        bets = [(abs(chance - 0.5), chance, letter) for chance, letter in untried if chance < 1]
        chance, letter = min(bets)[1:] if bets and min(bets)[0] < 0.4 else max(untried)
        if chance == 1:
            yield f"The word has the letter {capitals(letter)}."
        elif chance > _ALL_BUT_SURE:
            yield f"The word almost certainly has {capitals(letter)} ({percent(chance)})."
        else:
            yield f"Test {capitals(letter)}: the chance that the word has it is {percent(chance)}."

    def repeat(self) -> Iterator[str]:
        traits, repeating = self._dictionary.traits, 0
        for letter in range(traits.letters):
            repeating |= self._dictionary.having(traits.first_copy + traits.letters + letter)
            yield ""
        chance = self._chance(repeating, self._odds.weight(self._words))
        if chance in (0, 1):
            yield "A letter repeats." if chance else "No letter repeats."
        else:
            yield f"The chance that a letter repeats is {percent(chance)}."

    def first_letter(self) -> Iterator[str]:
        found: list[tuple[float, str]] = []
        yield from self._weighing(0, found)
        if len(found) == 1:
            yield f"The word starts with {capitals(found[0][1])}."
            return
        (chance, letter), (lesser, other) = sorted(found, reverse=True)[:2]
        if chance > _ALL_BUT_SURE:
            yield f"The word almost certainly starts with {capitals(letter)} ({percent(chance)})."
            return
        yield (
            f"The likeliest first letter is {capitals(letter)} ({percent(chance)}), "
            f"then {capitals(other)} ({percent(lesser)})."
        )

    def _weighing(self, first_trait: int, found: list[tuple[float, str]]) -> Iterator[str]:
        """Adds to `found` the chance of a trait, for each letter that has any."""
        total = self._odds.weight(self._words)
        for number, letter in enumerate(self._dictionary.alphabet):
            chance = self._chance(self._dictionary.having(first_trait + number), total)
            if chance:
                found.append((chance, letter))
            yield ""

    def _chance(self, having: int, total: float) -> float:
        """Exactly 0 or 1 only where it is true of no word, or of every one."""
        words = self._words & having
        return 1 if words == self._words else min(self._odds.weight(words) / total, 0.9999)

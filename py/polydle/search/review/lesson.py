"""Chooses the one turn of a game that a review opens with."""

import numpy as np

from polydle.protocol import Lesson, Mistake, ReviewRow
from polydle.search.review import traps
from polydle.search.review.moment import LIKELY, Moment
from polydle.words.hard_mode import NORMAL
from polydle.words.nouns import Board, Turn

COSTLY = 0.1
"""The harm, in guesses, from which a guess is a mistake. It is ten points of skill."""
_A_LOSS = 0.5
"""How many guesses a lost game adds, when mistakes are compared. It is small, so that the lesson
is nearly always about the guess with the least skill."""
_HARM_OF_A_TRY = 0.25
"""In hard mode, the harm laid on the turn that led into a trap, for each miss inside it."""
_REFUSED = 10
"""The harm of a guess that the game would have refused, which is told before any other mistake."""
_OPEN_CHOICE = 0.9
"""A guess with a better chance than this was too obvious to be the best move."""


def harm(cost: float, risk: float) -> float:
    """One figure for the guesses that a move should cost and the chance of losing that it adds."""
    return round(cost + _A_LOSS * risk, 6)


class Teacher:
    """Is shown each judged guess in turn, and then gives the lesson."""

    def __init__(self) -> None:
        self._worst: tuple[float, Moment, Mistake] | None = None
        self._best: tuple[tuple[bool, int, float], Turn] | None = None
        self._mistakes: list[tuple[Turn, Mistake]] = []
        self._on_one_board: list[tuple[Moment, ReviewRow]] = []
        """In hard mode, the guesses so far at the only board that is open."""

    def note(self, moment: Moment, row: ReviewRow, solved: bool) -> None:
        if "mistake" in row:
            mistake = row["mistake"]
            self._mistakes.append((moment.turn, mistake))
            weight = harm(mistake["cost"], mistake["risk"]) if "skill" in row else _REFUSED
            self._weigh(weight, moment, mistake)
        else:
            was_a_choice = row["win"] < _OPEN_CHOICE and row["skill"] >= 100 * (1 - COSTLY)
            merit = (was_a_choice, round(row["skill"]), row["before"] / max(row["after"], 1))
            if self._best is None or merit > self._best[0]:
                self._best = (merit, moment.turn)
        if solved:
            self._look_for_a_locked_trap()
        elif moment.position.difficulty != NORMAL and moment.position.open_boards == 1:
            self._on_one_board.append((moment, row))

    def lesson(self) -> Lesson | None:
        """The costliest mistake, or else the best move. None if no guess was judged."""
        self._look_for_a_locked_trap()
        if self._worst is None:
            return Lesson(turn=self._best[1], habits=[], evidence=[]) if self._best else None
        _, moment, mistake = self._worst
        evidence = [mistake["clue"]["turn"]] if "clue" in mistake else []
        if mistake["kind"] == "certain":
            evidence = _deciding_turns(moment, mistake["board"], mistake["better_chance"] == 1)
        return Lesson(turn=moment.turn, mistake=mistake, habits=self._habits(), evidence=evidence)

    def _weigh(self, harm: float, moment: Moment, mistake: Mistake) -> None:
        if self._worst is None or harm > self._worst[0]:
            self._worst = (harm, moment, mistake)

    def _look_for_a_locked_trap(self) -> None:
        """Blame a trap that hard mode gave no way out of on the last turn that had one."""
        played, self._on_one_board = self._on_one_board, []
        for at, (moment, _) in enumerate(played[1:], 1):
            family = traps.family_tried(moment)
            if family is None:
                continue
            misses = sum(later.guess in family.members for later, _ in played[at:])
            if misses < 2 or traps.way_out(moment, family):
                continue
            for earlier, row in reversed(played[:at]):
                # No player could foresee a trap from the start, so no other opener is offered.
                is_opener = not earlier.position.guesses
                better = None if is_opener else traps.way_out(earlier, family, row.get("best"))
                if is_opener or (better and family.groups(better) > 2):
                    trap = traps.trap(moment, family, better) | Mistake(sprung=moment.turn)
                    self._blame(earlier, row, trap, misses)
                    return

    def _blame(self, moment: Moment, row: ReviewRow, trap: Mistake, misses: int) -> None:
        """Put a trap in place of whatever else was wrong with the guess that led into it."""
        own = row.get("mistake", Mistake(cost=0, risk=0))
        trap["cost"], trap["risk"] = own["cost"], own["risk"]
        if "better" in trap:
            self._mistakes = [one for one in self._mistakes if one[0] != moment.turn]
            self._mistakes.append((moment.turn, trap))
        for_each_miss = _HARM_OF_A_TRY if "better" in trap else COSTLY / 2
        self._weigh(harm(own["cost"], own["risk"]) + for_each_miss * misses, moment, trap)

    def _habits(self) -> list[tuple[str, Turn, float]]:
        """For each kind of mistake that cost guesses, its costliest turn and its total cost."""
        by_kind: dict[str, list[tuple[float, Turn]]] = {}
        for turn, mistake in self._mistakes:
            if mistake["cost"] > 0:
                by_kind.setdefault(mistake["kind"], []).append((mistake["cost"], turn))
        return [
            (kind, max(costs)[1], round(sum(cost for cost, _ in costs), 6))
            for kind, costs in by_kind.items()
        ]


def _deciding_turns(moment: Moment, board: Board, is_only_word: bool) -> list[Turn]:
    """Turns whose clues leave a board one word, or one likely word, with none of them to spare."""
    position, pool = moment.position, moment.position.pool
    word = position.members(position.boards[board])[0]
    rivals = pool.answers[pool.answers != word]
    if not is_only_word:
        rivals = rivals[pool.weights[rivals] >= LIKELY * pool.weights[word]]
    words = np.append(rivals, word)
    left = np.ones(len(rivals), np.bool_)
    fitting = {}
    for turn, guess in zip(moment.clue_turns, position.guesses, strict=False):
        patterns = pool.scorer.patterns(guess, words)
        fits = patterns[:-1] == patterns[-1]
        if (left & ~fits).any():
            fitting[turn], left = fits, left & fits
        if not left.any():
            break
    for turn in list(fitting):
        others = [fits for other, fits in fitting.items() if other != turn]
        if others and not np.logical_and.reduce(others).any():
            del fitting[turn]
    return list(fitting)

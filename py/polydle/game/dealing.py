"""From a puzzle to its words: checks that it can be dealt, and has its mode's rules deal it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.game.dealer import Deal, Dealer
from polydle.game.made import made_words
from polydle.game.modes import MODES
from polydle.game.puzzle import MADE_PREFIX, Puzzle
from polydle.i18n import _, ngettext
from polydle.words.catalogue import is_own
from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput

if TYPE_CHECKING:
    from collections.abc import Iterator

__all__ = ["Deal", "deal", "dealing"]

EDITION = 1
"""Part of every seed. It stands for the way of dealing, which can never change once released."""


def deal(puzzle: Puzzle, dictionary: Dictionary) -> Deal:
    """The puzzle's words, dealt in one go."""
    *_fractions, dealt = dealing(puzzle, dictionary)
    assert isinstance(dealt, Deal)
    return dealt


def dealing(puzzle: Puzzle, dictionary: Dictionary) -> Iterator[float | Deal]:
    """Deals in short steps. It yields the fraction done after each, and last the deal.

    A puzzle that the dictionary cannot supply raises `BadInput` at once, before the first step.
    """
    is_classic_practice = puzzle.mode is MODES[0] and not puzzle.date
    if is_own(dictionary.id) and not is_classic_practice:
        raise BadInput(_("Your own words can be played in Classic practice only."))
    if puzzle.is_made and puzzle.rules.always_forced:
        raise BadInput(_("{mode} cannot be played with chosen words.", mode=puzzle.wording.title))
    retired = dictionary.retired_by(puzzle.date) if puzzle.date else []
    most = dictionary.answer_count() - len(retired)
    chosen = []
    if puzzle.is_made:
        chosen = made_words(puzzle.when[len(MADE_PREFIX) :], puzzle.boards, dictionary)
    elif puzzle.boards > most:
        raise BadInput(
            ngettext(
                "This word list can deal at most {count} word.",
                "This word list can deal at most {count} words.",
                most,
            )
        )
    seed = f"polydle/{EDITION}/{puzzle.size}/{puzzle.when}"
    return puzzle.rules.deal(Dealer(dictionary, seed, retired, chosen), puzzle.boards)

"""What a review says about a guess that was no mistake, and about a game that had none."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.late.review.naming import may_name
from polydle.app.review import Review
from polydle.app.subject import Subject
from polydle.i18n import _
from polydle.words.nouns import Turn
from polydle.words.phrases import percent

if TYPE_CHECKING:
    from polydle.protocol import ReviewRow

SOUND_SKILL = 90
_FULL_SKILL = 99.5
_LUCKY, _UNLUCKY = 60, 40
_LONG_SHOT, _FAIR_CHANCE, _GOOD_CHANCE, _ALL_BUT_CERTAIN = 0.1, 0.2, 0.8, 0.99


def has_solved(row: ReviewRow) -> bool:
    """Whether a guess solved a board."""
    return any(won for _board, _before, _after, won in row["boards"])


def fits_no_word(row: ReviewRow) -> bool:
    """Whether a guess's colours left some board with no word."""
    return any(not after and not won for _board, _before, after, won in row["boards"])


def line(row: ReviewRow, subject: Subject) -> str:
    """The line of a guess that was no mistake."""
    return _line_of_a_hit(row, subject) if has_solved(row) else _line_of_a_miss(row, subject)


def _line_of_a_hit(row: ReviewRow, subject: Subject) -> str:
    guess, win = subject.dictionary.in_sentence(row["word"]), row["win"]
    if not win:
        return _(
            "{guess} was right, though our list did not have it as an answer here.", guess=guess
        )
    if win >= 1:
        return _("{guess} was certain, and you found it.", guess=guess)
    if _was_a_gamble(row):
        gamble = _("A gamble that came off: its chance was {chance}.", chance=percent(win))
        return gamble + " " + (_passed_over(row, subject) or _safer_word(row, subject))
    if win > _ALL_BUT_CERTAIN:
        return _("{guess} was all but certain, and you found it.", guess=guess)
    if win < _LONG_SHOT:
        return _("A long shot that came in: its chance was {chance}.", chance=percent(win))
    return _("Solved, with a chance of {chance}.", chance=percent(win))


def _line_of_a_miss(row: ReviewRow, subject: Subject) -> str:
    passed_over, win = _passed_over(row, subject), row["win"]
    if passed_over:
        return passed_over + " " + _("Leaving it for later cost little.")
    if win >= _GOOD_CHANCE:
        return _("Bad luck: its chance of being right was {chance}.", chance=percent(win))
    if win >= _FAIR_CHANCE:
        return _("A fair try: its chance of being right was {chance}.", chance=percent(win))
    if row["best"] == row["word"]:
        return _("The solver's own choice.")
    best = _familiar_best(row, subject)
    if row["skill"] >= _FULL_SKILL and best:
        return _("As good as the solver's {word}.", word=best)
    if row["skill"] >= _FULL_SKILL:
        return _("As good as the solver's word.")
    if best:
        return _("Nearly as good as the solver's {word}.", word=best)
    return _("Nearly as good as the solver's word.")


def _passed_over(row: ReviewRow, subject: Subject) -> str:
    """Says that another board's word was certain, or is empty if none was."""
    if "missed" not in row or len(subject.numbers) == 1 or not may_name(row["missed"][1], subject):
        return ""
    board, word = row["missed"]
    return _(
        "{word} was already certain on board {board}.",
        word=subject.dictionary.in_sentence(word),
        board=subject.numbers[board],
    )


def _safer_word(row: ReviewRow, subject: Subject) -> str:
    best = _familiar_best(row, subject)
    if best:
        return _("The solver would have played {word}.", word=best)
    return _("The solver would have played another word.")


def _familiar_best(row: ReviewRow, subject: Subject) -> str:
    """The solver's word in capitals, or "" if it is rare or vulgar."""
    best = row["best"]
    is_familiar = may_name(best, subject) and subject.dictionary.is_common(best)
    return subject.dictionary.in_sentence(best) if is_familiar else ""


def best_move(turn: Turn, row: ReviewRow, subject: Subject) -> str:
    """Names a game's best move, and says what it did."""
    number, guess = turn + 1, subject.dictionary.in_sentence(row["word"])
    before, after = row["likely"]
    is_one_board = len(subject.numbers) == 1
    if has_solved(row) and is_one_board:
        return _("Your best move was guess {turn}, {guess}, which won.", turn=number, guess=guess)
    if has_solved(row):
        return _(
            "Your best move was guess {turn}, {guess}, which solved a board.",
            turn=number,
            guess=guess,
        )
    if is_one_board and 0 < 2 * after <= before:
        return _(
            "Your best move was guess {turn}, {guess}, "
            "which cut the likely words from {before} to {after}.",
            turn=number,
            guess=guess,
            before=before,
            after=after,
        )
    return _(
        "Your best move was guess {turn}, {guess}, with a skill of {skill} out of 100.",
        turn=number,
        guess=guess,
        skill=round(row["skill"]),
    )


def part_of_luck(review: Review, subject: Subject) -> str:
    """Says whether luck decided a game that had no mistake."""
    for turn, row in enumerate(review.rows):
        if fits_no_word(row):
            return _(
                "But no word in our list fits the colours of guess {turn}, so check them.",
                turn=turn + 1,
            )
    last = review.rows[-1]
    is_one_board, win = len(subject.numbers) == 1, last.get("win", 0)
    if is_one_board and last["after"] and win and subject.is_out_of_guesses:
        return _(
            "Luck decided the game: your last guess had a chance of {chance}, and missed.",
            chance=percent(win),
        )
    for turn, row in enumerate(review.rows):
        if _was_a_gamble(row):
            return _(
                "Luck helped: guess {turn} was a gamble, with a chance of {chance}.",
                turn=turn + 1,
                chance=percent(row["win"]),
            )
    if is_one_board and has_solved(last) and 0 < win < _LONG_SHOT:
        return _(
            "Luck decided the game: the winning guess had a chance of {chance}.",
            chance=percent(win),
        )
    return _kindness_of_colours(review.average("luck"))


def _kindness_of_colours(luck: float | None) -> str:
    if luck is not None and round(luck) >= _LUCKY:
        return _("Luck helped too: your colours told you more than usual.")
    if luck is not None and round(luck) <= _UNLUCKY:
        return _("Luck was against you: your colours told you less than usual.")
    return _("Luck decided little: your colours told you about as much as usual.")


def _was_a_gamble(row: ReviewRow) -> bool:
    """Whether a guess solved a board, and would have been a mistake if it had missed."""
    return has_solved(row) and row.get("skill", 100) < SOUND_SKILL and row["win"] > 0

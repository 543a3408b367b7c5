"""Ranking the guesses of a position, and assessing one word on the same scale."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from polydle.protocol import Suggestion
from polydle.search.core.arrays import Work
from polydle.search.core.checks import check_word
from polydle.search.core.position import Position
from polydle.search.entropy import best
from polydle.search.fewest import strategy as fewest
from polydle.search.fewest.effort import Effort, usual_effort
from polydle.search.fewest.familiar import handicaps
from polydle.search.fewest.forecast import Survey
from polydle.search.suggestion import describe
from polydle.words.nouns import Word

STRATEGIES = ("fewest", "best")
_NEARLY_AS_GOOD = 0.3
"""How many more guesses than the top one a word may cost, and be listed though it cannot win."""


class Draft(NamedTuple):
    """A ranking so far. It is `final` if no better one will follow."""

    suggestions: list[Suggestion]
    final: bool


def rank(
    position: Position,
    strategy: str = "fewest",
    dismissed: Collection[Word] = (),
    limit: int = 10,
    effort: Effort | None = None,
) -> Work[list[Suggestion]]:
    """The best guesses, at most `limit` of them and the best first.

    While some words are certain to solve a board, only those are suggested. A vulgar word is
    given only if a board has no other left, so that a game can always be played out.
    """
    if position.open_boards and strategy == "best":
        return (yield from _most_informative(position, dismissed, limit))
    for survey in fewest.survey(position, dismissed, limit, effort or usual_effort(position)):
        if survey is not None and survey.final:
            return _quickest(position, survey, limit)
        yield
    return []


def drafts(
    position: Position,
    strategy: str = "fewest",
    dismissed: Collection[Word] = (),
    limit: int = 10,
    effort: Effort | None = None,
) -> Iterator[Draft | None]:
    """Ever better rankings, the last being the one that `rank` gives, with None at each pause."""
    if strategy == "best":
        yield Draft((yield from rank(position, strategy, dismissed, limit)), final=True)
        return
    for survey in fewest.survey(position, dismissed, limit, effort or usual_effort(position)):
        yield survey and Draft(_quickest(position, survey, limit), survey.final)


def assess(position: Position, word: Word, strategy: str = "fewest") -> Work[Suggestion]:
    """The figures for any well-formed word, on the scale of `rank`. A board must be open."""
    check_word(word, position.pool.dictionary)
    if strategy == "best":
        return describe(position, word)
    forecast = yield from fewest.forecast(position, word, usual_effort(position))
    return describe(position, word, forecast)


def _most_informative(
    position: Position, dismissed: Collection[Word], limit: int
) -> Work[list[Suggestion]]:
    """Best's suggestions, in order of their bits."""
    guesses = yield from best.contenders(position, dismissed, limit)
    described = [describe(position, position.pool.words[guess]) for guess in guesses]
    return _useful(sorted(described, key=lambda suggestion: -suggestion["bits"])[:limit])


def _quickest(position: Position, survey: Survey, limit: int) -> list[Suggestion]:
    """Fewest's suggestions, in order of their forecasts.

    A tie goes to the likelier winner, then to a common word, then to the earlier word. The list is
    not padded: an obscure word is left out unless it beats every familiar one, and a word that
    cannot win unless it is nearly as good as the first.
    """
    forecasts, pool, handicap = survey.forecasts, position.pool, handicaps(position)
    costs = {at: forecast.cost(handicap[at]) for at, forecast in forecasts.items()}
    order = sorted(costs, key=lambda at: (costs[at], -position.wins[at], not pool.common[at], at))
    listed: list[int] = []
    for at in order:
        is_obscure = not (pool.common[at] or position.any_word or position.wins[at] == 1)
        follows_familiar = is_obscure and pool.common[listed].any()
        is_far_behind = not position.wins[at] and costs[at] > costs[order[0]] + _NEARLY_AS_GOOD
        if not (follows_familiar or is_far_behind):
            listed.append(at)
    return _useful([describe(position, pool.words[at], forecasts[at]) for at in listed[:limit]])


def _useful(suggestions: list[Suggestion]) -> list[Suggestion]:
    """The suggestions that could solve a board, or that tell something which those do not.

    With two words left, any number of others tell them apart, but so does either of the two.
    """
    is_settled, useful = False, []
    for one in suggestions:
        if one["candidate"] or (one["bits"] > 0 and not is_settled):
            useful.append(one)
        is_settled = is_settled or (one["candidate"] and one["worst"] <= 1)
    return useful

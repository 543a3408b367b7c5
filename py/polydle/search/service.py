"""The search behind a JSON interface, which docs/search.md describes."""

from collections.abc import Callable, Iterator
from time import monotonic
from typing import Any, TypeAlias

from polydle.search import information, ranking
from polydle.search.request import Request
from polydle.search.review import review
from polydle.words.errors import BadInput

Reply: TypeAlias = dict[str, Any]
_SECONDS_BETWEEN_PAUSES = 0.02


def respond(message: dict[str, Any]) -> Iterator[Reply | None]:
    """The replies to a request, the last marked done, with None at each chance to cancel.

    The clock only spaces the pauses. It has no say in any result.
    """
    request = Request(message)
    if message.get("afresh"):
        information.forget()
    paused = monotonic()
    for reply in _HANDLERS[request.choice("kind", tuple(_HANDLERS))](request):
        if reply is not None or monotonic() - paused >= _SECONDS_BETWEEN_PAUSES:
            yield reply
            paused = monotonic()


def _rank(request: Request) -> Iterator[Reply | None]:
    position = request.position()
    for draft in ranking.drafts(position, request.strategy, request.dismissed, request.limit):
        yield draft and {"suggestions": draft.suggestions, "done": draft.final}


def _assess(request: Request) -> Iterator[Reply | None]:
    position = request.position()
    if not position.open_boards:
        raise BadInput("No board is left that a word could fit.")
    suggestion = yield from ranking.assess(position, request.word, request.strategy)
    yield {"suggestion": suggestion, "done": True}


_HANDLERS: dict[str, Callable[[Request], Iterator[Reply | None]]] = {
    "rank": _rank,
    "assess": _assess,
    "review": review,
}

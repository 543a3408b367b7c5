"""`respond`, which answers each kind of search request that polydle.protocol describes."""

from collections.abc import Callable, Iterator
from time import monotonic
from typing import Any, overload

from polydle.i18n import _
from polydle.protocol import (
    AssessReply,
    AssessRequest,
    OpenerReply,
    OpenerRequest,
    RankReply,
    RankRequest,
    Reply,
    ReviewReply,
    ReviewRequest,
    SearchRequest,
)
from polydle.search import ranking
from polydle.search.api.fields import Fields
from polydle.search.entropy import sweep
from polydle.search.fewest.effort import patient_effort
from polydle.search.review.opener import judge_opener
from polydle.search.review.replay import review
from polydle.words.builtin import load_dictionary
from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput

_SECONDS_BETWEEN_PAUSES = 0.02


@overload
def respond(
    message: RankRequest, dictionary: Dictionary | None = None
) -> Iterator[RankReply | None]: ...
@overload
def respond(
    message: AssessRequest, dictionary: Dictionary | None = None
) -> Iterator[AssessReply | None]: ...
@overload
def respond(
    message: ReviewRequest, dictionary: Dictionary | None = None
) -> Iterator[ReviewReply | None]: ...
@overload
def respond(
    message: OpenerRequest, dictionary: Dictionary | None = None
) -> Iterator[OpenerReply | None]: ...
@overload
def respond(
    message: dict[str, Any], dictionary: Dictionary | None = None
) -> Iterator[dict[str, Any] | None]: ...
def respond(
    message: SearchRequest | dict[str, Any], dictionary: Dictionary | None = None
) -> Iterator[Reply | dict[str, Any] | None]:
    """The replies to a request, the last marked done, with None at each chance to cancel.

    The dictionary is the built-in English unless another is given. The clock only spaces the
    pauses, and has no say in any result.
    """
    request = Fields(message, dictionary or load_dictionary())
    if message.get("afresh"):
        sweep.forget()
    paused = monotonic()
    for reply in _HANDLERS[request.choice("kind", tuple(_HANDLERS))](request):
        if reply is not None or monotonic() - paused >= _SECONDS_BETWEEN_PAUSES:
            yield reply
            paused = monotonic()


def _rank(request: Fields) -> Iterator[RankReply | None]:
    position = request.position()
    effort = patient_effort(position) if request.fields.get("patient") else None
    strategy = request.strategy
    for draft in ranking.drafts(position, strategy, request.dismissed, request.limit, effort):
        yield draft and RankReply(suggestions=draft.suggestions, done=draft.final)


def _assess(request: Fields) -> Iterator[AssessReply | None]:
    position = request.position()
    if not position.open_boards:
        raise BadInput(_("No board is left that a word could fit."))
    suggestion = yield from ranking.assess(position, request.word, request.strategy)
    yield {"suggestion": suggestion, "done": True}


def _review(request: Fields) -> Iterator[ReviewReply | None]:
    return review(request.start(), request.transcript())


def _opener(request: Fields) -> Iterator[OpenerReply | None]:
    return judge_opener(request.start(), request.words("words"), request.first_word)


_HANDLERS: dict[str, Callable[[Fields], Iterator[Reply | None]]] = {
    "rank": _rank,
    "assess": _assess,
    "review": _review,
    "opener": _opener,
}

"""The Python that docs/reference.md lists, from its released modules, with its released results.

Fewest has since come to prefer common words, so its released moves are those of `any_word`.
"""

import pytest

from polydle.search import service
from polydle.search.arrays import finish
from polydle.search.effort import THOROUGH
from polydle.search.pool import named_pool
from polydle.search.position import Position
from polydle.search.ranking import assess, rank


def words(suggestions):
    return [suggestion["word"] for suggestion in suggestions]


def test_two_boards_of_wordle():
    start = Position.start(named_pool("wordle"), boards=2, any_word=True)
    position = start.after("crane", ["bybbg", "bbbbb"])
    candidates = position.candidates(0)
    assert (len(candidates), candidates["store"]) == (156, pytest.approx(0.02726674))
    assert words(finish(rank(position)))[:3] == ["south", "moust", "shout"]
    moist = finish(assess(position, "moist"))
    assert (moist["expected"], moist["bits"], moist["worst"]) == (4.079805, 9.745938, 148)
    ranking = rank(position=position, strategy="best", dismissed=["moist", "toils"], limit=3)
    assert words(finish(ranking)) == ["tolus", "louts", "south"]


def test_our_own_puzzle_in_hard_mode():
    pool = named_pool(name="game")
    rows = [("crane", ["bygbb"])]
    position = Position.start(pool=pool, boards=1, rows=rows, hard=True, any_word=True)
    assert words(finish(rank(position, limit=2, effort=THOROUGH))) == ["smart", "swart"]
    assert finish(assess(position=position, word="stair", strategy="best"))["bits"] == 2.995132


def test_a_request():
    request = {"kind": "rank", "boards": 2, "rows": [["crane", ["bybbg", "-"]]], "any_word": True}
    *_, reply = filter(None, service.respond(request))
    top = reply["suggestions"][0]
    assert (reply["done"], top["word"], top["expected"]) == (True, "south", 2.431834)

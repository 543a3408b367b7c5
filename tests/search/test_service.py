import json

import pytest

from benchmarks.search import PROBE
from polydle.search.api.fields import Fields
from polydle.search.service import respond
from polydle.words.builtin import load_dictionary
from polydle.words.errors import BadInput
from polydle.words.hard_mode import HARD, NORMAL, ULTRA

ROWS = [["crane", ["bybbg"]]]


def ask(**request):
    replies = json.loads(json.dumps([reply for reply in respond(request) if reply]))
    assert [reply["done"] for reply in replies] == [False] * (len(replies) - 1) + [True]
    return replies[-1]


@pytest.mark.parametrize("strategy", ["best", "fewest"])
@pytest.mark.parametrize("pool", ["wordle", "game"])
def test_assessing_a_suggestion_repeats_it(strategy, pool):
    sheet = {"boards": 1, "rows": ROWS, "strategy": strategy, "pool": pool}
    suggestions = ask(kind="rank", limit=3, **sheet)["suggestions"]
    assert len(suggestions) == 3
    assert ("expected" in suggestions[2]) == (strategy == "fewest")
    assert ask(kind="assess", word=suggestions[2]["word"], **sheet)["suggestion"] == suggestions[2]


@pytest.mark.parametrize("strategy", ["best", "fewest"])
@pytest.mark.parametrize("closed", ["-", "ggggg", "ggggy"])
def test_solved_and_impossible_boards_are_left_out(strategy, closed):
    assert ask(rows=[["crane", [closed]]], strategy=strategy)["suggestions"] == []
    alone = ask(rows=ROWS, strategy=strategy)["suggestions"][0]
    beside = ask(boards=2, rows=[["crane", [closed, "bybbg"]]], strategy=strategy)["suggestions"][0]
    assert (beside["word"], beside["bits"], beside["board"]) == (alone["word"], alone["bits"], 1)


@pytest.mark.parametrize("strategy", ["best", "fewest"])
def test_dismissing_the_last_word_leaves_nothing_to_suggest(strategy):
    assert ask(among=["crane"], dismissed=["crane"], strategy=strategy)["suggestions"] == []


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"kind": "guess"}, "not a kind"),
        ({"strategy": "quick"}, "not a strategy"),
        ({"pool": "sea"}, "not a pool"),
        ({"boards": 0}, "whole number"),
        ({"limit": "ten"}, "whole number"),
        ({"past": "crane"}, "must be a list"),
        ({"rows": "crane"}, "must be a list"),
        ({"rows": [["crane", ["bybbg", "bbbbb"]]]}, "one for each board"),
        ({"rows": [["cran", ["bybbg"]]]}, "not five letters"),
        ({"rows": [["crane", ["bybbx"]]]}, "not a clue"),
        ({"kind": "assess", "rows": ROWS}, "not five letters"),
        ({"kind": "assess", "word": "moist", "rows": [["crane", ["ggggg"]]]}, "No board"),
    ],
)
def test_a_bad_request_is_explained(fields, message):
    with pytest.raises(BadInput, match=message):
        ask(**fields)


@pytest.mark.slow
def test_the_worker_ranks_as_cpython_does(open_page):
    page = open_page("#/solve", init_script=PROBE.read_text(encoding="utf-8"))
    page.wait_for_function("() => workerIsReady()", polling=250, timeout=120_000)
    sheets = [["bbbbb"], ["bybbg"], ["bbgyb"], ["bbbbb", "bybbb"], ["ybbbb", "bbybb"] * 4]
    for clues in sheets:
        for options in ({"strategy": "best"}, {}, {"hard": True}):
            request = {"boards": len(clues), "rows": [["crane", clues]], **options}
            theirs, ours = page.evaluate("timeRequest", request), ask(**request)
            assert [found["word"] for found in theirs["suggestions"]] == [
                found["word"] for found in ours["suggestions"]
            ]


@pytest.mark.parametrize(
    ("fields", "difficulty"),
    [
        ({}, NORMAL),
        ({"hard": False, "ultra": False}, NORMAL),
        ({"hard": True}, HARD),
        ({"ultra": True}, ULTRA),
        ({"hard": True, "ultra": True}, ULTRA),
        ({"difficulty": HARD}, HARD),
        ({"difficulty": ULTRA}, ULTRA),
        ({"difficulty": NORMAL, "hard": True}, NORMAL),
    ],
)
def test_a_request_gives_its_difficulty_as_a_number_or_as_flags(fields, difficulty):
    assert Fields(fields, load_dictionary()).start().difficulty == difficulty


@pytest.mark.parametrize("difficulty", [-1, 3, "1", "hard", 1.0, None])
def test_an_unknown_difficulty_is_refused(difficulty):
    with pytest.raises(ValueError, match="“difficulty” must be 0"):
        list(respond({"difficulty": difficulty}))

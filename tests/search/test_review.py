import json

import pytest
from examples import ANSWERS, COMMON, VALID, answers, fitting, valid_words
from hypothesis import given, settings

from polydle.search.pool import named_pool
from polydle.search.position import Position
from polydle.search.review import figures
from polydle.search.review.judge import luck
from polydle.search.service import respond
from polydle.words.clues import score

# The opening is the slow move to judge, so these games are given one.
OPENER = "crane"


def review(**fields):
    replies = json.loads(json.dumps([*filter(None, respond({"kind": "review", **fields}))]))
    assert replies[-1] == {"done": True}
    return [[reply[kind] for reply in replies if kind in reply] for kind in ("row", "rival")]


def review_game(hidden, guesses, **fields):
    game = {"boards": len(hidden), "answers": hidden, "guesses": [OPENER, *guesses]}
    return review(pool="game", opener=[OPENER], **game, **fields)


@pytest.mark.parametrize("hidden", [["store"], ["moist", "light", "those"]])
def test_the_solvers_own_game_scores_100(hidden):
    _, rival = review_game(hidden, [])
    assert set(hidden) <= {move["word"] for move in rival}
    rows, _ = review_game(hidden, [move["word"] for move in rival[1:]])
    assert [row["skill"] for row in rows[1:]] == [100] * (len(rival) - 1)


@settings(max_examples=8)
@given(answers, valid_words)
def test_skill_does_not_depend_on_the_answer(answer, guess):
    alike = fitting([(OPENER, score(OPENER, answer))], ANSWERS)
    one, other = [review_game([word], [guess])[0][1] for word in (alike[0], alike[-1])]
    assert (one.get("skill"), one.get("best")) == (other.get("skill"), other.get("best"))


@settings(max_examples=15)
@given(answers, valid_words)
def test_luck_averages_out_to_50(answer, guess):
    position = Position.start(named_pool("wordle"), 1, [(OPENER, [score(OPENER, answer)])])
    chances = {}
    for word, chance in position.candidates(0).items():
        chances[score(guess, word)] = chances.get(score(guess, word), 0) + chance
    mean = sum(chance * luck(position, guess, [clue]) for clue, chance in chances.items())
    assert mean == pytest.approx(50)


def test_rows_count_words_and_point_out_blunders():
    rows, _ = review_game(["store"], ["moist", "stork", "fuzzy", "store"])
    left = len(fitting([(OPENER, score(OPENER, "store"))], COMMON))
    assert rows[0]["boards"] == [[0, len(COMMON), left, False]]
    assert (rows[3]["missed"], rows[3]["fits"], rows[3]["skill"]) == ([0, "store"], False, 0)
    assert rows[4]["boards"] == [[0, 1, 0, True]]


def test_a_strike_is_judged_but_gives_no_clues():
    rows, _ = review_game(["store"], ["moist"], void=["moist"])
    assert rows[1]["before"] == rows[1]["after"]
    assert rows[1]["skill"] == 0
    assert "luck" not in rows[1]


def test_the_solver_plays_a_sheet_only_once_its_answer_is_known():
    rows = [[OPENER, ["bybbg"]], ["store", ["ggggg"]]]
    assert review(boards=1, rows=rows[:1], opener=[OPENER])[1] == []
    assert review(boards=1, rows=rows, opener=[OPENER])[1][-1]["word"] == "store"


def test_colours_that_cannot_occur_have_no_luck():
    rows, _ = review(boards=1, rows=[[OPENER, ["bybbg"]], ["store", ["ggggy"]]], opener=[OPENER])
    assert "luck" not in rows[1]


def test_only_a_guess_that_tells_nothing_scores_0():
    hidden = ["crank", "moist", "light", "those", "fuzzy", "baker"]
    rows, _ = review_game(hidden, ["crank", "moist", "light", "bulgy"])
    assert rows[4]["after"] < rows[4]["before"]
    assert 0 < rows[4]["skill"] < 100


def test_what_if_judges_one_guess_and_plays_on_from_it():
    (row,), rival = review_game(["hotel"], ["moist", "towel"], what_if=True)
    assert (row["word"], [move["word"] for move in rival]) == ("towel", ["hotel"])


def test_a_fixed_pair_takes_no_fewer_guesses_than_its_first_word_alone():
    def judged(*words):
        request = {"kind": "opener", "words": words, "among": ANSWERS[::40]}
        return [*filter(None, respond(request))][-1]

    alone, pair = judged("fuzzy"), judged("fuzzy", "mamma")
    assert alone["best"]["expected"] < alone["yours"]["expected"] < pair["yours"]["expected"]
    assert alone["yours"]["bits"] < pair["yours"]["bits"]


def test_only_the_word_of_a_given_first_suggestion_is_needed():
    request = {"among": ANSWERS[::40], "first": [{"word": "fuzzy"}]}
    (reply,) = filter(None, respond(request | {"kind": "opener", "words": ["crane"]}))
    assert reply["best"]["words"] == ["fuzzy"]
    game = {"kind": "review", "answers": ANSWERS[:1], "guesses": ["crane", ANSWERS[0]]}
    replies = [*filter(None, respond(request | game))]
    assert (replies[1]["row"]["best"], replies[3]["rival"]["word"]) == ("fuzzy", "fuzzy")
    with pytest.raises(ValueError, match="list of suggestions"):
        list(respond(game | {"first": ["fuzzy"]}))


def judged_opener(words, **fields):
    request = {
        "kind": "opener",
        "words": words,
        "among": ANSWERS[::40],
        "first": [{"word": OPENER}],
    }
    return [*filter(None, respond(request | fields))][-1]["yours"]


@pytest.mark.parametrize("boards", [1, 4])
def test_an_openers_bits_are_the_rankings(boards):
    fields = {"boards": boards, "among": VALID[::60], "past": VALID[::180]}
    (assessed,) = filter(None, respond({"kind": "assess", "word": "crate", **fields}))
    bits = judged_opener(["crate"], **fields)["bits"]
    assert bits == pytest.approx(assessed["suggestion"]["bits"], abs=1e-5)


@pytest.mark.parametrize("boards", [1, 4])
def test_three_words_that_leave_one_answer_take_a_guess_more_for_each_board(boards):
    words, among = [OPENER, "moist", "bulgy"], ANSWERS[7::300]
    assert len({tuple(score(word, one) for word in words) for one in among}) == len(among)
    assert judged_opener(words, boards=boards, among=among)["expected"] == pytest.approx(3 + boards)


@pytest.mark.parametrize("fields", [{"words": [OPENER] * 4}, {"words": []}, {"boards": 33}])
def test_the_judge_has_limits(fields):
    with pytest.raises(ValueError, match="one, two or three openers, for up to 32"):
        list(respond({"kind": "opener", "words": [OPENER]} | fields))


def test_a_remembered_opening_is_used_only_on_the_same_terms():
    game = {"answers": ANSWERS[:1], "guesses": ["fuzzy"], "among": ANSWERS[::40], "no_rival": True}
    terms = [{}, {"hard": True}, {"any_word": True}, {"among": ANSWERS[::50]}, {"pool": "game"}]
    terms.append({"boards": 2, "answers": ANSWERS[:41:40]})
    remembered = [review(**game | fields) for fields in terms for _ in range(2)]
    for fields, rows in zip(terms, remembered[1::2], strict=True):
        figures._opening.cache_clear()
        assert review(**game | fields) == rows

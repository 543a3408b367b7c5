from examples import COMMON, ENGLISH, answers, any_words, dealt, fitting, misses, new_game
from hypothesis import given, settings
from hypothesis import strategies as st

from polydle.game.candidates import Candidates, clue_rows
from polydle.game.coverage import Coverage
from polydle.game.explain import PlayOut, explain_strike
from polydle.solver.deduce import letter_colours
from polydle.words.clues import score

guess_lists = st.lists(any_words, max_size=12)


def covered(guesses):
    coverage = Coverage(ENGLISH)
    for turn, guess in enumerate(guesses):
        coverage.add(guess, turn)
    return coverage


def history(guesses, answer):
    return [(guess, score(guess, answer)) for guess in guesses]


@settings(max_examples=60)
@given(guess_lists, answers)
def test_coverage_leaves_the_words_that_the_scorer_does(guesses, answer):
    words = covered(guesses).fitting(answer, ENGLISH.common)
    assert sorted(ENGLISH.words(words)) == fitting(history(guesses, answer), COMMON)


@settings(max_examples=60)
@given(guess_lists, answers)
def test_folding_loses_nothing(guesses, answer):
    kept = [guesses[turn] for turn in covered(guesses).telling_turns(answer)]
    left = fitting(history(kept, answer))
    assert fitting(history(guesses, answer), left) == left


@given(guess_lists, answers)
def test_keys_show_the_best_colour(guesses, answer):
    expected, coverage = (
        letter_colours(history(guesses, answer), ENGLISH.alphabet),
        covered(guesses),
    )
    found = coverage.best_colours(answer)
    colours = [found.get(at, "b" * tried) for at, tried in enumerate(coverage.tried_letters())]
    assert colours == [expected[letter] for letter in ENGLISH.alphabet]


@settings(max_examples=40)
@given(st.lists(st.sampled_from(COMMON), min_size=1, max_size=25, unique=True), st.integers(1, 9))
def test_a_folded_board_keeps_its_last_row_and_where_its_yellows_are_not(guesses, room):
    game = new_game("classic/1/seed-a", *guesses)
    greens, loose = game.coverage.known(game.answers[0])

    def misplaced(turns):
        tiles = {tile for turn in turns for tile in enumerate(game.moves[turn])}
        return {(at, letter) for at, letter in tiles if letter in loose and not greens[at]}

    kept, every = game.folded_rows(0, room), range(len(game.moves))
    assert kept == sorted(set(kept))
    assert len(kept) <= room
    assert kept[-1] == every[-1]
    if len(misplaced(every)) < room:
        assert misplaced(kept) == misplaced(every)


def test_spare_guesses_fall_only_when_no_board_does():
    key = "classic/2/seed-a"
    game = new_game(key, dealt(key).answers[0])
    assert game.spare_guesses == 5
    game.play_all(misses(key, 6))
    assert (game.spare_guesses, game.status) == (-1, "playing")
    assert new_game("speed/2/seed-a").spare_guesses is None


def test_perfect_does_not_give_away_its_forced_board():
    order = dealt("perfect/8/seed-a").order
    game = new_game("perfect/8/seed-a", order[0])
    assert game.coverage.forces(order[1])
    assert not game.is_certain(game.answers.index(order[1]))


def test_what_is_known_of_a_board():
    assert covered(["eerie"]).known("tepee") == (["", "e", "", "", "e"], ["e"])
    assert covered(["crane", "crane", "react"]).telling_turns("moist") == [0, 2]


def test_classic_has_no_limit_and_a_solved_board_takes_no_rows():
    key = "classic/2/seed-a"
    first, second = dealt(key).answers
    game = new_game(key, first, *misses(key, 20))
    assert (game.status, game.row_count(0), game.row_count(1)) == ("playing", 1, 21)
    game.play(second)
    assert (game.status, game.solved) == ("won", [0, 1])


def test_refusals():
    game = new_game("classic/2/seed-a", "crane")
    assert "already" in game.refusal("crane")
    assert "not in the word list" in game.refusal("zzzzz")
    assert "5 letters" in game.refusal("cra")
    assert game.refusal("moist") is None
    assert "Press Enter" in new_game("perfect/2/seed-a").refusal("crane")


def test_perfect_verdicts():
    key = "perfect/4/seed-a"
    order, wrong = dealt(key).order, misses(key, 3)
    game = new_game(key, order[0], wrong[0], "aalii", order[3])
    assert game.verdicts == ["clue", "strike", "obscure", "clue"]
    assert game.clue(0, 1) == game.clue(0, 2) == ""
    assert game.coverage.turns == [0, 3]
    game.play_all([*wrong[1:], order[1]])
    assert (game.status, game.left) == ("lost", 2)


def test_the_clue_word_of_perfect_1_is_no_strike():
    game = new_game("perfect/1/seed-a", *dealt("perfect/1/seed-a").order)
    assert (game.status, game.strikes) == ("won", [])


@settings(max_examples=10)
@given(st.integers(0, 999))
def test_a_loss_plays_out_by_forced_words(seed):
    key = f"perfect/6/seed-{seed}"
    order = dealt(key).order
    game = new_game(key, order[0], order[4], *misses(key, 3))
    play_out = PlayOut(game)
    list(play_out.steps())
    assert sorted(play_out.boards) == game.open_boards()
    played = [order[0], order[4]]
    for step, board in enumerate(play_out.boards):
        shown = [(guess, clue) for guess, clue, _ in play_out.forcing_clues(step)]
        assert {guess for guess, _ in shown} <= set(played)
        assert fitting(shown, COMMON) == [game.answers[board]]
        played.append(game.answers[board])


def test_strikes_are_explained():
    key = "perfect/4/seed-a"
    order = dealt(key).order
    game = new_game(key, order[0])
    left = {b: fitting(history(order[:1], game.answers[b]), COMMON) for b in game.open_boards()}
    board = max(left, key=lambda b: len(left[b]))
    near = next(word for word in left[board] if word not in order)
    far = next(word for word in COMMON if all(word not in words for words in left.values()))
    game.play_all([near, far])
    forced = min(b for b in left if len(left[b]) == 1)
    assert f"fitted board {board + 1}, but so did" in explain_strike(game, 1)
    chance = f"Board {forced + 1} had to be {game.answers[forced].upper()}."
    assert explain_strike(game, 2) == f"{far.upper()} fitted no board. {chance}"


def test_hints_depend_on_the_clues_and_not_the_answers():
    one, other = new_game("classic/2/seed-a", "crane"), new_game("classic/2/seed-a", "crane")
    other.answers = [
        next(w for w in fitting(history(["crane"], answer), COMMON) if w != answer)
        for answer in one.answers
    ]
    assert [Candidates(one).words(b) for b in (0, 1)] == [
        Candidates(other).words(b) for b in (0, 1)
    ]
    assert list(Candidates(one).tightest(2))[-1] == list(Candidates(other).tightest(2))[-1]
    assert clue_rows(one, [0, 1]) == clue_rows(other, [0, 1])

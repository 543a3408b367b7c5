"""Every fact that a lesson or a row states is worked out again here with the plain scorer."""

import json
from collections import Counter
from random import Random

import pytest
from examples import ANSWERS, COMMON, VALID, fitting
from hypothesis import given, settings
from hypothesis import strategies as st

from polydle.search.pool import named_pool
from polydle.search.service import respond
from polydle.words.clues import score
from polydle.words.hard_mode import why_not_allowed
from polydle.words.lists import word_list

FAMILIAR = set(COMMON) - {*word_list("offensive"), *word_list("vulgar")}
TRAPS = [word for word in ANSWERS if word[1:] in ("ight", "atch", "ound", "aste", "illy")]


class Reviewed:
    """A game's review, and the plain facts to check it against. Its opener is not judged."""

    def __init__(self, answers, guesses, pool="game", hard=False):
        self.answers, self.guesses, self.hard = answers, guesses, hard
        words = named_pool(pool)
        self.weights = {words.words[at]: words.weights[at] for at in words.answers}
        rows = [[guess, [score(guess, answer) for answer in answers]] for guess in guesses]
        request = {"kind": "review", "pool": pool, "boards": len(answers), "hard": hard}
        request |= {"rows": rows, "opener": guesses[:1], "no_rival": True}
        replies = json.loads(json.dumps([*filter(None, respond(request))]))
        self.rows = [reply["row"] for reply in replies if "row" in reply]
        self.lesson = next((reply["lesson"] for reply in replies if "lesson" in reply), None)

    def history(self, board, turns):
        return [(self.guesses[at], score(self.guesses[at], self.answers[board])) for at in turns]

    def open_boards(self, turn):
        return [at for at, answer in enumerate(self.answers) if answer not in self.guesses[:turn]]

    def chances(self, board, turn):
        words = fitting(self.history(board, range(turn)), self.weights)
        total = sum(self.weights[word] for word in words)
        return {word: self.weights[word] / total for word in words}

    def likely(self, board, turn):
        words = self.chances(board, turn)
        least = 0.05 * max(self.weights[word] for word in words)
        return [word for word in words if self.weights[word] >= least]

    def words_left(self, guess, turn):
        total = 0
        for board in self.open_boards(turn):
            sizes = Counter(score(guess, word) for word in self.likely(board, turn))
            for word, chance in self.chances(board, turn).items():
                total += 0 if word == guess else chance * max(1, sizes[score(guess, word)])
        return total / len(self.open_boards(turn))

    def allows(self, word, turn):
        histories = [self.history(board, range(turn)) for board in self.open_boards(turn)]
        return not self.hard or any(why_not_allowed(word, rows) is None for rows in histories)


def check_clue(game, turn, mistake):
    clue, word = mistake["clue"], game.guesses[turn]
    letter, number = clue["letter"], clue["number"]
    holds = {
        "green": lambda word: word[number - 1] == letter,
        "yellow": lambda word: word[number - 1] != letter,
        "missing": lambda word: word.count(letter) >= number,
        "gray": lambda word: letter not in word,
        "extra": lambda word: word.count(letter) == number,
    }[clue["fault"]]
    assert clue["turn"] < turn
    assert not holds(word)
    assert all(map(holds, fitting(game.history(mistake["board"], [clue["turn"]]))))


def check_trap(game, turn, mistake):
    def is_member(word):
        return all(
            shared in ("_", own) for shared, own in zip(mistake["pattern"], word, strict=True)
        )

    tried = mistake.get("sprung", turn)
    family = [*filter(is_member, game.likely(mistake["board"], tried))]
    assert len(family) == mistake["likely"] >= 3
    assert {game.guesses[tried], *mistake["words"]} <= set(family)
    if "better" in mistake:
        yours, better = [
            Counter(score(guess, word) for word in family)
            for guess in (game.guesses[turn], mistake["better"])
        ]
        assert len(yours) < len(better)
        assert mistake["most"] == max(better.values())


def check_letters(game, turn, mistake):
    guess, played = game.guesses[turn], set("".join(game.guesses[:turn]))
    retested = mistake.get("letters", [])
    assert set(retested) <= played & set(guess)
    for board in game.open_boards(turn):
        clues = {score(guess, word) for word in game.chances(board, turn)}
        for at in [at for at, letter in enumerate(guess) if letter in retested]:
            assert len({clue[at] for clue in clues}) == 1
    boards = [game.likely(board, turn) for board in game.open_boards(turn)]
    for letter in mistake["untried"]:
        assert letter in set(mistake["better"]) - played - set(guess)
        assert any(len({letter in word for word in words}) == 2 for words in boards)


def check(game, turn, mistake):
    kind, guess, better = mistake["kind"], game.guesses[turn], mistake.get("better")
    assert (kind == "refused") == (
        guess in VALID and not game.allows(guess, turn)
    ) or "sprung" in mistake
    assert set(mistake.get("words", [])) <= FAMILIAR
    if better:
        assert better in FAMILIAR - {guess}
        assert game.allows(better, turn)
    if "better_chance" in mistake:
        chances = game.chances(mistake["board"], turn)
        assert mistake["better_chance"] == pytest.approx(chances[better])
    if "clue" in mistake:
        check_clue(game, turn, mistake)
    if "left" in mistake:
        left = [game.words_left(word, turn) for word in (guess, better)]
        assert mistake["left"] == pytest.approx(left)
        assert left[1] < left[0]
    if kind == "certain" or (kind == "broke" and mistake["likely"] == 1):
        assert game.likely(mistake["board"], turn) == [better]
        assert (mistake["better_chance"] == 1) == (len(chances) == 1)
    if kind == "unlikely":
        assert fitting(game.history(mistake["board"], range(turn)), [guess])
        assert mistake["chance"] == pytest.approx(chances.get(guess, 0))
        assert mistake["chance"] < mistake["better_chance"]
    if kind == "probe":
        assert not any(guess in game.chances(board, turn) for board in game.open_boards(turn))
    if kind == "trap":
        check_trap(game, turn, mistake)
    if kind in ("retested", "weak"):
        check_letters(game, turn, mistake)


def check_review(game):
    mistakes = {turn: row["mistake"] for turn, row in enumerate(game.rows) if "mistake" in row}
    for turn, mistake in mistakes.items():
        check(game, turn, mistake)
    turn, mistake = game.lesson["turn"], game.lesson.get("mistake")
    if mistake is None:
        assert not mistakes
        return
    check(game, turn, mistake)
    if mistake["kind"] not in ("refused", "unlisted") and "sprung" not in mistake:
        harms = [one["cost"] + one["risk"] / 2 for one in mistakes.values()]
        assert mistake["cost"] + mistake["risk"] / 2 == pytest.approx(max(harms), abs=1e-5)
    if mistake["kind"] == "certain":
        word = mistake["better"]
        least = 0 if mistake["better_chance"] == 1 else 0.05 * game.weights[word]
        left = fitting(game.history(mistake["board"], game.lesson["evidence"]), game.weights)
        assert [one for one in left if game.weights[one] >= least] == [word]


def careless_game(seed):
    """The game of a player who mostly tries words that fit, and now and then anything."""
    random = Random(seed)
    boards, hard = random.choice([1, 1, 1, 2, 4]), random.random() < 0.3
    answers = random.sample(random.choice([ANSWERS, TRAPS]), boards)
    guesses = [random.choice(["crane", "slate", "adieu"])]
    while len(guesses) < boards + 5 and (hidden := [a for a in answers if a not in guesses]):
        answer = random.choice(hidden)
        history = [(guess, score(guess, answer)) for guess in guesses]
        kinds = [fitting(history, COMMON)] * 3 + [fitting(history), fitting(history[-1:], COMMON)]
        words = random.choice([*kinds, fitting(history[:1], COMMON), COMMON])
        guesses.append(random.choice([word for word in words if word not in guesses]))
    return Reviewed(answers, guesses, random.choice(["game", "wordle"]), hard)


@pytest.mark.slow
@settings(max_examples=40, deadline=None)
@given(st.integers(0, 10**6))
def test_every_fact_agrees_with_the_plain_scorer(seed):
    game = careless_game(seed)
    if len(game.guesses) > 1:
        check_review(game)


@pytest.mark.parametrize(
    ("answers", "guesses", "hard", "turn", "facts"),
    [
        ("hotel", "crane moist motel hotel", False, 2, {"kind": "broke"}),
        ("patch", "crane batch match patch", False, 2, {"kind": "trap", "pattern": "_atch"}),
        ("tight", "slate might fight night right tight", True, 1, {"kind": "trap", "sprung": 2}),
        ("pound", "stare tears blond pound", False, 1, {"kind": "retested"}),
        (
            "stomp agave upend shire",
            "crane moist bulgy stomp",
            False,
            2,
            {"kind": "certain", "board": 0},
        ),
        ("hotel", "crane moist toked hotel", False, 2, {"kind": "unlikely"}),
        ("night", "slate might frown night", True, 2, {"kind": "refused"}),
        ("hotel", "slate abcde hotel", False, 1, {"kind": "unlisted"}),
        ("jumpy", "slate crony dumpy jumpy", False, 2, None),
    ],
)
def test_each_kind_of_lesson_is_recognised(answers, guesses, hard, turn, facts):
    game = Reviewed(answers.split(), guesses.split(), "game" if " " in answers else "wordle", hard)
    check_review(game)
    assert game.lesson["turn"] == turn
    assert (
        facts.items() <= game.lesson["mistake"].items() if facts else "mistake" not in game.lesson
    )


def test_a_guess_that_the_game_would_refuse_has_no_skill():
    rows = Reviewed(["night"], ["slate", "might", "frown", "abcde"], "wordle", hard=True).rows
    assert ["skill" in row for row in rows[1:]] == [True, False, False]

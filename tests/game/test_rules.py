"""A mode is its rules and its wording: the rest of the code has no list of modes to extend."""

from examples import ENGLISH, Device, guess

from polydle.app.game.handover import handover_route
from polydle.app.game.lineup import Lineup
from polydle.game import puzzle
from polydle.game.candidates import Candidates
from polydle.game.dealing import deal
from polydle.game.modes import MODES, Mode
from polydle.game.modes.classic import Classic, ClassicWording
from polydle.game.rules import CLUE, OBSCURE
from polydle.game.stats import Stats


class OneByOne(Classic):
    """Two moves are made for the player, boards come one at a time, and a Z gives no clue."""

    openers = 2
    one_at_a_time = True

    def deal(self, dealer, boards):
        for dealt in dealer.at_random(boards):
            dealt.openers = ["aalii", "oomph"]
            yield dealt

    def verdict_on_miss(self, word, dictionary):
        return OBSCURE if "z" in word else CLUE

    def score(self, result):
        return result.guesses - self.openers


class OneByOneWording(ClassicWording):
    def tally(self, progress):
        return f"{progress.boards_left} to go"


def test_a_new_mode_is_dealt_played_saved_and_scored(monkeypatch):
    monkeypatch.setattr(puzzle, "MODES", [*MODES, Mode("toy", OneByOne(), OneByOneWording())])
    device, key = Device(), "toy/3/seed-a"
    play = device.open(key)
    game, answers = play.game, deal(play.puzzle, ENGLISH).answers
    lineup = Lineup(game, False)
    guess(play, "", "")
    assert (game.moves, game.tally()) == (["aalii", "oomph"], "3 to go")
    assert game.replayed([*game.moves, "fuzzy"]).verdicts == [CLUE, CLUE, OBSCURE]
    assert lineup.boards == list(Candidates(game).tightest(9))[-1] == [0]
    assert handover_route(game).path.count(":") == 2
    guess(play, answers[0])
    lineup.update()
    assert lineup.boards == [0, 1]
    guess(device.open(key), *answers[1:])
    other = Device()
    other.take(device.export())
    assert Stats(play.puzzle, other.data.results.all("toy/3"), "2026-12-25").best == 3

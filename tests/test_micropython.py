"""The shared modules give on real MicroPython just what they give on CPython."""

import contextlib
import io
import textwrap
from pathlib import Path

import pytest
from examples import ENGLISH

PRELUDE = """
from polydle.game.dealing import deal
from polydle.game.game import Game
from polydle.game.puzzle import parse_puzzle
from polydle.words.errors import BadInput

def attempt(action):
    try:
        print(action())
    except BadInput as problem:
        print("refused:", str(problem))
"""
EXPORT = (Path(__file__).parent / "fixtures/export-v1.json").read_text("utf-8")

SCRIPTS = {
    "clues": """
        from polydle.words.clues import score
        for n in range(0, 12000, 401):
            guess, answer = dictionary.word(n), dictionary.word(n // 3)
            words = dictionary.fitting(guess, score(guess, answer))
            print(score(guess, answer), dictionary.count(words), dictionary.words(words, 9))
    """,
    "dealing": """
        for mode in ("classic", "speed", "perfect"):
            for rest in ("1/2026-12-25", "4/seed-Été", "100/seed-a", "2315/2027-01-01"):
                cards = deal(parse_puzzle(mode + "/" + rest), dictionary)
                print(cards.answers, cards.order)
    """,
    "a lost game": """
        from polydle.game.explain import PlayOut, explain_strike
        from polydle.game.share import share_text
        from polydle.game.stats import Result, Stats
        puzzle = parse_puzzle("perfect/50/2026-12-25")
        cards = deal(puzzle, dictionary)
        game = Game(puzzle, cards.answers, cards.opener, dictionary)
        game.play_all(cards.order[:2] + ["aalii", "cooks", "books", "looks"])
        play_out = PlayOut(game)
        list(play_out.steps())
        print(play_out.boards, play_out.forcing_clues(3), game.telling_rows(7))
        print([explain_strike(game, turn) for turn in game.strikes][0])
        print(share_text(game, Result(puzzle.when, False, 6, 4000, 3, 1), "link"))
        wins = [Result("2026-12-2" + str(n), True, n, n * 9, 0, 0) for n in range(6)]
        stats = Stats(puzzle.mode, wins, "2026-12-25")
        print(stats.streak, stats.distribution())
    """,
    "the solver": """
        from polydle.solver import quick
        from polydle.solver.deduce import DeadEnd
        from polydle.solver.paste import parse_game
        boards = [dictionary.fitting("crane", clue) for clue in ("bybbg", "bbbbb")]
        print([entry["word"] for entry in quick.rank(dictionary, boards, ["store"], 8)])
        sheet = parse_game("title byyyg", dictionary)
        print(DeadEnd(sheet, 0, dictionary).describe())
        for text in ("\\ufeffWordle 1,234 4/6*\\r\\n⬜\\ufe0f🟨⬜⬜🟩\\u00a0||CRANE||",
                     "crane,01002", "crane 12112", "crane -y—g",
                     "é" * 700, "crane é", "🟧🟦⬛⬛⬛"):
            attempt(lambda: parse_game(text, dictionary).rows)
    """,
    "links": """
        from polydle.app.links import Link, puzzle_link
        for tail in ("SEED-%C3%89t%C3%A9", "seed-%FF", "seed-%", "2026-02-30", "seed-😀", "%3Cb%3E",
                     "seed-%ED%A0%80", "0000-00-00", "seed-%C0%AF"):
            attempt(lambda: puzzle_link(Link("#/play/classic/4/" + tail).puzzle("2026-12-25")))
    """,
    "a real export": f"""
        from polydle.app.backup import export_text, import_text
        from polydle.app.vault import Vault
        class Memory(dict):
            def set(self, key, text):
                self[key] = text
                return True
        vault, again = Vault(Memory(), print), Vault(Memory(), print)
        print(import_text(vault, {EXPORT!r}), import_text(again, export_text(vault)))
        for text in ("", "{{", "[1]", '{{"version": 2}}', export_text(vault)[:-9]):
            attempt(lambda: import_text(vault, text))
    """,
}


@pytest.mark.parametrize("name", SCRIPTS)
def test_both_interpreters_agree(micropython, name):
    script = PRELUDE + textwrap.dedent(SCRIPTS[name])
    with contextlib.redirect_stdout(io.StringIO()) as expected:
        exec(script, {"dictionary": ENGLISH})
    loading = "from polydle.words.dictionary import Dictionary\n"
    loading += "dictionary = Dictionary(open('en5.bin', 'rb').read())\n"
    assert micropython(loading + script) == expected.getvalue() != ""

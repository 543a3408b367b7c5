"""The shared modules give on real MicroPython just what they give on CPython."""

import contextlib
import io
import textwrap
from pathlib import Path

import pasted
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
PASTED = pasted.ONE_ROW + [f"{chat}\n{pasted.GRID}" for chat in pasted.AROUND_A_GRID]
PASTED += [case[0] for case in pasted.READ + pasted.REMARKED + pasted.DOUBTED + pasted.REFUSED]
ODD_ENDS = """SEED-%C3%89t%C3%A9 seed-%FF seed-% 2026-02-30 seed-😀 %3Cb%3E seed-%ED%A0%80
0000-00-00 seed-%C0%AF seed-a+b%20c seed-it's(*!~.)a seed-%2525C3%2525A9 seed-%EF%BF%BD
seed-a%26b seed-%4"""
ODD_OPTIONS = """dict=fr5&hard=1 hard=ULTRA). numbers=33,34&amp;strategy=best hard=9&nudge shared
&&hard=1&hard=0 =1&c= c=a+b%2Bc hard=1?utm=x hard=1;nudge=1 strategy=%FF answer=h%C3%B4tel c=a=b"""
LINKS = ["#/play/classic/4/" + end for end in ODD_ENDS.split()]
LINKS += ["#/solve/crane:bybbg:bbbbb?" + options for options in ODD_OPTIONS.split()]
LINKS += [text for text, _ in pasted.LINKS]

SCRIPTS = {
    "clues": """
        from polydle.words.clues import score
        for n in range(0, 12000, 401):
            guess, answer = dictionary.word(n), dictionary.word(n // 3)
            words = dictionary.fitting(guess, score(guess, answer))
            print(score(guess, answer), dictionary.count(words), dictionary.words(words, 9))
    """,
    "capitals": """
        from polydle.words.phrases import capitals
        for first, last in ((0x20, 0x17F), (0x390, 0x3CE), (0x430, 0x491), (0x561, 0x587)):
            print(capitals("".join([chr(code) for code in range(first, last + 1)])))
        print(capitals("straße, ılık, été, λόγος, слово, 😀"))
    """,
    "messages and numbers": """
        from polydle.i18n import _, all_of, any_of, ngettext, number_text, percent_text
        print(_("{word} fits board {board}.", word="ÉTÉ {0}", board=1200), _("{kept}"))
        for count in (0, 1, 2315):
            print(ngettext("{count} guess", "{count} guesses", count))
        for value in (0, 0.04, -0.26, 3.417, 999.96, 1234.56, -1234567, 2**40):
            print(number_text(value), number_text(value, 1), percent_text(value / 100, 2))
        print(all_of([]), all_of(["A"]), all_of(["A", "B"]), any_of(["A", "B", "C"]))
    """,
    "made puzzles": """
        from polydle.game.made import all_words, made_code
        from polydle.reading.chosen_words import without_accents, written_words
        text = "Week 3:\\n1. José’s\\n2) “Zoë”🎂\\n• 40th\\u00a0cake…\\nb. Re\\u0301my 3-слово ﬁsh"
        words, headings = written_words(text)
        print(" ".join(words + headings + [without_accents(word) for word in words]))
        code = made_code(["priya", "birthday", "cake", "happy"], dictionary)
        print(code, all_words(code, 2, dictionary))
        print(deal(parse_puzzle("jumble/2/made-" + code), dictionary).openers)
    """,
    "the calendar": """
        from polydle.game import calendar
        for day in range(-730000, 2900000, 9973):
            date = calendar.days_after("2000-02-29", day)
            print(date, calendar.is_date(date), calendar.day_number(date), calendar.weekday(date))
            print(calendar.spelled(date), calendar.month_title(date), calendar.month_days(date)[-1])
        for text in ("", "0000", "0000-02-29", "0000-00-05", "2100-02-29", "20261225", "2026-W01-1",
                     "2026-12-25 ", "+026-12-25", "2_26-12-25", "2026-1-225", "２０２６-12-25",
                     "2026-12-é5", "2026--1-25", "2026-12-25-", "2026-12-25T00"):
            print(calendar.is_date(text))
        print(calendar.date_text(2026, 1, 2), calendar.day_number("0000-12-31"))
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
        from polydle.game.result import Result
        from polydle.game.stats import Stats
        puzzle = parse_puzzle("perfect/50/2026-12-25")
        cards = deal(puzzle, dictionary)
        game = Game(puzzle, cards.answers, cards.openers, dictionary)
        game.play_all(cards.order[:2] + ["aalii", "cooks", "books", "looks"])
        play_out = PlayOut(game)
        list(play_out.steps())
        print(play_out.boards, play_out.forcing_clues(3), game.folded_rows(7, 4))
        print([explain_strike(game, turn) for turn in game.strikes][0])
        print(share_text(game, Result(puzzle.when, False, 6, 4000, 3, 1), "link"))
        wins = [Result("2026-12-2" + str(n), True, n, n * 9, 0, 0) for n in range(6)]
        stats = Stats(puzzle, wins, "2026-12-25")
        print(stats.wins.streak, stats.distribution())
    """,
    "a race among friends": """
        from polydle.app.late.friends import code, first_code, moves, table, wording
        from polydle.game.share import share_text
        from polydle.game.standing import Standing
        from polydle.saves import tables
        puzzle = parse_puzzle("speed/2/seed-fixture")
        game = Game(puzzle, deal(puzzle, dictionary).answers, [], dictionary)
        game.play_all(["crane"] + game.answers)
        sent = [first_code.take_first_standing(code.reader_of("1g1y58mnk0sflvk", puzzle), game, [])]
        for at, hundredths in enumerate((None, 0, 5, 99)):
            result, packed = game.result(61, at, hundredths), moves.packed_moves(game, 61)
            sent.append(Standing("00zzzz" + str(at), "Zoë 🦊", result, 2, 0, packed))
            print(share_text(game, result, "link"))
        written = code.code_of(puzzle, sent[0], sent[1:], 170)
        came = code.take_standings(code.reader_of(written, puzzle), puzzle)
        print(written, tables.encode(tables.joined(tables.decode(tables.encode(came), puzzle))))
        for line in table.Table(puzzle, came, {one.player: one.name for one in came}).lines:
            theirs = moves.game_of(line.standing, game)
            print(wording.place(line), line.label, theirs and theirs.moves)
    """,
    "the solver": """
        from polydle.solver import quick, stand_in
        from polydle.solver.odds import Odds
        from polydle.solver.dead_end import DeadEnd
        from polydle.solver.sheet import sheet_of
        boards = [dictionary.fitting("crane", clue) for clue in ("bybbg", "bbbbb")]
        print([entry["word"] for entry in quick.rank(dictionary, boards, ["store"], 8)])
        print([entry["word"] for entry in stand_in.rank(Odds(dictionary), boards, ["store"], 8)])
        sheet = sheet_of([("title", ["byyyg"])], 5)
        print(DeadEnd(sheet, 0, dictionary).describe())
    """,
    "pasted games": f"""
        from polydle.reading.text import read_text
        def read(text):
            reading = read_text(text, dictionary)
            rows = [":".join([word] + clues) for word, clues in reading.rows]
            return " ".join(rows + reading.remarks) + str(reading.doubtful)
        for text in {PASTED!r}:
            attempt(lambda: read(text))
    """,
    "links": f"""
        from polydle.app.routes import parse_route, pasted_route, puzzle_route
        def show(route):
            print(route and route.link())
            if route:
                print(route.problem, route.is_shared, route.sheet(dictionary)[1])
                return puzzle_route(route.puzzle("2026-12-25")).link()
        for link in {LINKS!r}:
            attempt(lambda: show(parse_route(link)))
            attempt(lambda: show(pasted_route(link)))
    """,
    "a real export": f"""
        from polydle.saves.backup import exporting, importing
        from polydle.saves.data import PlayerData
        class Memory:
            def __init__(self):
                self.entries = dict()
                self.get = self.entries.get
            def set(self, key, text):
                self.entries[key] = text
                return True
            def remove(self, key):
                self.entries.pop(key, None)
            def keys(self):
                return sorted(self.entries)
        one, other = [PlayerData(Memory(), dictionary, lambda: 1, print) for _ in "12"]
        print(list(importing(one, {EXPORT!r}))[-1])
        pieces = []
        list(exporting(one, pieces.append))
        file = "".join(pieces)
        for text in (file, file, "", "{{", "[1]", '{{"version": 2}}', file[:-9],
                     file.replace("classic/4", "zen/4")):
            attempt(lambda: list(importing(other, text))[-1])
    """,
    "a grid": """
        from polydle.app.game.geometry import Geometry
        from polydle.game.candidates import Candidates
        for boards in (1, 4, 32, 1000):
            grid = Geometry(boards, 5, boards + 5, (390, 600), 1.25, False)
            print(grid.columns, grid.tile_width, grid.tile_height, grid.room, grid.box_height)
        puzzle = parse_puzzle("classic/8/seed-a")
        game = Game(puzzle, deal(puzzle, dictionary).answers, [], dictionary)
        game.play_all(["crane", "moist"])
        print([Candidates(game).most_telling_place(board) for board in range(8)])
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

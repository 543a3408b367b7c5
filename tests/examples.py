"""Strategies and small builders that tests of the rules share."""

from hypothesis import strategies as st

from polydle.app.game.play import Play
from polydle.game.dealing import deal
from polydle.game.game import Game
from polydle.game.puzzle import parse_puzzle
from polydle.saves.backup import exporting, importing
from polydle.saves.data import PlayerData
from polydle.saves.review_terms import Terms
from polydle.saves.reviews import Reviewed
from polydle.saves.save import Save
from polydle.words.builtin import load_dictionary
from polydle.words.clues import score
from polydle.words.lists import word_list

ENGLISH = load_dictionary()
VALID, COMMON, ANSWERS = word_list("valid"), word_list("common"), word_list("answers")

valid_words = st.sampled_from(VALID)
answers = st.sampled_from(ANSWERS)
# Few letters make repeats, where scorers go wrong.
any_words = valid_words | st.text("aelst", min_size=5, max_size=5)
clues = st.text("byg", min_size=5, max_size=5)


def fitting(history, words=VALID):
    """The readable filter that every fast one must match."""
    words = list(words)
    for guess, clue in history:
        shown = {letter for letter, colour in zip(guess, clue, strict=True) if colour != "b"}
        absent = set(guess) - shown  # Most words have one of these, and so need no scoring.
        words = [word for word in words if absent.isdisjoint(word) and score(guess, word) == clue]
    return words


def dealt(key):
    return deal(parse_puzzle(key), ENGLISH)


def new_game(key, *moves):
    cards = dealt(key)
    game = Game(parse_puzzle(key), cards.answers, cards.openers, ENGLISH)
    game.play_all(list(moves))
    return game


def misses(key, count):
    """Common words that are not among a puzzle's answers."""
    cards = dealt(key)
    return [word for word in COMMON[::37] if word not in cards.answers + cards.order][:count]


def reviewed(path, label="A game", past=()):
    """A game for the history of reviews."""
    return Reviewed("#/review/" + path, label, [], Terms(0, False, list(past)), ENGLISH.id)


class Device:
    """A browser's storage in memory, with a clock that a test sets and the warnings given."""

    def __init__(self, entries=None, room=10**9):
        self.entries = dict(entries or {})
        self.room = room
        self.now = 1000
        self.warnings = []
        self.data = self.new_tab()

    def get(self, key):
        return self.entries.get(key)

    def set(self, key, text):
        if sum(map(len, (self.entries | {key: text}).values())) > self.room:
            return False
        self.entries[key] = text
        return True

    def remove(self, key):
        self.entries.pop(key, None)

    def keys(self):
        return list(self.entries)

    def fill_up(self):
        self.room = sum(map(len, self.entries.values()))

    def new_tab(self):
        return PlayerData(self, ENGLISH, lambda: self.now, self.warnings.append)

    def open(self, key, tab=None):
        puzzle, cards, tab = parse_puzzle(key), dealt(key), tab or self.data
        return Play(puzzle, tab.games.load(puzzle) or Save(cards.answers, cards.openers, []), tab)

    def win(self, *keys, tab=None):
        for key in keys:
            guess(self.open(key, tab), "crane", *dealt(key).answers)
        return self

    def export(self):
        pieces = []
        list(exporting(self.data, pieces.append))
        return "".join(pieces)

    def take(self, file):
        """Imports a file, and returns the report."""
        return list(importing(self.data, file))[-1]


def guess(play, *words):
    for word in words:
        play.type_word(word)
        play.submit()

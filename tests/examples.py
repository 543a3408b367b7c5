"""Strategies and small builders that tests of the rules share."""

from hypothesis import strategies as st

from polydle.app.play import Play
from polydle.app.results import Results
from polydle.app.saves import Save, Saves
from polydle.app.vault import Vault
from polydle.game.dealing import deal
from polydle.game.game import Game
from polydle.game.puzzle import parse_puzzle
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
    return [word for word in words if all(score(guess, word) == clue for guess, clue in history)]


def dealt(key):
    return deal(parse_puzzle(key), ENGLISH)


def new_game(key, *moves):
    cards = dealt(key)
    game = Game(parse_puzzle(key), cards.answers, cards.opener, ENGLISH)
    game.play_all(list(moves))
    return game


def misses(key, count):
    """Common words that are not among a puzzle's answers."""
    cards = dealt(key)
    return [word for word in COMMON[::37] if word not in cards.answers + cards.order][:count]


class Device:
    """A browser's storage in memory, with the warnings that it caused."""

    def __init__(self, entries=None, room=10**9):
        self.entries = dict(entries or {})
        self.room = room
        self.warnings = []
        self.vault = Vault(self, self.warnings.append)
        self.saves, self.results = Saves(self.vault), Results(self.vault)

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

    def open(self, key):
        """The puzzle in a new tab."""
        puzzle, cards = parse_puzzle(key), dealt(key)
        save = self.saves.load(puzzle) or Save(cards.answers, cards.opener, [])
        return Play(puzzle, save, ENGLISH, self.saves, self.results)


def guess(play, *words, now=1000):
    for word in words:
        play.type_word(word, now)
        play.submit(now)

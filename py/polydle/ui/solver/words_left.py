"""The words that fit, the Letters panel, and with many boards a tab for each."""

from collections.abc import Iterator

from polydle.app.solver.screen import SolverScreen
from polydle.browser import dom
from polydle.browser.dom import Element
from polydle.i18n import _, all_of, ngettext, number_text, pgettext
from polydle.solver.deduce import green_places, letter_colours
from polydle.ui.kit.view import ROOT, Keyed, View
from polydle.ui.kit.word_list import WordList, word_item
from polydle.words.clues import GRAY, YELLOW
from polydle.words.nouns import WordSet
from polydle.words.phrases import capitals, percent

_FIRST_WORDS, _FIRST_WORDS_ON_A_PHONE = 48, 18
# Translators: what is known of a letter, for screen readers.
_STANDING = {"": _("untried"), GRAY: _("not in the word"), YELLOW: _("in the word")}


class WordsLeft(View):
    def __init__(self, root: Element, screen: SolverScreen) -> None:
        super().__init__(root)
        self._screen, self._solve = screen, screen.solve
        first = _FIRST_WORDS if dom.is_wide() else _FIRST_WORDS_ON_A_PHONE
        self.list = WordList(screen, "words", self.part("word-list"), first)
        self._tabs = Keyed(self.part("tabs"), lambda _board: View("board-tab"))
        self._letters = Keyed(self.part("letters"), lambda _letter: View("letter"))
        self._letters_task = screen.scope.task()

    def draw(self, hidden: bool) -> None:
        """Draw them. While the words are `hidden`, so is all that follows from them."""
        solve, dictionary = self._solve, self._solve.dictionary
        words = 0 if hidden else solve.words(solve.selected)
        count = dictionary.count(words)
        self.show("candidates", not hidden)
        self.show("letters-panel", not hidden)
        self.attribute(
            "candidates", "data-testid", "candidates" if solve.sheet.boards == 1 else None
        )
        self.attribute("candidates", "data-count", None if hidden else str(count))
        self.text("words-left", "" if hidden else self._screen.summary())
        has_past = words & solve.odds.past
        order = _("↺ marks a past answer") if has_past else _("Chance of being the answer")
        self.text("breakdown", order if count > 1 else "")
        if self.changed("words", (words, solve.odds)):
            self.list.start(self._items(words), count)
        self._draw_tabs(hidden)
        self._letters_task.cancel()
        if self.changed("is-first-drawing", True) and not hidden:
            self._letters_task.later(0, self._draw_letters)  # They are below the fold.
        elif not hidden:
            self._draw_letters()

    def _items(self, words: WordSet) -> Iterator[Element]:
        dictionary, odds = self._solve.dictionary, self._solve.odds
        fresh = dictionary.count(words & ~odds.past)
        for place, (index, chance) in enumerate(odds.chances(words)):
            word = dictionary.word(index)
            item = word_item(word, ("↺ " if place >= fresh else "") + percent(chance))
            item.setAttribute("data-action", "fill")
            item.setAttribute("data-args", f'["{word}"]')
            item.setAttribute("data-testid", "word")
            item.setAttribute("data-word", word)
            if index >= dictionary.common_count:
                item.setAttribute("data-rare", "")
            yield item

    def _draw_tabs(self, hidden: bool) -> None:
        solve, dictionary = self._solve, self._solve.dictionary
        boards = solve.sheet.boards
        self.show("tabs", boards > 1)
        self._tabs.show(list(range(boards)) if boards > 1 else [])
        for board, tab in self._tabs.items.items():
            words, solved = solve.words(board), solve.sheet.is_solved(board)
            count = dictionary.count(words)
            is_hidden = hidden or (solve.nudging and board != solve.selected)
            secret = is_hidden and count > 0 and not solved
            first = "".join(dictionary.words(words, 1)) + ("…" if count > 1 else "")
            tab.attribute(ROOT, "data-count", None if secret else str(count))
            tab.args(ROOT, board)
            tab.boolean(ROOT, "aria-pressed", board == solve.selected)
            tab.text("number", _("Board {board}", board=solve.sheet.numbers[board]))
            tab.text("count", _board_state(solved, secret, count))
            tab.text("first", "" if is_hidden or not count else first)

    def _draw_letters(self) -> None:
        self._letters_task.run(self._drawing_letters())

    def _drawing_letters(self) -> Iterator[None]:
        """Draw a letter a step, as each takes a while in a very long list."""
        solve, dictionary = self._solve, self._solve.dictionary
        words, history = solve.words(solve.selected), solve.sheet.history(solve.selected)
        colours = letter_colours(history, dictionary.alphabet)
        self._letters.show(list(dictionary.alphabet))
        for number, letter in enumerate(dictionary.alphabet):
            view = self._letters.items[letter]
            count = dictionary.count(
                words & dictionary.having(dictionary.traits.first_copy + number)
            )
            standing = _STANDING.get(colours[letter]) or _placed_at(green_places(history, letter))
            having = ngettext("in {count} word", "in {count} words", count)
            view.text("tile", letter)
            view.attribute("tile", "data-clue", colours[letter] or None)
            view.text("count", number_text(count))
            view.text("spoken", f"{capitals(letter)}: {standing}; {having}")
            yield None


def _placed_at(places: list[int]) -> str:
    return _("placed at {places}", places=all_of([str(place) for place in places]))


def _board_state(is_solved: bool, is_secret: bool, count: int) -> str:
    """The second line of a board's tab."""
    if is_solved:
        return pgettext("board", "solved")
    if is_secret:
        return pgettext("board", "open")
    return ngettext("{count} word", "{count} words", count)

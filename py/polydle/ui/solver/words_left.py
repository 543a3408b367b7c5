"""The words that fit, the Letters panel, and with many boards a tab for each."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.solve import Solve
from polydle.browser.clock import Task
from polydle.solver.deduce import green_places, letter_colours
from polydle.ui.kit.view import ROOT, Keyed, View
from polydle.ui.kit.word_list import WordList, word_item
from polydle.words.clues import GRAY, GREEN, YELLOW
from polydle.words.phrases import capitals, counted, percent

if TYPE_CHECKING:
    from collections.abc import Iterator

    from polydle.browser.dom import Element

_STANDING = {"": "untried", GRAY: "not in the word", YELLOW: "in the word", GREEN: "placed at"}


class WordsLeft(View):
    def __init__(self, root: Element, solve: Solve) -> None:
        super().__init__(root)
        self._solve = solve
        self._list = WordList("words")
        self.actions = self._list.actions
        self._tabs = Keyed(self.part("tabs"), lambda _board: View("board-tab"))
        self._letters = [View("letter") for _ in solve.dictionary.alphabet]
        self._letters_task = Task()
        self._listed: object = None
        self.fill("letters", [letter.root for letter in self._letters])
        for name in ("count", "breakdown", "candidates", "words"):
            self.part(name)  # Found now, before the tabs bring parts of the same names.
        self.fill("words", [self._list.root])

    def stop(self) -> None:
        self._list.stop()
        self._letters_task.cancel()

    def summary(self) -> str:
        """How many words fit the selected board."""
        solve = self._solve
        count = solve.dictionary.count(solve.words(solve.selected))
        fit = f"{counted(count, 'word')} {'fits' if count == 1 else 'fit'}"
        number = solve.sheet.numbers[solve.selected]
        return f"Board {number}: {fit}" if solve.sheet.boards > 1 else fit

    def draw(self, hidden: bool) -> None:
        """While the words are `hidden`, so is all that follows from them."""
        solve, dictionary = self._solve, self._solve.dictionary
        words = 0 if hidden else solve.words(solve.selected)
        count, single = dictionary.count(words), solve.sheet.boards == 1
        for name in ("candidates", "letters-panel"):
            self.show(name, not hidden)
        self.attribute("candidates", "data-testid", "candidates" if single else None)
        self.attribute("candidates", "data-count", None if hidden else str(count))
        self.text("count", "" if hidden else self.summary())
        common = dictionary.count(words & dictionary.common)
        order = f"{common:,} common, listed first, each with its chance of being the answer."
        order += " Past answers are marked ↺, and come last." if words & solve.odds.past else ""
        self.text("breakdown", order if count > 1 else "")
        opening = self._listed is None
        if (words, solve.odds) != self._listed:
            self._listed = (words, solve.odds)
            self._list.start(self._items(words), count)
        self._draw_tabs(hidden)
        if hidden:
            self._letters_task.cancel()
        elif opening:  # The panel is below the fold, and the page should take input first.
            self._letters_task.soon(self._drawing_letters())
        else:
            self._letters_task.run(self._drawing_letters(), lambda _: None)

    def _items(self, words: int) -> Iterator[Element]:
        dictionary, odds = self._solve.dictionary, self._solve.odds
        fresh = dictionary.count(words & ~odds.past)
        for place, (index, chance) in enumerate(odds.chances(words)):
            word = dictionary.word(index)
            item = word_item(dictionary.written(word), "↺ " * (place >= fresh) + percent(chance))
            item.setAttribute("data-action", "fill")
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
            secret = hidden and count > 0 and not solved
            first = "".join(dictionary.words(words, 1)) + "…" * (count > 1) or "no word"
            tab.attribute(ROOT, "data-count", None if secret else str(count))
            tab.attribute(ROOT, "data-value", str(board))
            tab.boolean(ROOT, "aria-pressed", board == solve.selected)
            tab.text("number", str(solve.sheet.numbers[board]))
            tab.text("count", "solved" if solved else "open" if secret else f"{count:,} left")
            tab.text("first", "" if hidden and count else first)

    def _drawing_letters(self) -> Iterator[None]:
        """A letter a step, as each takes a while in a very long list."""
        solve, dictionary = self._solve, self._solve.dictionary
        words, history = solve.words(solve.selected), solve.sheet.history(solve.selected)
        colours = letter_colours(history, dictionary.alphabet)
        for number, (letter, view) in enumerate(zip(dictionary.alphabet, self._letters)):
            count = dictionary.count(
                words & dictionary.having(dictionary.traits.first_copy + number)
            )
            places = green_places(history, letter) if colours[letter] == GREEN else []
            standing = " ".join([_STANDING[colours[letter]]] + [str(place) for place in places])
            view.text("tile", letter)
            view.attribute("tile", "data-clue", colours[letter] or None)
            view.text("count", f"{count:,}")
            view.text("spoken", f"{capitals(letter)}: {standing}; in {counted(count, 'word')}")
            yield None

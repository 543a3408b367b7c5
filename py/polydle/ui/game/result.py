"""The drawing of a game's end: its score, its table of friends, its words and its statistics."""

from typing import Any

from polydle.app.dailies import countdown_text
from polydle.app.game.result import ROUND, ResultPanel
from polydle.app.game.screen import GameScreen
from polydle.app.router import imported
from polydle.app.routes import puzzle_route, series_route
from polydle.browser import dom
from polydle.browser.dom import Element
from polydle.game.explain import PlayOut, explain_strike
from polydle.i18n import _, ngettext
from polydle.ui.kit.figures import figures
from polydle.ui.kit.tiles import picture_row
from polydle.ui.kit.view import ROOT, View
from polydle.ui.kit.word_list import WordList, definition_link, word_item
from polydle.words.catalogue import is_own, listing_of


class ResultView(View):
    def __init__(self, screen: GameScreen, panel: ResultPanel, parent: Element) -> None:
        super().__init__("result")
        self._screen, self._panel, self._game = screen, panel, screen.play.game
        game, puzzle = self._game, self._game.puzzle
        self.text("outcome", panel.outcome)
        self.show("review", panel.has_review)
        self.show("to-solver", not game.has_unlisted)
        self.link("review", puzzle_route(puzzle, "review/play"))
        self.link("archive", series_route(puzzle, "archive"))
        for part in ("archive", "countdown", "home"):  # A player's own list has no dailies.
            self.show(part, not is_own(puzzle.dictionary))
        self.show("statistics", not puzzle.is_made)
        self.text("stats-title", _("Your statistics for {game}", game=puzzle.title()))
        self.flag(ROOT, "data-over-target", game.progress().has_passed_target)
        self._lead = ""
        self.show("strikes", bool(game.strikes))
        self.fill("reasons", [dom.make("li", explain_strike(game, turn)) for turn in game.strikes])
        self.show("play-out", bool(panel.play_out))
        missed = [] if panel.play_out else game.open_boards()
        self._lists = [self._words("solved", game.solved), self._words("missed", missed)]
        self._table: Any = None
        parent.append(self.root)

    def draw(self) -> None:
        panel, puzzle = self._panel, self._game.puzzle
        self.text("headline", panel.headline)
        self.text("share", panel.share_label())
        self._draw_lead(panel.next_step())
        if self._screen.rivals:
            self._draw_table()
        for part in ("others", "rest"):
            self.show(part, panel.shows_more())
        more = _("More") if self._game.has_unlisted else _("Review and more")
        self.text("toggle-more", _("Less") if panel.shows_more() else more)
        self.boolean("toggle-more", "aria-expanded", panel.shows_more())
        if self._screen.race:
            self._draw_race()
        self.text("skill", panel.skill())
        self.boolean("skill", "aria-busy", bool(panel.review and panel.review.working))
        self.text("streak", panel.streak())
        self.show("next", panel.next_daily is not None)
        if panel.next_daily:
            # Translators: a button, half a phone wide. {game} is a name such as "Classic 4".
            self.text("next", _("Today's {game}", game=panel.next_daily.title()))
            self.link("next", series_route(panel.next_daily))
        self.show("round", panel.next_round is not None)
        if panel.next_round:
            length = listing_of(panel.next_round.dictionary).length
            self.text("round", ngettext("Next: {count} letter", "Next: {count} letters", length))
            self.link("round", puzzle_route(panel.next_round, "play", self._game.difficulty))
        countdown = countdown_text(self._screen.app.minutes_to_midnight)
        self.text("countdown", panel.rounds_played or countdown)
        if panel.stats and self.changed("stats", panel.stats):
            score = puzzle.rules.score(panel.result) if panel.result.won else None
            self.fill("stats", [figures(panel.stats, score)])
        self.text("step", panel.step_text())
        if panel.play_out and panel.step is not None and self.changed("step", panel.step):
            self._draw_play_out(panel.play_out, panel.step)
        for words in self._lists:
            words.draw()

    def _draw_lead(self, step: str) -> None:
        """Move the next step's button up beside Share, and put back any that was there.

        While a made puzzle has rounds left, the next of them is the main button.
        """
        if step != self._lead:
            if self._lead:
                self.part("others").append(self.part(self._lead))
            self.part("lead").append(self.part(step))
            self.part("share").classList.toggle("primary", step != ROUND)
            self._lead = step

    def _draw_table(self) -> None:
        rivals = self._screen.rivals
        if self.changed("rivals", rivals):
            self._table = imported("polydle.ui.late.friends.table.PanelView")(rivals.panel)
            self.fill("friends", [self._table.root])
        self.flag(ROOT, "data-friends", bool(rivals.leader))
        self.show("friends", bool(rivals.leader))
        self._table.draw()

    def _draw_race(self) -> None:
        race = self._screen.race
        self.show("best", bool(race.verdict()))
        self.text("best", race.verdict())
        if self.changed("splits", race.best):
            rows = []
            for cells in race.splits():
                rows.append(dom.make("tr"))
                rows[-1].append(*[dom.make("td", cell) for cell in cells])
            self.fill("split-rows", rows)
            self.show("splits", bool(rows))

    def _words(self, name: str, boards: list[int]) -> WordList:
        def item(board: int) -> Element:
            word, dictionary = self._game.answers[board], self._game.dictionary
            item = word_item("", _("board {board}", board=board + 1))
            item.append(definition_link(word) if dictionary.is_valid(word) else word)
            return item

        words = WordList(self._screen, name, self.part(name))
        words.start(map(item, boards), len(boards))
        self.show(name, bool(boards))
        return words

    def _draw_play_out(self, play_out: PlayOut, step: int) -> None:
        def item(step: int, board: int) -> Element:
            item = word_item(self._game.answers[board], _("board {board}", board=board + 1))
            item.setAttribute("data-action", "go-to-step")
            item.setAttribute("data-args", f"[{step}]")
            return item

        if self.changed("order", play_out):
            self._lists.append(WordList(self._screen, "order", self.part("order")))
            self._lists[-1].start(
                (item(*each) for each in enumerate(play_out.boards)), self._game.left
            )
        rows = []
        for guess, clue, left in play_out.forcing_clues(step):
            rows.append(dom.make("li"))
            words_left = ngettext("{count} word left", "{count} words left", left)
            rows[-1].append(picture_row(guess, clue), words_left)
        self.fill("clues", rows)

"""The player's game and a friend's, side by side, once the player has finished."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.play import Play
from polydle.app.review import Review
from polydle.app.review_subjects import GameSubject
from polydle.app.rivalry import standing
from polydle.app.searches import SearchQueue
from polydle.browser import dom
from polydle.game.challenge import MOST_MOVES, Challenge
from polydle.game.game import Game
from polydle.ui.kit.tiles import picture_row
from polydle.ui.kit.view import ROOT, View
from polydle.ui.kit.word_list import word_item

if TYPE_CHECKING:
    from polydle.browser.dom import Element


class Versus(View):
    def __init__(self, play: Play, rival: Challenge, searches: SearchQueue, any_word: bool) -> None:
        super().__init__("versus")
        game, result = play.game, play.result()
        yours = standing(game, result, len(game.solved), game.difficulty)
        theirs = standing(game, rival.result, rival.solved, rival.difficulty)
        self._sides = [_Side("You", yours, game), _Side(rival.name, theirs, rival.game)]
        self.fill(ROOT, [side.root for side in self._sides])
        for topic, side in zip(("yours", "theirs"), self._sides):
            side.review(searches, topic, any_word)

    def stop(self) -> None:
        for side in self._sides:
            side.stop()


class _Side(View):
    def __init__(self, name: str, score: str, game: Game | None) -> None:
        super().__init__("side")
        self._game = game
        self._review: Review | None = None
        self.text("name", name)
        self.text("score", score)
        if game and len(game.moves) <= MOST_MOVES:
            self.fill("moves", [_move(game, turn) for turn in range(len(game.moves))])
        elif game is None:
            self.text("skill", "Too long a game for a link to hold its moves.")

    def review(self, searches: SearchQueue, topic: str, any_word: bool) -> None:
        if self._game and self._game.own_moves:
            request = GameSubject(self._game, any_word).request
            self._review = Review(request, searches, self._draw_skill, topic)
            self._review.start()
            self._draw_skill()

    def stop(self) -> None:
        if self._review:
            self._review.cancel()

    def _draw_skill(self) -> None:
        review = self._review
        assert review
        figures = [("Skill", review.average("skill")), ("Luck", review.average("luck"))]
        known = " · ".join([f"{name} {value:.0f}" for name, value in figures if value is not None])
        self.text("skill", known if review.done else review.halted or "Judging…")
        self.boolean("skill", "aria-busy", review.working)


def _move(game: Game, turn: int) -> Element:
    word, verdict = game.moves[turn], game.verdicts[turn]
    if len(game.answers) == 1:
        item = dom.make("li")
        item.append(picture_row(word, game.clue(0, turn), verdict))
        return item
    boards = [str(board + 1) for board in game.solved_by(turn)]
    note = "✓ " + ", ".join(boards) if boards else "strike" if turn in game.strikes else ""
    note = note or ("dealt" if turn < len(game.openers) else "")
    item = word_item(game.dictionary.written(word), note)
    item.toggleAttribute("data-rare", not boards)
    return item

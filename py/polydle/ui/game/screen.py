"""The game screen: turns keys and taps into moves, and keeps its parts in step."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from polydle.app.lessons import next_lesson
from polydle.app.links import Link, game_link, series_link, with_option
from polydle.app.play import MISFIT, Play
from polydle.browser import location
from polydle.browser.clock import Task
from polydle.browser.storage import ask_to_persist
from polydle.game.difficulty import DESCRIPTIONS
from polydle.game.puzzle import Puzzle
from polydle.game.rules import OBSCURE
from polydle.saves.save import Save
from polydle.ui.game.entry import Entry
from polydle.ui.game.field import Field
from polydle.ui.game.status import Status
from polydle.ui.kit.keyboard import Keyboard
from polydle.ui.kit.keys import is_letter
from polydle.ui.kit.screen import Context, Screen
from polydle.ui.kit.view import ROOT
from polydle.words.errors import BadInput

if TYPE_CHECKING:
    from polydle.browser.dom import Element
    from polydle.ui.game.hint_bar import HintBar
    from polydle.ui.game.result import ResultPanel

_ARROWS = {"arrowleft": -1, "arrowright": 1}
_CLOCK_CHANGED = "Your device's clock went back or was put right. The timer allows for it."
_GIVING_UP = "You will see the words, and the game will count as a loss."


class GameScreen(Screen):
    name = "play"

    def __init__(self, context: Context, link: Link, puzzle: Puzzle, save: Save) -> None:
        super().__init__(context, "game")
        data, notice = context.data, context.notice
        self.title = puzzle.title()
        self._play = play = Play(puzzle, save, data)
        self._link_problem = ""
        try:
            play.follow(link)
        except BadInput as problem:
            self._link_problem = str(problem)
        self._status = Status(self.part("bar"), play, context.today)
        self._field = Field(self.part("field"), play, data.settings, notice, self._on_select)
        self._keyboard = Keyboard(data.settings, data.dictionary)
        self._entry = Entry(self.part("spare-entry"))
        self._hint_bar: HintBar | None = None
        self._result: ResultPanel | None = None
        self._moves_drawn = len(play.game.moves)
        self._lesson = ""
        self._cramped = self._needs_spare_entry = False
        self._refusals = 0
        self.fill("keyboard", [self._keyboard.root])
        self.flag(ROOT, "data-single", puzzle.boards == 1)
        self.flag(ROOT, "data-many", puzzle.boards > 4)
        self.actions = {
            "key": lambda key: self._press(key.getAttribute("data-key")),
            "hint": lambda _: self._show_hints(True),
            "close-hints": lambda _: self._show_hints(False),
            "difficulty": self._choose_difficulty,
            "give-up": self._ask_to_give_up,
            "to-solver": self._open_in_solver,
        }
        self.actions.update(self._field.actions)

    def opened(self) -> None:
        draft = self.context.bookmark.take(location.fragment())
        place = json.loads(draft) if draft else {}
        if place.get("typed"):
            self._play.type_word(place["typed"])
        self.on_tick()
        self._draw_state()
        self._field.set_up(place.get("first", 0))
        if place.get("turn") == len(self._play.game.moves):
            self._play.selected = place["selected"]
            if place["hints"]:
                self._hint_bar = self._new_hint_bar()
                self._hint_bar.hints.resume(place["hints"])
        self._draw_view()
        for element in (self.root, self._field.boards.root):
            self.context.sizes.observe(element)
        self._welcome()

    def closed(self) -> None:
        self._play.pause()
        self._field.stop()
        if self._hint_bar:
            self._hint_bar.hints.reset()
        if self._result:
            self._result.stop()

    def draft(self) -> str:
        """With the typed letters goes the player's place, and this turn's hints."""
        play, hints = self._play, self._hint_bar.hints.taken if self._hint_bar else []
        return json.dumps(
            {
                "typed": play.typed,
                "first": self._field.boards.in_view[0],
                "turn": len(play.game.moves),
                "selected": play.selected,
                "hints": hints,
            }
        )

    # Drawing

    def draw(self) -> None:
        self._draw_state()
        self._draw_view()

    def _draw_state(self) -> None:
        game = self._play.game
        if self._hint_bar and (game.over or self._moves_drawn != len(game.moves)):
            self._hint_bar.hints.reset()
        self._moves_drawn = len(game.moves)
        self.attribute(ROOT, "data-status", game.status)
        self.attribute(ROOT, "data-left", str(game.left))
        self.attribute(ROOT, "data-guesses", str(len(game.moves)))
        self.attribute(ROOT, "data-strikes", str(len(game.strikes)))
        self._status.draw()
        self.show("choose-difficulty", self._play.may_choose_difficulty())
        if self._play.may_choose_difficulty():
            self.part("choose-difficulty").value = str(game.difficulty)
        if game.over and not self._result:
            self._show_result()

    def _draw_view(self) -> None:
        """Everything that depends on which boards are in view."""
        play, field = self._play, self._field
        field.draw()
        if not play.game.over:
            self._keyboard.paint(field.boards.key_marks(play.selected))
        hidden = self._cramped or not field.boards.shows_an_entry()
        self._needs_spare_entry = hidden and not play.game.over
        self._draw_entries()
        if self._hint_bar:
            self._hint_bar.draw()
            for board, view in field.boards.mounted.items():
                count = self._hint_bar.hints.count(board)
                view.text("count", "" if count is None else f"{count:,}")

    def _on_select(self) -> None:
        self._lesson = ""
        self._draw_view()

    def _draw_entries(self) -> tuple[str, str]:
        """The guess goes on the boards, or if none has it wholly in view, above the keyboard."""
        play, spare = self._play, self._needs_spare_entry
        flag, remark = play.flag(self.context.data.settings.is_on("warn"))
        self._field.boards.draw_entries(play.typed, flag, play.focus() if flag == MISFIT else None)
        self.show("spare-entry", spare)
        self._entry.draw(play.typed if spare else "", flag if spare else "")
        self.text("typed", play.typed and "Your guess: " + play.typed)
        return flag, remark

    def _show_result(self) -> None:
        from polydle.ui.game.result import ResultPanel

        context = self.context
        self.show("keyboard", False)
        self._result = ResultPanel(self._play, context, self.with_later_code)
        self.actions.update(self._result.actions)
        self.root.append(self._result.root)

    def on_view_change(self) -> None:
        cramped, self._cramped = self._cramped, self.root.scrollHeight > self.root.clientHeight + 1
        if self._field.boards.measure(self._play.selected) or cramped != self._cramped:
            self._draw_view()

    # Playing

    def on_key(self, key: str, target: Element) -> bool:
        alphabet = self.context.data.dictionary.alphabet
        if key in _ARROWS and self._play.puzzle.boards > 1:
            self._field.step(_ARROWS[key])
        elif key == "escape":
            self._field.select(None)
            self._show_hints(False)
        elif self._play.game.over:
            return False
        elif key == "?":
            self._show_hints(True, by_key=True)
        elif is_letter(key, alphabet) or key in ("enter", "backspace"):
            if key != "enter" and target.matches("a, button, select, .scroller"):
                target.blur()  # Enter will be meant for the guess.
            self._press(key)
        else:
            return False
        return True

    def on_incoming(self, item: object) -> None:
        """A pasted word is typed."""
        dictionary = self.context.data.dictionary
        word = dictionary.letters_in(item) if isinstance(item, str) and len(item) < 40 else ""
        if 0 < len(word) <= dictionary.length and not self._play.game.over:
            self._play.type_word(word)
            self._show_typing()

    def _press(self, key: str) -> None:
        if key == "enter":
            self._submit()
            return
        if key == "backspace":
            self._play.erase()
        else:
            self._play.type_letter(key)
        self._show_typing()

    def _show_typing(self) -> None:
        if self._moves_drawn != len(self._play.game.moves) or self._field.boards.follow_typing():
            self.draw()
        flag, remark = self._draw_entries()
        self.attribute(ROOT, "data-refused", None)
        if flag in ("", OBSCURE, MISFIT):
            self.context.notice.say(remark or self._lesson)
        else:
            self.context.notice.complain(remark)

    def _submit(self) -> None:
        play = self._play
        try:
            play.submit()
        except BadInput:
            self._refusals += 1  # An animation starts again only if its name changes.
            self.attribute(ROOT, "data-refused", "odd" if self._refusals % 2 else "even")
            self.draw()
            raise
        news, spoken = play.last_move()
        folded = any(board.is_folded for board in self._field.boards.mounted.values())
        self._lesson = next_lesson(play.game, self.context.data.device, folded)
        self.context.notice.say(f"{news} {self._lesson}".strip(), spoken)
        self._moved()

    def _choose_difficulty(self, menu: Element) -> None:
        play = self._play
        play.choose_difficulty(int(menu.value))
        location.replace(with_option(location.fragment(), "hard", str(play.game.difficulty or "")))
        if self._hint_bar:
            self._hint_bar.hints.reset()
        self.draw()
        self.context.notice.say(DESCRIPTIONS[play.game.difficulty])

    def _ask_to_give_up(self, _button: Element) -> None:
        def give_up() -> None:
            self._play.give_up()
            self._moved()

        self.context.dialogs.confirm("Give up this game?", _GIVING_UP, "Give up", give_up)

    def _moved(self) -> None:
        self.draw()
        if self._result:
            self.flag(ROOT, "data-just-ended", True)
            self._result.announce()
            ask_to_persist()

    # Help

    def _show_hints(self, showing: bool, by_key: bool = False) -> None:
        if showing and not self._hint_bar:
            self._hint_bar = self._new_hint_bar()
        if self._hint_bar:
            self._hint_bar.hints.is_open = showing
            self._draw_view()
            if by_key:  # The bar and not a button, so that no stray key spends a hint.
                self._hint_bar.root.focus()

    def _new_hint_bar(self) -> HintBar:
        from polydle.app.hints import Hints
        from polydle.ui.game.hint_bar import HintBar

        def type_word(word: str) -> None:
            self._play.type_word(word)
            self._show_hints(False)
            self._show_typing()

        hints = Hints(self._play, self.context.searches, Task, self.draw, self._field.point_at)
        bar = HintBar(hints, self.context.notice, type_word)
        self.fill("hints", [bar.root])
        self.actions.update(bar.actions)
        return bar

    def _open_in_solver(self, _button: Element) -> None:
        from polydle.app.solver_link import solver_link

        self._play.take_hint()
        self.context.bookmark.set(location.fragment(), self.draft())
        location.go(solver_link(self._play.game, min(self._field.boards.in_view)))

    # News from outside

    def _welcome(self) -> None:
        game, notice = self._play.game, self.context.notice
        if self._link_problem:
            notice.complain(self._link_problem)
        begun = game.own_moves if game.rules.plays_openers else game.moves
        if self._link_problem or game.over or begun:
            return
        earlier = self.context.data.results.find(game.puzzle)
        if earlier:
            summary = game.puzzle.summary(earlier).lower()
            notice.say(f"You have played this one ({summary}). A replay is not counted.")
        else:
            notice.say(
                DESCRIPTIONS[game.difficulty] if game.difficulty else game.puzzle.wording.aim
            )

    def on_tick(self) -> None:
        if self._play.tick():
            self.context.notice.say(_CLOCK_CHANGED)
        if self._play.puzzle.rules.timed:
            self._status.draw_timer()
        if self._result:
            self._result.draw_countdown()

    def on_sight(self, visible: bool) -> None:
        if visible:
            self._play.resume()
        else:
            self._play.pause()

    def on_new_day(self) -> None:
        """The game stays with its own date, and so does its address."""
        puzzle, today = self._play.puzzle, self.context.today
        if self._result:
            self._result.draw_next(today)
        if puzzle.date and puzzle.date != today:
            location.replace(game_link(self._play.game))
            news = "There is a new puzzle" if puzzle.date < today else "The date went back"
            offer = ("Play today's", series_link(puzzle))
            self.context.notice.stand(f"{news}. This one is {puzzle.occasion()}'s.", offer)

    def on_stored(self) -> None:
        if self._play.sync():
            self.context.notice.say("Caught up with your other tab.")
        self.draw()

    def on_setting(self, name: str) -> None:
        self._keyboard.arrange()
        self._field.set_up_again()
        self.draw()

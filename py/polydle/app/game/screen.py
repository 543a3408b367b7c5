"""The game screen: turns keys and taps into moves, and keeps its parts in step with the game.

Hints and the result are imported when they are first needed, so that a game takes input sooner.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

from polydle.app.app import App
from polydle.app.game.grid import Grid
from polydle.app.game.lessons import next_lesson
from polydle.app.game.play import MISFIT, Play
from polydle.app.router import call_late, go
from polydle.app.routes import Route, puzzle_route, series_route
from polydle.app.screen import BLANK_KEYS, Screen, is_typing
from polydle.app.waiting import WaitingScreen
from polydle.game.dealing import Deal, dealing
from polydle.game.difficulty import DESCRIPTIONS
from polydle.game.game import BLANK
from polydle.game.puzzle import SEED_PREFIX, Puzzle
from polydle.game.rules import OBSCURE
from polydle.game.stakes import target_news
from polydle.i18n import _
from polydle.saves.data import TABLE
from polydle.saves.save import Save
from polydle.words.errors import BadInput
from polydle.words.hard_mode import Difficulty

if TYPE_CHECKING:
    from polydle.app.game.hints import Hints
    from polydle.app.game.result import ResultPanel

_BEFORE_PROGRESS_MS = 150
_LONGEST_PASTE = 40
_ARROWS = {"arrowleft": -1, "arrowright": 1}
_CLOCK_CHANGED = _("Your device's clock went back or was put right. The timer allows for it.")
_GIVING_UP = _("You will see the words, and the game will count as a loss.")


def open_game(app: App, route: Route) -> Screen:
    """The game in a puzzle's save, or else a screen that waits for a fresh deal."""
    puzzle = route.puzzle(app.today)
    save = app.data.games.load(puzzle)
    if save:  # It opens even if the clock has since gone back past its date.
        return GameScreen(app, route, puzzle, save)
    puzzle.check_released(app.today)
    steps = dealing(puzzle, app.data.dictionary)

    def begin(dealt: Deal) -> None:
        save = app.data.games.load(puzzle) or Save(dealt.answers, dealt.openers, [])
        app.show(lambda: GameScreen(app, route, puzzle, save))

    waiting = WaitingScreen(app, _("Dealing…"), lambda: task.run(steps, begin, _BEFORE_PROGRESS_MS))
    task = waiting.scope.task()
    waiting.progress = lambda: task.progress
    return waiting


class GameScreen(Screen):
    """The game is in `play`, and what the player sees of its boards in `grid`."""

    name = "play"

    def __init__(self, app: App, route: Route, puzzle: Puzzle, save: Save) -> None:
        super().__init__(app.new_scope())
        self.app, self._notice, self._route = app, app.notice, route
        self.title = puzzle.title()
        self.play = play = Play(puzzle, save, app.data)
        try:
            play.follow(route)
            self._welcome()
        except BadInput as problem:
            self._notice.complain(str(problem))
        self._difficulty = play.game.difficulty
        self.grid = Grid(app, self, play)
        play.boards_in_view = lambda: self.grid.viewport.in_view if self.grid.viewport else []
        self.hints: Hints | None = None
        """This turn's hints, once the player has looked at them."""
        self.result: ResultPanel | None = None
        self.race: Any = None
        """In Speed, the `Race` against the personal best, once the late bundle has brought it."""
        if puzzle.rules.timed:
            call_late(app, self.scope, "race.start_race", self)
        self.rivals: Any = None
        """The friends who have played this puzzle, once the late bundle has brought `Rivals`."""
        self._look_for_rivals()
        self.has_just_ended = False
        self.flag = ""
        """What is amiss with the word typed, if anything: see `Play.flag`."""
        self.refusals = 0
        """How many times in a row Enter has refused the word. Each shakes it again."""
        self._remark = ""
        """News of the target, or a lesson. It stays while the next word is typed."""
        on = self.scope.on
        on("key", self._press)
        on("hint", lambda: self._show_hints(True))
        on("close-hints", lambda: self._show_hints(False))
        on("use-hint", self._use_hint)
        on("menu", lambda: call_late(app, self.scope, "game_menu.open_menu", app, play))
        on("difficulty", self._choose_difficulty)
        on(
            "give-up",
            lambda: app.confirm(_("Give up this game?"), _GIVING_UP, _("Give up"), self._give_up),
        )
        on("practice", self._practise)
        on("to-solver", self._open_in_solver)
        self._restore(json.loads(app.bookmark.take(app.link) or "{}"))
        self.on_tick()

    def _welcome(self) -> None:
        """Say what a game that has not begun is about."""
        game = self.play.game
        if game.over or (game.own_moves if game.rules.plays_openers else game.moves):
            return
        earlier = self.app.data.results.find(game.puzzle)
        if earlier:
            score = game.puzzle.summary(earlier)
            # Translators: {score} is such as "9 guesses", "1:12" or "Lost".
            text = _("You have played this one ({score}). A replay is not counted.", score=score)
            self._notice.say(text)
        else:
            usual_aim = game.puzzle.wording.aim_for(game.puzzle.boards)
            aim = DESCRIPTIONS[game.difficulty] if game.difficulty else usual_aim
            self._notice.say(aim)
            if game.puzzle.is_made:
                call_late(self.app, self.scope, "rounds.introduce", self, aim)

    def _look_for_rivals(self) -> None:
        has_code = self._route.challenge is not None or self.play.challenge
        if self.rivals:
            self.rivals.read()
        elif has_code or self.app.data.store.get(TABLE + self.play.puzzle.key):
            call_late(self.app, self.scope, "friends.rivals.join", self, self._route)

    def draft(self) -> str:
        """The typed letters, with the selected board."""
        play = self.play
        place = {"typed": play.typed, "selected": play.selected, "turn": len(play.game.moves)}
        return json.dumps(place)

    def _restore(self, place: dict[str, Any]) -> None:
        if place.get("typed"):
            self.play.type_word(place["typed"])
        if place.get("turn") == len(self.play.game.moves):
            self.play.selected = place["selected"]
        if self.play.hints_this_turn() and not self.play.game.over:
            self._turns_hints()  # The boards show any counts that were paid for.

    def settle(self) -> None:
        """Follow the moves, which any action may have taken in from another tab."""
        play = self.play
        if self.hints and self.hints.is_stale():
            self.hints.scope.close()
            self.hints = None
        if self.rivals:
            self.rivals.settle()
        if play.game.over and not self.result:
            from polydle.app.game.result import ResultPanel

            self.result = ResultPanel(self.app, self.scope, play, lambda: self.rivals)
            if self.has_just_ended:
                self.result.announce()
        if play.game.difficulty != self._difficulty:
            self._put_difficulty_in_link()
        self.grid.settle()
        if play.selected is not None:
            self._remark = ""  # The player has moved on from it.
        if self.hints:
            self.hints.settle(self._notice)
        self.flag = play.flag()[0]

    def needs_measuring(self) -> bool:
        return not self.grid.viewport

    # Playing

    def on_key(self, key: str, focused: str) -> bool:
        if key in _ARROWS and self.play.puzzle.boards > 1:
            self.grid.step(_ARROWS[key])
        elif key == "escape":
            self.grid.select(None)
            self._show_hints(False)
        elif key == "f2" or (key == "n" and self.play.game.over):  # In play, N is a letter.
            self._practise()
        elif self.play.game.over:
            return False
        elif key == "?":
            self._show_hints(True)
            self.app.cue("focus", "hints")  # Not a button, so that no stray key spends a hint.
        elif key in BLANK_KEYS:
            self._press(BLANK)
        elif is_typing(key, self.play.game.dictionary.alphabet):
            self._press(key)
        else:
            return False
        return True

    def on_paste(self, item: Any) -> None:
        """Type a pasted word."""
        dictionary = self.play.game.dictionary
        is_short = isinstance(item, str) and len(item) < _LONGEST_PASTE
        word = self.play.typing_of(item) if is_short else ""
        if 0 < len(word) <= dictionary.length and not self.play.game.over:
            self.play.type_word(word)
            self._after_typing()

    def _press(self, key: str) -> None:
        if key == "enter":
            self._submit()
            return
        if key == "backspace":
            self.play.erase()
        else:
            self.play.type_letter(key)
        self._after_typing()

    def _after_typing(self) -> None:
        self.refusals = 0
        self.grid.follow_typing()
        flag, remark = self.play.flag()
        if flag in ("", OBSCURE, MISFIT):
            self._notice.say(remark or self._remark)
        else:
            self._notice.complain(remark)

    def _submit(self) -> None:
        play = self.play
        self.refusals += 1
        play.submit()
        self.refusals, self.has_just_ended = 0, play.game.over
        news, spoken = play.last_move()
        self._remark = target_news(play.game) or next_lesson(
            play.game, self.app.data.device, self.grid.has_folded_rows
        )
        self._notice.say(f"{news} {self._remark}".strip(), spoken)

    def _give_up(self) -> None:
        self.play.give_up()
        self.has_just_ended = True

    def _choose_difficulty(self, difficulty: Difficulty) -> None:
        self.app.close_dialog()
        self.play.choose_difficulty(difficulty)
        self._put_difficulty_in_link()
        self._notice.say(DESCRIPTIONS[self.play.game.difficulty])

    def _put_difficulty_in_link(self) -> None:
        """Make the address ask for the game's difficulty, so that a reload asks for no other."""
        difficulty = self._difficulty = self.play.game.difficulty
        is_implied = not (difficulty or self._route.challenge)  # It may imply its sender's.
        self._route = self._route.but(difficulty=None if is_implied else difficulty)
        self.app.replace_route(self._route)

    def _practise(self) -> None:
        """Open a new practice game of this mode and size. An unfinished one stays saved."""
        seed = SEED_PREFIX + self.app.platform.random_seed()
        go(self.app, puzzle_route(self.play.puzzle.on(seed)))

    # Help

    def _turns_hints(self) -> Hints:
        from polydle.app.game.hints import Hints

        self.hints = self.hints or Hints(self.scope.child(), self.play, self.grid)
        return self.hints

    def _show_hints(self, showing: bool) -> None:
        if showing or self.hints:
            self._turns_hints().is_open = showing

    def _use_hint(self) -> None:
        self.play.type_word(self._turns_hints().guess())
        self._show_hints(False)
        self._after_typing()

    def _open_in_solver(self) -> None:
        from polydle.app.game.handover import handover_route

        if self.play.game.clue_words():  # With no clues, the solver knows nothing of this game.
            self.play.take_hint("solver")
        self.app.set_bookmark()
        go(self.app, handover_route(self.play.game, self.grid.first_in_view()))

    # News from outside

    def on_tick(self) -> bool:
        """Run the stopwatch on. The bar draws a race's clock without a drawing of the screen."""
        seconds = self.play.stopwatch.seconds
        has_clock_changed = self.play.tick()
        if has_clock_changed:
            self._notice.say(_CLOCK_CHANGED)
        shows_pace = self.play.puzzle.rules.timed and bool(self.rivals)
        return has_clock_changed or (shows_pace and self.play.stopwatch.seconds != seconds)

    def on_hide(self) -> None:
        self.play.pause()
        self.grid.remember_place()

    def on_return(self) -> None:
        self.play.resume()

    def on_new_day(self) -> None:
        """Keep the game and its address on their own date, and offer today's."""
        puzzle, today = self.play.puzzle, self.app.today
        if self.result:
            self.result.find_next()
        if puzzle.date and puzzle.date != today:
            self._route = puzzle_route(puzzle, "play", self.play.game.difficulty)
            self.app.replace_route(self._route)
            news = _("There is a new puzzle.") if puzzle.date < today else _("The date went back.")
            text = news + " " + _("This one is for {date}.", date=puzzle.occasion())
            self._notice.offer(text, _("Play today's"), series_route(puzzle).link())

    def on_stored(self) -> None:
        if self.play.sync():
            self._notice.say(_("Caught up with your other tab."))
        self._look_for_rivals()

    def on_setting(self, name: str) -> None:
        self.grid.arrange_again()

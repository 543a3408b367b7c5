"""One open game: typing, its stopwatch, hints taken, and a save kept in step with other tabs."""

from collections.abc import Callable

from polydle.app.routes import Route
from polydle.game.difficulty import TITLES
from polydle.game.game import BLANK
from polydle.game.puzzle import Puzzle
from polydle.game.result import Result
from polydle.game.rules import OBSCURE, STRIKE
from polydle.i18n import N_, _, ngettext
from polydle.saves.data import PlayerData
from polydle.saves.save import Save
from polydle.words.clues import spoken
from polydle.words.errors import BadInput
from polydle.words.hard_mode import Difficulty
from polydle.words.nouns import Board
from polydle.words.phrases import capitals, shouted

MISFIT = "misfit"
_NAMED = 3
_IS_OBSCURE = N_("{word} is obscure: no clue and no strike.")


class Play:
    """A game as it is being played here. `game` has the rules, and this adds all the rest."""

    def __init__(self, puzzle: Puzzle, save: Save, data: PlayerData) -> None:
        self.puzzle = puzzle
        self.game = save.replay(puzzle, data.dictionary)
        if puzzle.rules.plays_openers:
            self.game.play_all(save.openers[len(save.moves) :])
        self.typed = self.game.required_word
        self.settings = data.settings
        self.challenge = save.challenge
        self.selected: int | None = None
        self.stopwatch, self.hints = save.stopwatch, save.hints
        self._hints_seen = save.hints_seen
        self._in_whole_seconds = save.in_whole_seconds and self.game.over
        self.boards_in_view: Callable[[], list[Board]] = list
        """The screen sets this, so that a refusal can name a board that the player sees."""
        self._data = data
        self._stored = data.games.text(puzzle)
        if self.game.over:
            self._store()  # Completes a finish that full storage cut short.
        self.resume()

    def result(self) -> Result:
        return self._save().result_so_far(self.game)

    def focus(self) -> int | None:
        """The board that the player is working on: the selected one, or the only one."""
        return len(self.game.visible_boards()) - 1 if self.game.shows_one_board else self.selected

    # What a link asks for

    def follow(self, route: Route) -> None:
        """Take up a link's difficulty. If this raises, the game is still playable."""
        asked, game = route.difficulty, self.game
        if self.may_choose_difficulty():
            usual = game.difficulty or self.settings.game_difficulty()
            game.difficulty = usual if asked is None else asked
        if asked and asked != game.difficulty and not (game.over or route.challenge):
            # Translators: {level} is Normal, Hard or Ultra.
            wanted = _("The link asks for {level}.", level=TITLES[asked])
            if not game.rules.has_hard_mode:
                raise BadInput(wanted + " " + _("This mode has no levels."))
            held = _("This game is under way at {level}.", level=TITLES[game.difficulty])
            raise BadInput(wanted + " " + held)

    # Difficulty

    def may_choose_difficulty(self) -> bool:
        """Whether every difficulty is still open, as it is until the player's first guess."""
        return self.game.rules.has_hard_mode and not (self.game.own_moves or self.game.over)

    def may_choose(self, difficulty: Difficulty) -> bool:
        """Whether this difficulty is open. Once the game has begun, no harder one is."""
        is_no_harder = difficulty <= self.game.difficulty and not self.game.over
        return is_no_harder or self.may_choose_difficulty()

    def choose_difficulty(self, difficulty: Difficulty) -> None:
        """Set this game's difficulty. A choice made before the first guess is remembered too."""
        self.sync()
        if self.may_choose_difficulty():
            self.settings.set_game_difficulty(difficulty)
        if self.may_choose(difficulty):
            self.game.difficulty = difficulty
            self._checkpoint()

    # Typing

    def type_letter(self, letter: str) -> None:
        """Type a letter, a BLANK, or an accent that changes the last letter."""
        if self.game.required_word:
            raise BadInput(self.game.refusal(letter))
        self.type_word(self.typing_of(self.typed + letter))

    def typing_of(self, text: str) -> str:
        """The letters and blanks in a text."""
        return BLANK.join([self.game.dictionary.letters_in(part) for part in text.split(BLANK)])

    def type_word(self, word: str) -> None:
        self._start()
        if not self.game.over:
            self.typed = self.game.required_word or word[: self.game.dictionary.length]

    def erase(self) -> None:
        self.typed = self.game.required_word or self.typed[:-1]

    def flag(self) -> tuple[str, str]:
        """What is amiss with the word typed: a refusal's reason, OBSCURE or MISFIT, and why."""
        game, word, board = self.game, self.typed, self.focus()
        dictionary = game.dictionary
        if len(word) < dictionary.length or BLANK in word or game.required_word:
            return "", ""
        reason = game.refusal_reason(word)
        if reason:
            return reason, self._refusal(word) or ""
        if game.rules.verdict_on_miss(word, dictionary) == OBSCURE:
            return OBSCURE, _(_IS_OBSCURE, word=capitals(word))
        if not self.settings.is_on("warn") or board is None or game.is_solved(board):
            return "", ""
        if game.fits(board, word):
            return "", ""
        if game.shows_one_board:
            return MISFIT, _("{word} cannot fit the clues.", word=capitals(word))
        return MISFIT, _("{word} cannot fit board {board}.", word=capitals(word), board=board + 1)

    def _refusal(self, word: str) -> str | None:
        in_view = self.boards_in_view() if self.selected is None else [self.selected]
        return self.game.refusal(word, in_view)

    # Moves

    def submit(self) -> None:
        word = self.typed
        self.sync()
        refusal = self._refusal(word)
        if refusal:
            raise BadInput(refusal)
        self._start()
        self.tick()
        self.game.play(word)
        if self.puzzle.rules.timed:
            untimed = len(self.game.solved) - len(self.game.splits)
            self.game.splits += [self.stopwatch.time] * untimed
        self.typed = self.game.required_word
        if self.game.over or (self.selected is not None and self.game.is_solved(self.selected)):
            self.selected = None
        self._store()

    def give_up(self) -> None:
        self.sync()
        self._start()
        self.tick()
        self.game.give_up()
        self.typed = ""
        self._store()

    def hints_this_turn(self) -> list[str]:
        """The steps of help that have been counted since the last move."""
        turn = f"{len(self.game.moves)}/"
        return [seen[len(turn) :] for seen in self._hints_seen if seen.startswith(turn)]

    def take_hint(self, step: str) -> None:
        """Count a hint, unless this turn has already counted the same one."""
        self.sync()
        taken = self.hints_this_turn()
        if not (self.game.over or step in taken):
            self._start()
            self.hints += 1
            self._hints_seen = [f"{len(self.game.moves)}/{one}" for one in taken + [step]]
            self._store()

    def reveal(self, board: Board, at: int) -> None:
        """Keeps a letter that a hint has shown."""
        self.sync()
        self.game.revealed = self.game.revealed + [board * self.game.dictionary.length + at]
        self._store()

    def last_move(self) -> tuple[str, str]:
        """What the last move did: a line to show, and more to say aloud."""
        game, board = self.game, self.focus()
        turn = len(game.moves) - 1
        word = game.dictionary.in_sentence(game.moves[turn])
        left = ngettext("{count} board left.", "{count} boards left.", game.left)
        if game.verdicts[turn] == STRIKE:
            strike, limit = len(game.strikes), game.rules.strike_limit
            return _(
                "{word} is strike {strike} of {limit}.", word=word, strike=strike, limit=limit
            ), left
        if game.verdicts[turn] == OBSCURE:
            return _(_IS_OBSCURE, word=word), left
        if board is not None and game.row_count(board) > turn:
            row = spoken(word, game.clue(board, turn))
            # Translators: {row} is a guess with its colours, for a screen reader.
            left += " " + _("Board {board}, {row}.", board=board + 1, row=row)
        solved = game.solved_by(turn)
        if not solved:
            return "", _("{word} solves no board.", word=word) + " " + left
        first, *fallen = [game.dictionary.written(game.answers[board]) for board in solved]
        news = _("{word} solves board {board}.", word=capitals(first), board=solved[0] + 1)
        if fallen:
            news += " " + ngettext(
                "You had already played {words}, so {count} more is solved.",
                "You had already played {words}, so {count} more are solved.",
                len(fallen),
                words=shouted(fallen[:_NAMED]) + ("…" if len(fallen) > _NAMED else ""),
            )
        return news, left

    # Time

    def race_time(self) -> int:
        """What a race's clock reads at this instant, in hundredths of a second."""
        return self.result().time if self.game.over else self.stopwatch.time_at(self._data.now())

    def tick(self) -> bool:
        """Runs the stopwatch on. True if a race has just had to allow for a changed clock."""
        if self.game.over:
            return False
        if not self.puzzle.rules.timed:
            self.stopwatch.attend(self._data.now())
            return False
        changed = self.stopwatch.race(self._data.now())
        if changed:
            self.sync()
            self._checkpoint()
        return changed

    def pause(self) -> None:
        """Store the time as the game goes out of sight. Only a race's clock runs on there."""
        self.tick()
        self._checkpoint()

    def resume(self) -> None:
        if not (self.puzzle.rules.timed or self.game.over):
            self.stopwatch.skip_to(self._data.now())

    def _start(self) -> None:
        if not (self.stopwatch.at or self.game.over):
            self.sync()
            self.stopwatch.start(self._data.now())
            if self.puzzle.rules.timed:
                self._store()

    # The save

    def sync(self) -> bool:
        """Takes in what another tab stored, keeping our own moves too. True if the game changed."""
        games, game = self._data.games, self.game
        if games.text(self.puzzle) == self._stored:
            return False
        theirs = games.load(self.puzzle)
        self._stored = games.text(self.puzzle)
        if theirs is None:
            return False
        before = (len(game.moves), game.status)
        finished = games.is_finished(self.puzzle)
        timed, now = self.puzzle.rules.timed, self._data.now()
        self._adopt(theirs if finished else theirs.merged(self._save(), timed, now))
        if not finished and self._save().progress() != theirs.progress():
            self._store()
        return self.game is not game or (len(game.moves), game.status) != before

    def _adopt(self, save: Save) -> None:
        game, required = self.game, self.game.required_word
        carries_on = save.answers == game.answers and save.moves[: len(game.moves)] == game.moves
        if carries_on and not game.gave_up:
            game.play_all(save.moves[len(game.moves) :])
            if save.gave_up:
                game.give_up()
        else:
            game = self.game = save.replay(self.puzzle, game.dictionary)
        self.stopwatch, self.hints, game.revealed = save.stopwatch, save.hints, save.revealed
        self._hints_seen = save.hints_seen
        self._in_whole_seconds = save.in_whole_seconds and game.over
        game.difficulty, game.splits = save.difficulty, save.splits
        if game.over or required:
            self.typed = game.required_word

    def _checkpoint(self) -> None:
        """Stores the time, if there is a save and it is still as this tab last saw it."""
        unchanged = self._stored and self._stored == self._data.games.text(self.puzzle)
        if unchanged and not self.game.over:
            self._store()

    def _save(self) -> Save:
        save = Save(self.game.answers, self.game.openers, self.game.moves)
        save.stopwatch, save.hints, save.gave_up = self.stopwatch, self.hints, self.game.gave_up
        save.revealed, save.splits = self.game.revealed, self.game.splits
        save.hints_seen, save.in_whole_seconds = self._hints_seen, self._in_whole_seconds
        save.difficulty, save.challenge = self.game.difficulty, self.challenge
        return save

    def _store(self) -> None:
        data, save = self._data, self._save()
        if not self.game.over:
            data.games.keep(self.puzzle, save)
        else:
            data.finish(self.puzzle, save, self.result())
        self._stored = data.games.text(self.puzzle)

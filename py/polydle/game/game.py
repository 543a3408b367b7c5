"""A game: a puzzle, its answers and the moves. Everything else is derived from those."""

from __future__ import annotations

from polydle.game.coverage import NEVER, Coverage
from polydle.game.difficulty import why_refused
from polydle.game.puzzle import Puzzle
from polydle.game.result import Progress, Result
from polydle.game.rules import CLUE, STRIKE, Verdict
from polydle.i18n import _, ngettext, number_text
from polydle.words.clues import score
from polydle.words.dictionary import Dictionary, is_single
from polydle.words.hard_mode import NORMAL, ULTRA, Difficulty
from polydle.words.nouns import Board, Clue, Spelling, Turn, Word, WordSet
from polydle.words.phrases import capitals, too_short

PLAYING, WON, LOST = "playing", "won", "lost"

# The reasons to refuse a word. A refusal costs nothing.
NOT_THE_OPENER, TOO_SHORT, REPEATED, UNKNOWN = "opener", "short", "repeated", "unknown"
BREAKS_A_CLUE, HAS_BLANKS = "hard", "blanks"

BLANK = "_"
"""Stands for a letter not yet chosen, in a word that the player is laying out."""


class Game:
    """A game in play or finished. Moves are only added, and each costs the same at any size."""

    def __init__(
        self, puzzle: Puzzle, answers: list[Word], openers: list[Word], dictionary: Dictionary
    ) -> None:
        self.puzzle = puzzle
        self.rules = puzzle.rules
        self.answers = answers
        self.openers = openers
        self.dictionary = dictionary
        self.status = PLAYING
        self.gave_up = False
        self.difficulty: Difficulty = NORMAL
        self.moves: list[Word] = []
        self.verdicts: list[Verdict] = []
        """The verdict on each move."""
        self.strikes: list[Turn] = []
        """The turns that were strikes."""
        self.solved: list[Board] = []
        """The solved boards, in the order solved."""
        self.solve_turns: list[Turn] = []
        """The turn on which each of `solved` was shown as solved."""
        self.splits: list[int] = []
        """In a race, the time at which each of `solved` was solved, in hundredths of a second."""
        self.solved_on = [NEVER] * len(answers)
        """For each board, the turn that played its word, or NEVER while it is unsolved. In Sequence
        this can be before the board was shown."""
        self.revealed: list[int] = []
        """The letters that hints have shown, each as `board * length + position`."""
        self.coverage = Coverage(dictionary)
        self.has_unlisted = puzzle.is_made and not all(map(dictionary.is_valid, answers))
        """Whether its maker chose a word that the dictionary lacks, such as a name. No count of
        words left is then true, so there is no solver, no review and no hint but a letter."""
        chosen_among = 0 if self.has_unlisted else dictionary.everything
        self.possible = chosen_among if puzzle.is_made else dictionary.common
        """The words that the player knows the answers to be among. None, if they may be any."""
        self._played_early: dict[Board, Turn] = {}
        """For each board whose word was played before the board was shown, the turn that played
        it."""
        self._spellings: dict[Word, Spelling] = {}
        self._board_of = dict(zip(answers, range(len(answers))))

    @property
    def over(self) -> bool:
        return self.status != PLAYING

    @property
    def left(self) -> int:
        """How many boards are not solved."""
        return len(self.answers) - len(self.solved)

    @property
    def own_moves(self) -> int:
        """How many moves the player has chosen."""
        return max(0, len(self.moves) - len(self.openers))

    @property
    def shows_one_board(self) -> bool:
        return len(self.answers) == 1 or (self.rules.one_at_a_time and not self.over)

    @property
    def spare_guesses(self) -> int | None:
        """How many more guesses may solve no board, if the game is to end on its target.

        None in Sequence, where a guess that seems wasted may solve a board not yet shown.
        """
        return None if self.rules.one_at_a_time else self.progress().spare_guesses

    @property
    def required_word(self) -> Word:
        """The opener that must be played next, or "" once the player may choose."""
        turn = len(self.moves)
        return self.openers[turn] if turn < len(self.openers) and not self.over else ""

    def result(self, seconds: int, hints: int, hundredths: int | None = None) -> Result:
        won, guesses, strikes = self.status == WON, len(self.moves), len(self.strikes)
        return Result(self.puzzle.when, won, guesses, seconds, strikes, hints, hundredths)

    def words_left(self) -> tuple[str, str]:
        """A figure and its label: the words still to be found, or at the end, those that were."""
        if self.over:
            figure = f"{number_text(len(self.solved))}/{number_text(len(self.answers))}"
            # Translators: words found. A label under a figure such as 3/4. At most 14 letters.
            return figure, _("found")
        # Translators: a label under the number of words still to find. At most 14 letters.
        return number_text(self.left), ngettext("word left", "words left", self.left)

    def tally(self) -> tuple[str, str]:
        """What the game has cost so far, such as "3/9" and "guesses"."""
        return self.puzzle.wording.tally(self.progress())

    def headline(self) -> str:
        """How the game ended, in a few words."""
        return self.puzzle.wording.headline(self.progress())

    def progress(self) -> Progress:
        target, strike_limit = self.rules.target(len(self.answers)), self.rules.strike_limit
        return Progress(self.left, len(self.moves), target, len(self.strikes), strike_limit)

    # Refusals

    def refusal_reason(self, word: Word) -> str | None:
        """Why `word` cannot be the next move, such as TOO_SHORT or REPEATED. None if it can."""
        if self.required_word and word != self.required_word:
            return NOT_THE_OPENER
        if BLANK in word:
            return HAS_BLANKS
        if len(word) < self.dictionary.length:
            return TOO_SHORT
        if word in self.moves:
            return REPEATED
        if not (word in self._board_of or self.dictionary.is_valid(word)):
            return UNKNOWN
        must_obey_clues = self.difficulty != NORMAL and not self.required_word
        return BREAKS_A_CLUE if must_obey_clues and not self._obeys_a_board(word) else None

    def refusal(self, word: Word, in_view: list[Board] | None = None) -> str | None:
        """A sentence that says why `word` cannot be played now. None if it can.

        If it names a board, that is one of those `in_view`, unless they are all solved.
        """
        if self.over:
            return _("This game is over.")
        reason = self.refusal_reason(word)
        if reason == NOT_THE_OPENER:
            return _("Press Enter to begin with {word}.", word=capitals(self.required_word))
        if reason == HAS_BLANKS:
            return _("Replace the blanks with letters first.")
        if reason == TOO_SHORT:
            return too_short(self.dictionary.length)
        if reason == REPEATED:
            return _("You have already played {word}.", word=capitals(word))
        if reason == UNKNOWN:
            return _("{word} is not in the word list.", word=capitals(word))
        return self._broken_clue(word, in_view or []) if reason == BREAKS_A_CLUE else None

    def _obeys_a_board(self, word: Word) -> bool:
        """Whether the difficulty allows `word` on at least one open board."""
        traits, exactly = self.dictionary.traits_of(word), self.difficulty == ULTRA
        is_kept_by = self.coverage.is_kept_by
        return any(is_kept_by(self.answers[board], traits, exactly) for board in self.open_boards())

    def _broken_clue(self, word: Word, in_view: list[Board]) -> str:
        """A sentence that names a clue which `word` breaks, on the board that has shown least."""
        boards = self.open_boards()
        nameable = [board for board in in_view if board in boards] or boards
        board = min([(self.coverage.progress(self.answers[one]), one) for one in nameable])[1]
        rows = [(self.moves[turn], self.clue(board, turn)) for turn in self.telling_turns([board])]
        return why_refused(word, self.difficulty, rows, board if len(boards) > 1 else None)

    # Moves

    def play(self, word: Word) -> None:
        """Makes a move. The caller has checked it with `refusal`."""
        turn = len(self.moves)
        board = self._board_of.get(word)
        verdict = CLUE
        if board is not None and self.solved_on[board] == NEVER:
            if board < self._boards_reached():
                self._solve(board, turn)
            else:
                self._played_early[board] = turn
        elif turn >= len(self.openers):
            verdict = self.rules.verdict_on_miss(word, self.dictionary)
        if verdict == CLUE:
            self.coverage.add(word, turn)
        elif verdict == STRIKE:
            self.strikes.append(turn)
            if len(self.strikes) == self.rules.strike_limit:
                self.status = LOST
        self.moves.append(word)
        self.verdicts.append(verdict)

    def _solve(self, board: Board, turn: Turn) -> None:
        """Marks a board solved, and then each board that appears with its word already played."""
        played_on: Turn | None = turn
        while played_on is not None:
            self.solved_on[board] = played_on
            self.solved.append(board)
            self.solve_turns.append(turn)
            board = self._boards_reached() - 1 if self._played_early else board
            played_on = self._played_early.pop(board, None)
        if len(self.solved) == len(self.answers):
            self.status = WON

    def solved_by(self, turn: Turn) -> list[Board]:
        """The boards that were shown as solved on this turn."""
        if turn not in self.solve_turns:
            return []
        first = self.solve_turns.index(turn)
        return self.solved[first : first + self.solve_turns.count(turn)]

    def play_all(self, moves: list[Word]) -> None:
        """Makes moves, up to the one that ends the game."""
        for word in moves:
            if self.status != PLAYING:
                return
            self.play(word)

    def give_up(self) -> None:
        """Ends the game as a loss, which shows every board."""
        if not self.over:
            self.status, self.gave_up = LOST, True
            for board in sorted(self._played_early):  # Its word was played, so it was not missed.
                self.solved_on[board] = self._played_early.pop(board)
                self.solved.append(board)
                self.solve_turns.append(len(self.moves))

    def replayed(self, moves: list[Word]) -> Game:
        """A new game with the same deal and difficulty, in which these moves have been made."""
        game = Game(self.puzzle, self.answers, self.openers, self.dictionary)
        game.difficulty = self.difficulty
        game.play_all(moves)
        return game

    def clue_words(self) -> list[Word]:
        """The moves that gave clues."""
        return [word for word, verdict in zip(self.moves, self.verdicts) if verdict == CLUE]

    # Boards

    def visible_boards(self) -> range:
        """The boards that may be shown, hinted at or sent to the solver. All, once it is over."""
        return range(len(self.answers) if self.over else self._boards_reached())

    def _boards_reached(self) -> int:
        """How many boards, from the first, the player has been shown."""
        if self.rules.one_at_a_time:
            return min(len(self.solved) + 1, len(self.answers))
        return len(self.answers)

    def open_boards(self) -> list[Board]:
        """The visible boards that are not solved."""
        solved_on = self.solved_on
        return [board for board in self.visible_boards() if solved_on[board] == NEVER]

    def is_solved(self, board: Board) -> bool:
        return self.solved_on[board] != NEVER

    def known(self, board: Board) -> tuple[list[str], list[str]]:
        """The green or hinted letter, or "", at each position, and the letters not yet placed."""
        answer = self.answers[board]
        greens, loose = self.coverage.known(answer)
        for letter in self.revealed:
            where, at = divmod(letter, len(answer))
            if where == board and not greens[at]:
                greens[at] = answer[at]
                if answer[at] in loose:
                    loose.remove(answer[at])
        return greens, loose

    def is_spelled_out(self, board: Board) -> bool:
        """Whether the place of every letter is known."""
        return all(self.known(board)[0])

    def is_certain(self, board: Board) -> bool:
        """Whether to mark a board as having only one word left.

        In Perfect, spotting such a board is the game, so it is marked only once it is spelled out.
        So is one whose word may not be in the dictionary.
        """
        if self.rules.always_forced or self.has_unlisted:
            return self.is_spelled_out(board)
        return is_single(self.fitting(board, self.possible))

    def row_count(self, board: Board) -> int:
        """How many rows a board has. A solved board gets no more."""
        return min(self.solved_on[board] + 1, len(self.moves))

    def clue(self, board: Board, turn: Turn) -> Clue:
        """The colours of a move on a board, or "" for a move that gave none."""
        if self.verdicts[turn] != CLUE:
            return ""
        return score(self._spelling(self.moves[turn]), self._spelling(self.answers[board]))

    def _spelling(self, word: Word) -> Spelling:
        """A word's spelling, cached. MicroPython scores spellings much faster than text."""
        if word not in self._spellings:
            self._spellings[word] = self.dictionary.spell(word)
        return self._spellings[word]

    def telling_turns(self, boards: list[Board]) -> list[Turn]:
        """The turns that told any of these boards something new."""
        told: set[int] = set()
        for board in boards:
            told.update(self.coverage.telling_turns(self.answers[board]))
        return [turn for turn in self.coverage.turns if turn in told]

    def folded_rows(self, board: Board, room: int, fill: bool = False) -> list[Turn]:
        """The turns to show on a board that has `room` for only so many rows, in order.

        They are its last row, then strikes and its most useful rows. With `fill`, any room that is
        left goes to the latest of the rows that told it nothing.
        """
        last = self.row_count(board) - 1
        if last < 0:
            return []
        turns = self.strikes + self.coverage.turns_by_worth(self.answers[board])
        turns = [turn for turn in turns if turn < last]
        if fill:
            turns += [
                turn for turn in range(last - 1, max(-1, last - room), -1) if turn not in turns
            ]
        return sorted(turns[: room - 1]) + [last]

    def fits(self, board: Board, word: Word) -> bool:
        """Whether a word, in the dictionary or not, fits all of a board's clues."""
        return self.coverage.is_kept_by(self.answers[board], self.dictionary.traits_of(word), True)

    def fitting(self, board: Board, words: WordSet) -> WordSet:
        """Those of `words` that fit a board's clues."""
        return self.coverage.fitting(self.answers[board], words)

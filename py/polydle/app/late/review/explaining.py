"""Puts the worker's facts into sentences: a review's lesson, and a line for each guess."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.late.review import sentences
from polydle.app.review import Review
from polydle.app.subject import Subject
from polydle.game.rules import OBSCURE, STRIKE
from polydle.words.nouns import Turn, Word
from polydle.words.phrases import capitals, percent, shouted

if TYPE_CHECKING:
    from polydle.protocol import BrokenClue, Lesson, Mistake, ReviewRow

_NO_CLUES = {STRIKE: "A strike, so no clues.", OBSCURE: "Obscure, so no clues."}
_LUCKY, _UNLUCKY = 60, 40
_FAIR_CHANCE = 0.2
_NEXT_TO_NONE = 0.001
_FULL_SKILL, _SOUND_SKILL = 99.5, 90
_LONG_SHOT = 0.1


def advice(lesson: Lesson) -> str:
    """The heading of a lesson."""
    return sentences.ADVICE[_topic(lesson["mistake"]) if "mistake" in lesson else ""]


def lesson_text(lesson: Lesson, review: Review, subject: Subject) -> str:
    """A lesson, in two or three sentences."""
    turn = lesson["turn"]
    if "mistake" not in lesson:
        return _best_move(turn, review.rows[turn], subject) + " " + _luck(review, subject)
    facts = _Facts(lesson["mistake"], turn, subject.guesses[turn], subject.verdicts[turn], subject)
    facts.blanks["evidence"] = listed([subject.guesses[at] for at in lesson["evidence"]])
    return facts.sentence(sentences.LESSONS)


def row_line(turn: Turn, row: ReviewRow, verdict: str, subject: Subject) -> str:
    """The one thing to notice about a guess."""
    notes = [_NO_CLUES[verdict]] if verdict in _NO_CLUES else []
    if "mistake" in row:
        notes.append(
            _Facts(row["mistake"], turn, row["word"], verdict, subject).sentence(sentences.LINES)
        )
        if row.get("skill", 0) > _SOUND_SKILL:
            notes.append(sentences.RISK)
    elif "best" in row:
        notes.append(_sound_guess(row, subject))
    elif row["word"] in subject.request.get("opener", []):
        notes.append("Played for you.")
    if _fits_no_word(row):
        notes.append("No word in our list fits these colours.")
    return " ".join(notes)


def may_name(word: Word, subject: Subject) -> bool:
    """Whether a review may name a word. It names a vulgar one only if the player played it."""
    return word in subject.guesses or not subject.dictionary.is_vulgar(word)


def named(word: str, subject: Subject) -> str:
    """A word of the solver's, or dots in place of a vulgar one."""
    return word if may_name(word, subject) else "·" * len(word)


def listed(words: list[str]) -> str:
    """Words or letters in capitals, as in "A, B and C"."""
    first, last = capitals(", ".join(words[:-1])), capitals("".join(words[-1:]))
    return f"{first} and {last}" if first else last


def _topic(mistake: Mistake) -> str:
    """A mistake's kind, or for a trap that hard mode gave no way out of, how it was entered."""
    if "sprung" in mistake:
        return "locked" if "better" in mistake else "locked by opener"
    return mistake["kind"]


class _Facts:
    """One mistake, as the blanks of the sentences about it."""

    def __init__(
        self, mistake: Mistake, turn: Turn, guess: Word, verdict: str, subject: Subject
    ) -> None:
        self._mistake, self._subject, self._verdict = mistake, subject, verdict
        left, better_left = mistake.get("left", (0, 0))
        self.blanks: dict[str, object] = {
            "turn": turn + 1,
            "guess": capitals(guess),
            "board": subject.numbers[mistake.get("board", 0)],
            "better": capitals(mistake.get("better", "")),
            "chance": _chance(mistake.get("chance", 0)),
            "better_chance": _chance(mistake.get("better_chance", 0)),
            "likely": mistake.get("likely"),
            "pattern": capitals(mistake.get("pattern", "")),
            "words": _family(mistake),
            "most": mistake.get("most"),
            "sprung": mistake.get("sprung", 0) + 1,
            "letters": listed(mistake.get("letters", [])),
            "untried": listed(mistake.get("untried", [])),
            "left": _average(left),
            "better_left": _average(better_left),
            "clue": self._clue(mistake["clue"]) if "clue" in mistake else "",
        }
        tells_all = mistake.get("most") == 1
        self.blanks["way_out"] = self._filled(sentences.WAY_OUT, "all" if tells_all else "some")
        self.blanks["narrower"] = self._narrower()
        self.blanks["only"] = self._filled(sentences.ONLY, self._certainty())

    def sentence(self, table: dict[str, str]) -> str:
        """The table's entry for this mistake: that for its special case, if there is one."""
        topic = _topic(self._mistake)
        special = f"{topic} {self._special_case()}"
        return self._filled(table, special if special in table else topic)

    def _narrower(self) -> str:
        if self._subject.request.get("sequence"):  # It is judged on the one board in view.
            return sentences.NARROWER["left"].format(**self.blanks)
        return self._filled(sentences.NARROWER, "left")

    def _special_case(self) -> str:
        mistake = self._mistake
        kind = mistake["kind"]
        if kind == "certain" and self._verdict in _NO_CLUES:
            return "void"
        if kind == "certain" and "clue" in mistake:
            return "last"
        if kind == "broke" and mistake["likely"] == 1:
            return "only"
        if kind == "weak" and mistake.get("untried"):
            return "untried"
        if kind == "unlikely" and self._subject.request["pool"] == "game":
            return "undealt" if mistake["chance"] < _NEXT_TO_NONE else ""
        return "" if "better" in mistake else "unnamed"

    def _certainty(self) -> str:
        """Among which words `better` was the only one."""
        if self._mistake.get("better_chance", 0) < 1:
            return "likely"
        return "common" if self._subject.request["pool"] == "game" else "word"

    def _clue(self, clue: BrokenClue) -> str:
        fault, number = clue["fault"], clue["number"]
        counts_copies = fault in ("missing", "extra") and number > 1
        return sentences.CLUES[fault + " copies" if counts_copies else fault].format(
            turn=clue["turn"] + 1,
            guess=capitals(self._subject.guesses[clue["turn"]]),
            letter=capitals(clue["letter"]),
            number=number,
        )

    def _filled(self, table: dict[str, str], key: str) -> str:
        is_many = len(self._subject.numbers) > 1 and key + " many" in table
        return table[key + " many" if is_many else key].format(**self.blanks)


def _sound_guess(row: ReviewRow, subject: Subject) -> str:
    """The line of a guess that was no mistake."""
    guess, win, best = capitals(row["word"]), row["win"], row["best"]
    passed_over = _passed_over(row, subject)
    if has_solved(row):
        if not win:
            return f"{guess} was right, though our list did not have it as an answer here."
        if win >= 1:
            return f"{guess} was certain, and you found it."
        if _was_a_gamble(row) and passed_over:
            board, word = passed_over
            return f"A gamble that came off, but {word} was already certain on board {board}."
        if _was_a_gamble(row):
            return f"A gamble that came off, with a chance of {_chance(win)}."
        if win < _LONG_SHOT:
            return f"A long shot that came in: its chance was {_chance(win)}."
        return f"Solved, with a chance of {_chance(win)}."
    if passed_over:
        board, word = passed_over
        return f"It cost little, but {word} was already certain on board {board}."
    if win >= _FAIR_CHANCE:
        return f"A fair try, with a chance of {_chance(win)}."
    if best == row["word"]:
        return "The solver's own choice."
    if not (may_name(best, subject) and subject.dictionary.is_common(best)):
        is_equal = row["skill"] >= _FULL_SKILL
        return (
            "As good as the solver's word." if is_equal else "Nearly as good as the solver's word."
        )
    if row["skill"] >= _FULL_SKILL:
        return f"As good as the solver's {capitals(best)}."
    return f"Nearly as good as the solver's {capitals(best)}."


def _passed_over(row: ReviewRow, subject: Subject) -> tuple[int, str] | None:
    """On many boards, the number of one whose word was certain but not played, and that word."""
    if "missed" not in row or len(subject.numbers) == 1:
        return None
    board, word = row["missed"]
    return (subject.numbers[board], capitals(word)) if may_name(word, subject) else None


def _best_move(turn: Turn, row: ReviewRow, subject: Subject) -> str:
    before, after = row["likely"]
    is_one_board = len(subject.numbers) == 1
    if has_solved(row):
        merit = "won" if is_one_board else "solved"
    else:
        merit = "narrowed" if is_one_board and 0 < 2 * after <= before else "skill"
    return sentences.BEST_MOVE[merit].format(
        turn=turn + 1,
        guess=capitals(row["word"]),
        before=f"{before:,}",
        after=f"{after:,}",
        skill=round(row["skill"]),
    )


def _luck(review: Review, subject: Subject) -> str:
    """Whether luck decided a game that had no mistake."""
    for turn, row in enumerate(review.rows):
        if _fits_no_word(row):
            return f"But no word in our list fits the colours of guess {turn + 1}, so check them."
    luck, last = review.average("luck") or 50, review.rows[-1]
    is_one_board, win = len(subject.numbers) == 1, last.get("win", 0)
    if is_one_board and last["after"] and win and subject.is_out_of_guesses:
        return f"Luck decided the game: your last guess had a chance of {_chance(win)}, and missed."
    for turn, row in enumerate(review.rows):
        if _was_a_gamble(row):
            chance = _chance(row["win"])
            return f"Luck helped: guess {turn + 1} was a gamble, with a chance of {chance}."
    if is_one_board and has_solved(last) and 0 < win < _LONG_SHOT:
        return f"Luck decided the game: the winning guess had a chance of {_chance(win)}."
    if round(luck) >= _LUCKY:
        return "Luck helped too: your colours were kinder than usual."
    if round(luck) <= _UNLUCKY:
        return "Luck was against you: your colours told you less than usual."
    return "Luck decided little: your colours were about as kind as usual."


def _family(trap: Mistake) -> str:
    """The members of a family that may be named, and dots if there are more."""
    words = trap.get("words", [])
    return shouted(words) + ("…" if len(words) < trap.get("likely", 0) else "")


def has_solved(row: ReviewRow) -> bool:
    """Whether a guess solved a board."""
    return any(won for _, _, _, won in row["boards"])


def _was_a_gamble(row: ReviewRow) -> bool:
    """Whether a guess solved a board, and would have been a mistake if it had missed."""
    return has_solved(row) and row.get("skill", 100) < _SOUND_SKILL and row["win"] > 0


def _fits_no_word(row: ReviewRow) -> bool:
    return any(not after and not won for _, _, after, won in row["boards"])


def _chance(chance: float) -> str:
    return "under 0.1%" if chance < _NEXT_TO_NONE else percent(chance).replace(">", "over ")


def _average(words: float) -> str:
    return f"{words:.1f}" if round(words, 1) < 10 else f"{round(words):,}"

"""From `#/review/…` to what it reviews, and from a game that the player typed to such a link."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.links import Link, link_to, with_option
from polydle.app.review_subjects import GameSubject, SheetSubject, Subject
from polydle.app.sheet_links import read_options, read_sheet
from polydle.reading.finished import checked_word, finished_game
from polydle.reading.found import Reading
from polydle.reading.text import reading_steps
from polydle.saves.data import PlayerData
from polydle.solver.sheet import MAX_ROWS, Sheet, row_text, sheet_of
from polydle.words.clues import score
from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput
from polydle.words.phrases import capitals

if TYPE_CHECKING:
    from collections.abc import Iterator

_MOST_CHARACTERS = 2000


def linked_subject(fragment: str, data: PlayerData, today: str) -> Subject:
    link = Link(fragment)
    source, _, link.path = link.path.partition("/")
    if source.lower() == "play":
        return _game_subject(link, data, today)
    return _sheet_subject(link, data)


def typed_game_steps(text: str, answer: str, dictionary: Dictionary) -> Iterator[float | str]:
    """Fractions done, and then the link to the review of words alone or of any text's game."""
    if not text.strip():
        raise BadInput("Type your guesses in order, ending with the answer.")
    answer = checked_word(answer, dictionary) if answer.strip() else ""
    words = listed_words(text[:_MOST_CHARACTERS], dictionary)
    has_colours = any(map(dictionary.is_clue, words)) or not all(
        letter in dictionary.alphabet for word in words for letter in word
    )
    if has_colours:
        for step in reading_steps(text, dictionary):
            if isinstance(step, Reading):
                words = _rows_to_review(step)
            else:
                yield step
    else:
        finished_game(words, dictionary, answer)
        hidden = answer or words[-1]
        if not dictionary.is_valid(hidden):
            raise BadInput(f"The answer, {capitals(hidden)}, is not in our list. Is it a typo?")
    yield with_option(link_to("review/solve/" + ",".join(words), dictionary.id), "answer", answer)


def _rows_to_review(reading: Reading) -> list[str]:
    """A review is kept in the history, so it is never made from rows that are in doubt."""
    if not all(word for word, _ in reading.rows):
        raise BadInput("Those squares have no words. Type the words that you played.")
    if reading.doubtful:
        row = reading.doubtful[0] + 1
        advice = f"Row {row} is in doubt. Leave just one guess and its colours on each line."
        raise BadInput(" ".join([advice] + reading.remarks))
    return [row_text(row) for row in reading.rows]


def listed_words(text: str, dictionary: Dictionary) -> list[str]:
    """What stands between spaces, commas and line breaks, less a sentence's full stop."""
    return dictionary.fold(text).rstrip(". \n").replace(",", " ").replace(";", " ").split()


def _game_subject(link: Link, data: PlayerData, today: str) -> Subject:
    puzzle = link.puzzle(today)
    save = data.games.load(puzzle)
    game = save.replay(puzzle, data.dictionary) if save else None
    if game and game.over:
        return GameSubject(game, data.settings.is_on("any_word"), data.reviews)
    result = None if game else data.results.find(puzzle)
    if result:
        raise BadInput(
            f"You finished this {puzzle.title()} ({puzzle.summary(result).lower()}), but only the "
            "latest games keep their moves, so it can no longer be reviewed."
        )
    raise BadInput(f"Finish {puzzle.title()} on this device first, and then it can be reviewed.")


def _sheet_subject(link: Link, data: PlayerData) -> Subject:
    dictionary = data.dictionary
    answer = checked_word(link.options["answer"], dictionary) if "answer" in link.options else ""
    if link.path and ":" not in link.path:
        rows = finished_game(link.path.split(",", MAX_ROWS + 1), dictionary, answer)
        sheet, problem = sheet_of(rows, dictionary.length), ""
    else:
        sheet, problem = read_sheet(link.path, link.options, dictionary)
    if problem or not sheet.rows:
        raise BadInput(problem or "Add a guess in the solver first, and then it can be reviewed.")
    if sheet.waiting:
        raise BadInput(f"Row {sheet.turn + 1} has no word yet. Type it in the solver first.")
    if answer:
        _check_answer(sheet, answer)
    lost = "" if sheet.is_finished() else answer
    return SheetSubject(sheet, read_options(link.options)[0], data, lost)


def _check_answer(sheet: Sheet, answer: str) -> None:
    if sheet.boards > 1:
        raise BadInput("An answer can be given only for a game of one board.")
    for guess, clue in sheet.history(0):
        if score(guess, answer) != clue:
            raise BadInput(f"{capitals(answer)} would not give {capitals(guess)} those colours.")

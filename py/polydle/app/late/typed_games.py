"""Words and games that the player types into a form."""

from collections.abc import Iterator

from polydle.app.routes import Route, pasted_route
from polydle.i18n import _
from polydle.reading.finished import checked_word, finished_game
from polydle.reading.outcome import Reading
from polydle.reading.text import reading_steps
from polydle.solver.sheet import MAX_ROWS, Sheet, row_text, sheet_of
from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput
from polydle.words.phrases import capitals

_MOST_CHARACTERS = 2000


def listed_words(text: str, dictionary: Dictionary) -> list[str]:
    """What stands between spaces, commas and line breaks, less a sentence's full stop."""
    return dictionary.fold(text).rstrip(". \n").replace(",", " ").replace(";", " ").split()


def whole_sheet(route: Route, dictionary: Dictionary) -> Sheet:
    """The sheet in a link, as rows or as words alone. Unlike the solver, it refuses any damage."""
    if route.path and ":" not in route.path:
        answer = checked_word(route.answer, dictionary) if route.answer else ""
        words = route.path.split(",", MAX_ROWS + 1)
        return sheet_of(finished_game(words, dictionary, answer), dictionary.length)
    sheet, problem = route.sheet(dictionary)
    if problem:
        raise BadInput(problem)
    return sheet


def reviewing(text: str, answer: str, dictionary: Dictionary) -> Iterator[float | Route]:
    """In steps, the route to the review of words alone, of a link, or of any text's game."""
    if not text.strip():
        raise BadInput(_("Type your guesses in order, ending with the answer."))
    answer = checked_word(answer, dictionary) if answer.strip() else ""
    linked, words = pasted_route(text), listed_words(text[:_MOST_CHARACTERS], dictionary)
    if linked and linked.screen == "transfer":
        yield linked
        return
    if linked:
        screen = "review/play" if linked.screen.endswith("play") else "review/solve"
        yield linked.but(screen=screen, answer=answer or linked.answer)
        return
    is_all_letters = all(letter in dictionary.alphabet for word in words for letter in word)
    if is_all_letters and not any(map(dictionary.is_clue, words)):
        finished_game(words, dictionary, answer)
        hidden = answer or words[-1]
        if not dictionary.is_valid(hidden):
            raise BadInput(
                _("The answer, {word}, is not in our list. Is it a typo?", word=capitals(hidden))
            )
    else:
        for step in reading_steps(text, dictionary):
            if isinstance(step, Reading):
                words = _rows_to_review(step)
            else:
                yield step
    yield Route("review/solve", ",".join(words), dictionary.id, answer=answer)


def _rows_to_review(reading: Reading) -> list[str]:
    """A reading's rows. A review is kept in the history, so none of them may be in doubt."""
    if not all(word for word, _clues in reading.rows):
        raise BadInput(_("Those squares have no words. Type the words that you played."))
    if reading.doubtful:
        row = reading.doubtful[0] + 1
        advice = _(
            "Row {row} is in doubt. Leave just one guess and its colours on each line.", row=row
        )
        raise BadInput(" ".join([advice] + reading.remarks))
    return [row_text(row) for row in reading.rows]

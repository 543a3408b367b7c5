"""A review's figures in words, and its text for sharing. `explaining` has the lesson."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.late.review.explaining import row_line
from polydle.app.review import Review
from polydle.app.subject import Subject
from polydle.game.rules import CLUE
from polydle.game.share import squares
from polydle.i18n import _, ngettext, number_text
from polydle.words.nouns import Turn

if TYPE_CHECKING:
    from polydle.protocol import ReviewRow

COLOURED_BOARDS = 8
"""With more open, a row shows only those that it changed most, and sums up the rest."""
_SHARED_ROWS = 8


def score(value: float | None) -> str:
    return "–" if value is None else number_text(value)


def skill_and_luck(skill: float | None, luck: float | None) -> str:
    return _("Skill {skill} · Luck {luck}", skill=score(skill), luck=score(luck))


def words_left(count: int, subject: Subject) -> str:
    if subject.is_common_only:
        return ngettext("{count} common word left.", "{count} common words left.", count)
    return ngettext("{count} word left.", "{count} words left.", count)


def summary(row: ReviewRow, subject: Subject) -> str:
    """How far a guess got."""
    left, likely = row["fullest"][1], row["likely"][1]
    if len(subject.numbers) > 1:
        return _summary_of_boards(row, subject)
    if left <= likely:
        return words_left(left, subject) if left else ""
    # Translators: follows "18 words left.", and counts those with a real chance.
    how_many_likely = ngettext("{count} is likely.", "{count} are likely.", likely)
    return words_left(left, subject) + " " + how_many_likely


def _summary_of_boards(row: ReviewRow, subject: Subject) -> str:
    solved = [subject.numbers[board] for board, _before, _after, won in row["boards"] if won]
    sentences = [_("Solved board {board}.", board=solved[0])] if solved else []
    for board in subject.fallen(row["word"]):
        sentences.append(
            _("That solved board {board} too, as you had played its word.", board=board + 1)
        )
    most = row["fullest"][1]
    if len(row["boards"]) > COLOURED_BOARDS and most:
        sentences.append(_most_on_a_board(most, subject))
    return " ".join(sentences)


def _most_on_a_board(count: int, subject: Subject) -> str:
    if subject.is_common_only:
        return ngettext(
            "No board has more than {count} common word left.",
            "No board has more than {count} common words left.",
            count,
        )
    return ngettext(
        "No board has more than {count} word left.",
        "No board has more than {count} words left.",
        count,
    )


def board_change(number: int, before: int, after: int, won: bool) -> str:
    """A board's number, with its count of words before and after a guess."""
    if won:
        # Translators: board 3 had 12 words left, and is now solved. Space is tight.
        return _("#{board}: {before} → solved", board=number, before=before)
    return ngettext(
        # Translators: board 3 went from 12 words left to 2. Space is tight.
        "#{board}: {before} → {count} word",
        "#{board}: {before} → {count} words",
        after,
        board=number,
        before=before,
    )


def solvers_finish(guesses: int) -> str:
    """Says how long a game would be in all, if the solver took it over."""
    return ngettext(
        "From there the solver finishes in {count} guess in all.",
        "From there the solver finishes in {count} guesses in all.",
        guesses,
    )


def what_if(review: Review, turn: Turn, subject: Subject) -> str:
    """How a game would have gone with another word on one turn."""
    row = review.rows[0]
    if "mistake" in row and "skill" not in row:
        return row_line(turn, row, CLUE, subject)  # The game would have refused it.
    word = subject.dictionary.in_sentence(row["word"])
    skill, total = score(row.get("skill")), turn + 1 + len(review.rival)
    sentences = []
    if subject.answers and "luck" in row:
        sentences.append(
            _(
                "{word} scores {skill} for skill and {luck} for luck.",
                word=word,
                skill=skill,
                luck=score(row["luck"]),
            )
        )
    elif "skill" in row:
        sentences.append(_("{word} scores {skill} for skill.", word=word, skill=skill))
    if not subject.answers:
        sentences.append(_("It can be played out once the answer is known."))
    elif not review.rival:
        sentences.append(
            ngettext(
                "It would have won, in {count} guess.",
                "It would have won, in {count} guesses.",
                total,
            )
        )
    elif len(subject.numbers) == 1:
        sentences += [words_left(row["after"], subject), solvers_finish(total)]
    else:
        sentences.append(solvers_finish(total))
    return " ".join(sentences)


def share_text(subject: Subject, review: Review, link: str) -> str:
    """A review for a chat. It holds no letter of any word, and its link leads to an empty form."""
    lines = [_("Polydle review") + " · " + subject.ending]
    lines.append(skill_and_luck(review.average("skill"), review.average("luck")))
    if len(subject.numbers) == 1 and len(review.rows) <= _SHARED_ROWS:
        for turn, row in enumerate(review.rows):
            figures = skill_and_luck(row.get("skill"), row.get("luck"))
            lines.append(f"{squares(subject.clue(0, turn))} {figures}".strip())
    if review.rival:
        lines.append(
            ngettext(
                "The solver takes {count} guess",
                "The solver takes {count} guesses",
                len(review.rival),
            )
        )
    return "\n".join(lines + [link])

"""The history of reviews: the skill and luck of each finished game that has been reviewed."""

from __future__ import annotations

from polydle.game.calendar import is_date
from polydle.i18n import _
from polydle.saves import review_habits
from polydle.saves.formats import JsonFormat
from polydle.saves.record import Record
from polydle.saves.review_terms import PAST, TERMS, StoredTerms, Terms
from polydle.saves.store import Store
from polydle.words.nouns import Turn

KEY = "reviews"
FORMAT = JsonFormat()
KEPT = 600
"""Past this many, the oldest sixth are dropped, because the record is read after every game."""
_LINK = "#/review/"


class Grade:
    """One review in the history.

    `link` opens it, `date` is when it was made, and `serial` orders the reviews of one day.
    """

    def __init__(self, link: str, date: str, serial: int, skill: int, luck: int, label: str):
        self.link = link
        self.date, self.serial = date, serial
        self.skill, self.luck = skill, luck
        self.label = label


class Reviewed:
    """A game as the history knows it: the review's link, a label, and what it was graded on."""

    def __init__(
        self, link: str, label: str, guesses: list[str], terms: Terms, dictionary_id: str
    ) -> None:
        self.link, self.label = link, label
        self.guesses = guesses
        self.terms = terms
        self.dictionary_id = dictionary_id


class Reviews:
    """The stored grades, each with the terms that it was given under and its kinds of mistake."""

    def __init__(self, store: Store) -> None:
        self.record = Record(store, KEY, FORMAT, _("Your history of reviews could not be read."))

    def all(self) -> list[Grade]:
        """Every grade, the oldest first."""
        return _in_order(self.record.all())

    def find(self, link: str, label: str, guesses: list[str]) -> tuple[Grade | None, Terms | None]:
        """A game's grade and the terms that it was given under. Either may be missing."""
        texts = self.record.all()
        grade, terms = _decoded(link, texts.get(link, "")), StoredTerms(texts)
        if grade is None or terms.is_of_other_guesses(link, guesses):
            return None, None
        found = terms.find(link)
        # A game's link names only its puzzle. With no terms, the label tells a replay apart.
        is_replay = not found and link.startswith(_LINK + "play/") and grade.label != label
        return (None, None) if is_replay else (grade, found)

    def note(self, game: Reviewed, today: str, skill: float, luck: float) -> bool:
        """Adds a grade with its terms, and says whether it did. A game's first grade stands."""
        texts = self.record.all()
        if _decoded(game.link, texts.get(game.link, "")):
            return False
        links = [grade.link for grade in _in_order(texts)]
        serial = sum([text.startswith(today) for text in texts.values()])
        new = StoredTerms(texts).texts_for(
            game.link, game.guesses, game.terms, game.dictionary_id, links
        )
        new[game.link] = f"{today} {serial} {skill:.0f} {luck:.0f} {game.label}"
        self.record.set_all(new)
        if len(links) >= KEPT:
            self._remove([grade.link for grade in self.all()[: -KEPT * 5 // 6]])
        return True

    def note_habits(self, link: str, habits: list[tuple[str, Turn, float]]) -> None:
        """Adds the kinds of mistake of a game that has a grade, unless it has them."""
        texts, name = self.record.all(), review_habits.name_for(link)
        if link in texts and name not in texts:
            self.record.set(name, review_habits.encoded(habits))

    def habits(self, links: list[str]) -> dict[str, list[tuple[str, Turn, float]]]:
        """The kinds of mistake of these reviews. Those of earlier releases have no entry."""
        texts = self.record.all()
        names = [(link, review_habits.name_for(link)) for link in links]
        return {link: review_habits.decoded(texts[name]) for link, name in names if name in texts}

    def forget(self, link: str) -> None:
        self._remove([link])

    def fill_in(self, theirs: dict[str, str]) -> int:
        """Adds the reviews of another record that this one lacks, and counts them."""
        ours = self.record.all()
        new = {
            name: text for name, text in theirs.items() if not (name in ours or _is_detail(name))
        }
        links = [name for name in new if name.startswith(_LINK)]
        for name in _details_of(links, theirs):
            if not name.startswith(PAST) or name not in ours:
                new[name] = theirs[name]
        self.record.set_all(new)
        return len(links)

    def _remove(self, links: list[str]) -> None:
        """Removes grades, and any details that no other grade needs."""
        texts, gone = self.record.all(), set(links)
        staying = [name for name in texts if name.startswith(_LINK) and name not in gone]
        needed = _details_of(staying, texts)
        self.record.remove(links + [n for n in texts if _is_detail(n) and n not in needed])


def _is_detail(name: str) -> bool:
    """Whether a text belongs to some grade, as its terms or its habits."""
    return name.startswith(TERMS) or name.startswith(PAST) or name.startswith(review_habits.HABITS)


def _details_of(links: list[str], texts: dict[str, str]) -> set[str]:
    """The names of the texts that belong to these grades."""
    habits = {name for name in map(review_habits.name_for, links) if name in texts}
    return habits | StoredTerms(texts).names_for(links)


def _in_order(texts: dict[str, str]) -> list[Grade]:
    grades = [_decoded(link, text) for link, text in texts.items() if link.startswith(_LINK)]
    ranked = {(grade.date, grade.serial, grade.link): grade for grade in grades if grade}
    return [ranked[rank] for rank in sorted(ranked)]


def _decoded(link: str, text: str) -> Grade | None:
    """Reads `DATE SERIAL SKILL LUCK LABEL`. Returns None for any other text."""
    fields = text.split(" ", 4)
    if len(fields) < 5 or not is_date(fields[0]):
        return None
    if not all(len(number) < 9 and number.encode().isdigit() for number in fields[1:4]):
        return None
    serial, skill, luck = [int(number) for number in fields[1:4]]
    return Grade(link, fields[0], serial, min(skill, 100), min(luck, 100), fields[4])

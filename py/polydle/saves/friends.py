"""Who the player is to their friends, and what they have decided about each friend.

Every fact is stored with its time. Of two copies the later stands, so devices agree in whichever
order they are merged.
"""

from __future__ import annotations

from polydle.game.codes import leading_code
from polydle.game.standing import ID_LENGTH
from polydle.i18n import _
from polydle.saves.formats import Damaged, JsonFormat
from polydle.saves.store import Store

KEY = "friends"
FORMAT = JsonFormat()
ME, NAME, ALONE, ALIAS, REMOVED = "me ", "name", "alone", "alias ", "removed "
"""The names of the facts. Those that end in a space are followed by a player's id."""
MOST_IDS = 20
MOST_ABOUT_FRIENDS = 400
_LONGEST = 60


class Friends:
    def __init__(self, store: Store) -> None:
        self._store = store

    def facts(self) -> dict[str, tuple[int, str]]:
        """For each fact's name, its Unix time in seconds and its text."""
        return self._store.read(KEY, decode, _("Your list of friends could not be read.")) or {}

    def note(self, name: str, text: str, now: int) -> None:
        """Sets a fact. It replaces the last even if the clock has gone back."""
        before = self.facts().get(name)
        if before is None or before[1] != text:
            self.add({name: (max(now, before[0] + 1 if before else 0), text)})

    def add(self, facts: dict[str, tuple[int, str]]) -> bool:
        """Joins facts to those stored, and returns whether that changed any."""

        def change(stored: str | None) -> str:
            both = joined({} if stored is None else decode(stored), facts)
            return FORMAT.write({name: f"{time} {text}" for name, (time, text) in both.items()})

        before = self.facts()
        is_news = joined(before, facts) != before
        if is_news:
            self._store.update(KEY, " ".join(facts), change)
        return is_news


def joined(
    ours: dict[str, tuple[int, str]], theirs: dict[str, tuple[int, str]]
) -> dict[str, tuple[int, str]]:
    """The later of each fact. Past the limits, the first ids and the latest other facts stay."""
    both = dict(ours)
    for name, fact in theirs.items():
        both[name] = max(fact, both.get(name, fact))
    by_age = [name for _time, name in sorted([(fact[0], name) for name, fact in both.items()])]
    ids = [name for name in by_age if name.startswith(ME)]
    others = [name for name in by_age if not name.startswith(ME) and name not in (NAME, ALONE)]
    for name in ids[MOST_IDS:] + others[:-MOST_ABOUT_FRIENDS]:
        del both[name]
    return both


def decode(text: str) -> dict[str, tuple[int, str]]:
    fields, facts = FORMAT.read(text), {}
    if len(fields) > MOST_IDS + MOST_ABOUT_FRIENDS + 2:
        raise Damaged
    for name, value in fields.items():
        time, _space, said = str(value).partition(" ")
        id = name[len(ME) :]
        is_bad_id = name.startswith(ME) and not (len(id) == ID_LENGTH and leading_code(id) == id)
        if is_bad_id or not time.encode().isdigit() or len(name + time + said) > _LONGEST:
            raise Damaged
        facts[name] = (int(time), said)
    return facts

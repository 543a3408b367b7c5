"""Making a puzzle of one's own words. The link follows them as they are typed."""

from polydle.app.app import App
from polydle.app.late.choice import Choice, has_every_length
from polydle.app.late.rounds import made_rounds
from polydle.app.routes import Route, puzzle_route
from polydle.app.screen import Screen
from polydle.app.sharing import offer_sharing
from polydle.game.made import LENGTHS, MOST_WORDS, dictionary_for, of_length
from polydle.game.modes import MODES
from polydle.game.puzzle import Puzzle, parse_mode
from polydle.i18n import _, ngettext
from polydle.words.catalogue import is_own
from polydle.words.dictionary import LONGEST, SHORTEST, Dictionary
from polydle.words.errors import BadInput
from polydle.words.nouns import Word
from polydle.words.phrases import shouted

_PAUSE_MS = 800
"""How long typing must pause before a dictionary is fetched: a long word passes every length."""


class MakeScreen(Screen):
    name = "make"
    title = _("Make a puzzle")

    def __init__(self, app: App, _route: Route) -> None:
        super().__init__(app.new_scope())
        self.app, self._dictionary = app, app.data.dictionary
        self.fields = app.form(self.name, {"words": "", "mode": MODES[0].name, "share-text": ""})
        self.choice = Choice("", self._dictionary)
        self.rounds: list[Puzzle] = []
        """A puzzle for each length. The link is to the first."""
        self._read_from = ("", "")
        self._fetching = self.scope.task()
        self._awaited: set[str] = set()
        self._unavailable: set[str] = set()
        """The ids of the dictionaries that could not be downloaded."""
        offer_sharing(app, self, self._link_to_send)

    def settle(self) -> None:
        fields = self.fields
        if self._read_from != (fields["words"], fields["mode"]):
            self._read_from = (fields["words"], fields["mode"])
            self.choice = Choice(fields["words"], self._dictionary)
            mode = parse_mode(fields["mode"])
            self.rounds = made_rounds(mode, self.choice.words, self._dictionary)
            link = self.app.platform.full_address(self.route().link()) if self.rounds else ""
            fields["share-text"] = link
            self._fetching.later(_PAUSE_MS, self._fetch_dictionaries)
            self.app.notice.say()  # "Copied" was about another link.

    def on_hide(self) -> None:
        self._note_as_made()  # The link may have been copied by hand.

    def route(self) -> Route:
        return puzzle_route(self.rounds[0])

    # What the maker is told

    def prompt(self) -> str:
        if has_every_length(self._dictionary):
            # Translators: the numbers are always 32, 4 and 8.
            return _(
                "Up to {most} words or names, of {shortest} to {longest} letters",
                most=MOST_WORDS,
                shortest=SHORTEST,
                longest=LONGEST,
            )
        return ngettext(
            # Translators: {most} is always 32.
            "Up to {most} words or names, of {count} letter",
            "Up to {most} words or names, of {count} letters",
            self._dictionary.length,
            most=MOST_WORDS,
        )

    def summary(self) -> list[tuple[str, str]]:
        """A label and the words, for each round."""
        lines = []
        for number, (length, words) in enumerate(self._by_length(), 1):
            label = ngettext("{count} letter", "{count} letters", length)
            if len(self.rounds) > 1:
                # Translators: a made puzzle is played in rounds, one for each length of word.
                label = _("Round {number}", number=number) + " · " + label
            lines.append((label, shouted(words)))
        return lines

    def remarks(self) -> list[str]:
        """What to check before sending: words that may be mistyped, or will look otherwise."""
        unlisted: list[Word] = []
        unchecked: list[Word] = []
        remarks = []
        for length, words in self._by_length():
            id = dictionary_for(length, self._dictionary)
            dictionary = self.app.dictionaries.get(id)
            if dictionary:
                unlisted += [word for word in words if not dictionary.is_valid(word)]
            elif id in self._unavailable:
                unchecked += words
            remarks += [
                self.choice.respelled(word, dictionary or self._dictionary) for word in words
            ]
        if unlisted:
            remarks.append(
                ngettext(
                    "This works, but is not in our dictionary: {words}.",
                    "These work, but are not in our dictionary: {words}.",
                    len(unlisted),
                    words=shouted(unlisted),
                )
            )
        if unchecked:
            remarks.append(
                ngettext(
                    "This works, but checking its spelling needs a connection: {words}.",
                    "These work, but checking their spelling needs a connection: {words}.",
                    len(unchecked),
                    words=shouted(unchecked),
                )
            )
        if self.rounds and is_own(self._dictionary.id):
            remarks.append(_("The link opens only on a device that has this word list."))
        return [remark for remark in remarks if remark]

    def _by_length(self) -> list[tuple[int, list[Word]]]:
        groups = [(length, of_length(self.choice.words, length)) for length in LENGTHS]
        return [(length, words) for length, words in groups if words]

    # Checking and sending

    def _fetch_dictionaries(self) -> None:
        """Download those of the other lengths, to check the words. The link does not need them."""
        for id in [puzzle.dictionary for puzzle in self.rounds]:
            if id not in self.app.dictionaries and id not in self._awaited:
                self._fetch(id)

    def _fetch(self, id: str) -> None:
        def arrive(packed: bytes) -> None:
            self._awaited.discard(id)
            if packed:
                self.app.dictionaries[id] = Dictionary(packed)
            else:
                self._unavailable.add(id)

        self._awaited.add(id)
        self.app.platform.fetch_dictionary(id, lambda _progress: None, self.scope.callback(arrive))

    def _link_to_send(self) -> str:
        if not self.rounds:
            raise BadInput(_("Type a word first."))
        self._note_as_made()
        return self.fields["share-text"]

    def _note_as_made(self) -> None:
        if self.rounds:
            self.app.data.device.note_made(self.rounds)

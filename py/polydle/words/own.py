"""Finds the words in a player's own list, and says what it skipped. It is not for MicroPython."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import chain

from polydle.i18n import _, ngettext
from polydle.words.dictionary import LONGEST, MOST_WORDS, SHORTEST, Dictionary
from polydle.words.errors import BadInput
from polydle.words.file_limits import LIST_TOO_LONG, MOST_LIST_BYTES
from polydle.words.list_fields import commonest, examples, has_letter
from polydle.words.list_text import read_entries
from polydle.words.own_letters import FINAL_FORMS, GREEK_STRESSES, TURKISH, dictionary_of

_LENGTHS = range(SHORTEST, LONGEST + 1)
_USUAL_LENGTH = 5

_UNSTRESSED = str.maketrans(GREEK_STRESSES)
_WITHOUT_FINALS = str.maketrans(FINAL_FORMS)
_TURKISH_I = re.compile(r"[İı]|I\u0307|\\u013[01]")
"""As a letter, in two parts, or as an escape in JSON."""
_LEARNERS_MARKS = re.compile(
    "[\u0300\u0301\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u0652](?<=[\u0400-\u06ff].)"
)
"""Russian stresses and the vowel points of Hebrew and Arabic, which nobody types."""
_RARER_SEPARATORS = re.compile(r"[/\\:=+&•·–—~؛；]")
_JOINERS = re.compile("[-._]")
_PUNCTUATION = "\"'“”‘’„«»`*_.!?¡¿…(){}<>。"
_NUMBERING = re.compile(r"^\d+[.)]|^-")


def own_dictionary(
    id: str, words_text: str, likely_text: str = "", length: int | None = None
) -> tuple[Dictionary, list[str]]:
    """A dictionary of the words in a text, and a sentence on each thing that was skipped.

    The words give the alphabet, and the length unless it is given. Those of `likely_text` are
    the common words and the answers. Without it, every word is.
    """
    if length is not None and length not in _LENGTHS:
        raise BadInput(
            _("Words must have {fewest} to {most} letters.", fewest=SHORTEST, most=LONGEST)
        )
    if max(len(words_text), len(likely_text)) > MOST_LIST_BYTES:
        raise BadInput(LIST_TOO_LONG)
    capitals = TURKISH if any(map(_TURKISH_I.search, (words_text, likely_text))) else {}
    second = _List(likely_text, capitals, length)
    length = length or second.usual_length()
    main = _List(words_text, capitals, length)
    length = length or main.usual_length()
    words, likely = main.of_length(length), second.of_length(length)
    if not words and not likely:
        raise BadInput(_why_none(main.words | second.words, length))

    remarks = list(main.remarks(length))
    # Translators: this label stands before a sentence about the second of a player's two lists.
    label = _("Likely answers:")
    remarks += [f"{label} {remark}" for remark in second.remarks(length)]
    if words and (added := sorted(likely - words)):
        remarks.append(
            ngettext(
                "Added {count} likely answer that the first list lacks ({examples}).",
                "Added {count} likely answers that the first list lacks ({examples}).",
                len(added),
                examples=examples(added),
            )
        )
    if likely_text.strip() and not likely:
        remarks.append(
            ngettext(
                "No likely answer has {count} letter, so all words are equally likely.",
                "No likely answer has {count} letters, so all words are equally likely.",
                length,
            )
        )
    return dictionary_of(id, *_with_regular_finals(words, likely)), remarks


class _List:
    """One text, sorted into its words of every length and the rest."""

    def __init__(self, text: str, capitals: Mapping[str, str], length: int | None) -> None:
        entries, self._remarks = read_entries(text, length)
        texts = (_in_small_letters(entry.text, capitals) for entry in entries)
        found = _tally(chain.from_iterable(map(_pieces, texts)), length)
        # Marks count as letters, for the scripts whose vowel signs do not compose.
        others = {char for char in set("".join(found)) if unicodedata.category(char)[0] not in "LM"}
        self.words = {word: count for word, count in found.items() if others.isdisjoint(word)}
        """How many times each is listed."""
        self._rest = [text for text in found if text not in self.words and has_letter(text)]

    def usual_length(self) -> int:
        """The commonest that can be played, or 0 if there is none."""
        counts = Counter(len(word) for word in self.words if len(word) in _LENGTHS)
        return max(counts, key=lambda n: (counts[n], -abs(n - _USUAL_LENGTH), n), default=0)

    def of_length(self, length: int) -> set[str]:
        return {word for word in self.words if len(word) == length}

    def remarks(self, length: int) -> Iterator[str]:
        """A sentence on each kind of thing that is skipped, if words of this length are kept."""
        yield from self._remarks
        if others := [word for word in self.words if len(word) != length]:
            yield ngettext(
                "Skipped {count} word not of {length} letters ({examples}).",
                "Skipped {count} words not of {length} letters ({examples}).",
                len(others),
                length=length,
                examples=examples(others),
            )
        if self._rest:
            yield ngettext(
                "Skipped {count} item not made of letters alone ({examples}).",
                "Skipped {count} items not made of letters alone ({examples}).",
                len(self._rest),
                examples=examples(self._rest),
            )
        if repeated := [word for word, n in self.words.items() if n > 1 and len(word) == length]:
            yield ngettext(
                "Skipped the repeats of {count} word listed more than once ({examples}).",
                "Skipped the repeats of {count} words listed more than once ({examples}).",
                len(repeated),
                examples=examples(repeated),
            )


def _in_small_letters(text: str, capitals: Mapping[str, str]) -> str:
    """Also without stresses. Σ always becomes σ, as in the lists that are already stored."""
    for capital, letter in capitals.items():
        text = text.replace(capital, letter)
    if text.isascii():
        return text.lower()
    return _LEARNERS_MARKS.sub("", text).translate(_UNSTRESSED).replace("Σ", "σ").lower()


def _with_regular_finals(words: set[str], likely: set[str]) -> tuple[set[str], set[str]]:
    """Each word in one writing, with a final form nowhere but at its end."""
    writings = {}
    for word in sorted(words | likely, reverse=True):  # A final form sorts first, and so wins.
        plain = word.translate(_WITHOUT_FINALS)
        writings[plain] = plain[:-1] + word[-1]

    def regular(some: set[str]) -> set[str]:
        return {writings[word.translate(_WITHOUT_FINALS)] for word in some}

    return regular(words), regular(likely)


def _tally(pieces: Iterable[str], length: int | None) -> Counter[str]:
    """How often each occurs. It gives up as soon as there are too many words to play with."""
    found: Counter[str] = Counter()
    room = dict.fromkeys([length] if length else _LENGTHS, MOST_WORDS)
    for piece in pieces:
        if piece not in found and len(piece) in room and piece.isalpha():
            room[len(piece)] -= 1
            if room[len(piece)] < 0:
                raise BadInput(
                    ngettext(
                        "The list has more than {count} word, which is the limit.",
                        "The list has more than {count} words, which is the limit.",
                        MOST_WORDS,
                    )
                )
        found[piece] = found.get(piece, 0) + 1
    return found


def _pieces(entry: str) -> list[str]:
    """An entry without its punctuation, or the words that a rarer separator joins in it."""
    if entry.isalpha():
        return [entry]
    pieces = _RARER_SEPARATORS.split(entry)
    joined = _JOINERS.split(entry)
    if len(joined) > 2 and len(entry) >= len(joined) * (SHORTEST + 1) - 1:  # Not MOTHER-IN-LAW.
        pieces = [part for piece in pieces for part in _JOINERS.split(piece)]
    bare = (_NUMBERING.sub("", piece).strip(_PUNCTUATION) for piece in pieces)
    return [piece for piece in bare if piece]


def _why_none(words: Collection[str], length: int) -> str:
    if not words:
        return _("The list has no words.")
    usual = ngettext(
        "Most of the words have {count} letter.",
        "Most of the words have {count} letters.",
        commonest(map(len, words)),
    )
    if length:
        wanted = ngettext("No word has {count} letter.", "No word has {count} letters.", length)
    else:
        wanted = _("Words must have {fewest} to {most} letters.", fewest=SHORTEST, most=LONGEST)
    return f"{usual} {wanted}"

"""Makes a dictionary of a player's own list. It is not for MicroPython."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Set
from itertools import chain, islice

from polydle.words.dictionary import LONGEST, MOST_WORDS, SHORTEST, STEPS_PER_HALVING, Dictionary
from polydle.words.errors import BadInput, quoted
from polydle.words.list_text import MOST_BYTES, Entry, cleaned, commonest, read_entries
from polydle.words.packing import build_dictionary
from polydle.words.phrases import counted

_UNLIKELY = 6 * STEPS_PER_HALVING
"""The rarity of a word that is not among the likely answers, which weigh 64 times as much."""
_LENGTHS = range(SHORTEST, LONGEST + 1)
_USUAL_LENGTH = 5
_EXAMPLES = 3
_ENTRIES_FOR_TITLES = 100

_TURKISH = {"İ": "i", "I": "ı"}
"""Turkish has a dotted and a dotless I, each with its own capital."""
_FINAL_SIGMA = {"ς": "σ"}
_GREEK_STRESSES = dict(zip("άέήίόύώΆΈΉΊΌΎΏΐΰ", "αεηιουωαεηιουωϊϋ", strict=True))
"""Words in capitals go without them, and so do word games."""
_UNSTRESSED = str.maketrans(_GREEK_STRESSES)
_LEARNERS_MARKS = re.compile(
    "[\u0300\u0301\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u0652](?<=[\u0400-\u06ff].)"
)
"""Russian stresses and the vowel points of Hebrew and Arabic, which nobody types."""
_RARER_SEPARATORS = re.compile(r"[/\\:=+&•·–—~؛；]")
_JOINERS = re.compile("[-._]")
_PUNCTUATION = "\"'“”‘’„«»`*_.!?¡¿…(){}<>。"
_NUMBERING = re.compile(r"^\d+[.)]|^-")


def dictionary_of(
    id: str, words: Set[str], likely: Set[str], capitals: Mapping[str, str] | None = None
) -> Dictionary:
    """A dictionary of words that have already been read and folded."""
    if capitals is None:
        capitals = _TURKISH if any("ı" in word for word in words) else {}
    return build_dictionary(
        id,
        words | likely,
        common=likely or words,
        rarities=dict.fromkeys(words, _UNLIKELY if likely else 0) | dict.fromkeys(likely, 0),
        folding={**capitals, **_FINAL_SIGMA, **_GREEK_STRESSES},
    )


def own_dictionary(
    id: str, words_text: str, likely_text: str = "", length: int | None = None
) -> tuple[Dictionary, list[str]]:
    """A dictionary of the words in a text, and a sentence on each thing that was skipped.

    The words give the alphabet, and the length unless it is given. Those of `likely_text` are
    the common words and the answers. Without it, every word is.
    """
    if length is not None and length not in _LENGTHS:
        raise BadInput(f"Words must have {SHORTEST} to {LONGEST} letters.")
    if max(len(words_text), len(likely_text)) > MOST_BYTES:
        raise BadInput("The list is over 10 MB, too long for a word list.")
    texts = [_LEARNERS_MARKS.sub("", cleaned(text)) for text in (words_text, likely_text)]
    texts = [text.translate(_UNSTRESSED) for text in texts]
    capitals = _TURKISH if any("İ" in text or "ı" in text for text in texts) else {}
    second = _List(_lowered(texts[1], capitals), length)
    length = length or second.usual_length()
    main = _List(_lowered(texts[0], capitals), length)
    length = length or main.usual_length()
    words, likely = main.of_length(length), second.of_length(length)
    if not words and not likely:
        raise BadInput(_why_none(main.words | second.words, length))

    dictionary = dictionary_of(id, words, likely, capitals)
    remarks = [f"Skipped {what}." for what in main.skipped(length)]
    remarks += [f"Among the likely answers, skipped {what}." for what in second.skipped(length)]
    if words and (added := sorted(likely - words)):
        remarks.append(f"Added {_some(added, 'likely answer', 'that the first list lacks')}.")
    if likely_text.strip() and not likely:
        remarks.append(f"No likely answer has {length} letters, so all words are equally likely.")
    return dictionary, remarks


class _List:
    """One text, sorted into its words of every length and the rest."""

    def __init__(self, text: str, length: int | None) -> None:
        entries, heading = read_entries(text)
        start = list(islice(entries, _ENTRIES_FOR_TITLES))
        titles = 0 if heading else _title_lines(start)
        heading = heading or [entry for line, entry in start if line <= titles]
        self._heading = " ".join(" ".join(heading).split())
        below = (entry for line, entry in chain(start, entries) if line > titles)
        found = _tally(chain.from_iterable(map(_pieces, below)), length)
        # Marks count as letters, for the scripts whose vowel signs do not compose.
        others = {char for char in set("".join(found)) if unicodedata.category(char)[0] not in "LM"}
        self.words = {word: count for word, count in found.items() if others.isdisjoint(word)}
        """How many times each is listed."""
        self._rest = [text for text in found if text not in self.words and _has_letter(text)]

    def usual_length(self) -> int:
        """The commonest that can be played, or 0 if there is none."""
        counts = Counter(len(word) for word in self.words if len(word) in _LENGTHS)
        return max(counts, key=lambda n: (counts[n], -abs(n - _USUAL_LENGTH), n), default=0)

    def of_length(self, length: int) -> set[str]:
        return {word for word in self.words if len(word) == length}

    def skipped(self, length: int) -> Iterator[str]:
        if self._heading:
            yield f"the heading {quoted(self._heading)}"
        if other_lengths := [word for word in self.words if len(word) != length]:
            yield _some(other_lengths, "word", f"not of {length} letters")
        if self._rest:
            yield _some(self._rest, "item", "not made of letters alone")
        if repeated := [word for word, n in self.words.items() if n > 1 and len(word) == length]:
            yield f"the repeats of {_some(repeated, 'word', 'listed more than once')}"


def _lowered(text: str, capitals: Mapping[str, str]) -> str:
    """Left to itself, `lower` would make two letters of a capital sigma: σ and final ς."""
    for capital, letter in {**capitals, "Σ": "σ"}.items():
        text = text.replace(capital, letter)
    return text.lower()


def _tally(pieces: Iterable[str], length: int | None) -> Counter[str]:
    """How often each occurs. It gives up as soon as there are too many words to play with."""
    found: Counter[str] = Counter()
    room = dict.fromkeys([length] if length else _LENGTHS, MOST_WORDS)
    for piece in pieces:
        if piece not in found and len(piece) in room and piece.isalpha():
            room[len(piece)] -= 1
            if room[len(piece)] < 0:
                raise BadInput(f"The list has more than {MOST_WORDS:,} words, which is the most.")
        found[piece] = found.get(piece, 0) + 1
    return found


def _title_lines(start: list[Entry]) -> int:
    """How many lines a title such as "Week 3 spelling words" takes, or else 0.

    A title ends in a colon, or has words of several lengths above a list of one word a line.
    """
    by_line: dict[int, list[str]] = {}
    for line, text in start:
        by_line.setdefault(line, []).append(text)
    is_a_column = commonest(map(len, reversed(by_line.values()))) == 1
    last = 0
    for line, texts in list(by_line.items())[:-1]:
        if not (texts[-1].endswith(":") or (is_a_column and len(set(map(len, texts))) > 1)):
            break
        last = line
    return last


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


def _has_letter(text: str) -> bool:
    return any(map(str.isalpha, text))


def _some(items: list[str], noun: str, which: str) -> str:
    """Such as: 5 words not of 5 letters (“cat”, “dog”, “planet”, …)."""
    examples = [*map(quoted, items[:_EXAMPLES]), *["…"] * (len(items) > _EXAMPLES)]
    return f"{counted(len(items), noun)} {which} ({', '.join(examples)})"


def _why_none(words: Collection[str], length: int) -> str:
    if not words:
        return "The list has no words."
    usual = counted(commonest(map(len, words)), "letter")
    wanted = length or f"{SHORTEST} to {LONGEST}"
    return f"Most of the words have {usual}, and none has {wanted}."

"""Builds a `Dictionary` from plain lists of words. It is not for MicroPython."""

import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence

from polydle.i18n import _, ngettext
from polydle.words.dictionary import LONGEST, MOST_LETTERS, MOST_WORDS, SHORTEST, Dictionary
from polydle.words.errors import BadInput, quoted
from polydle.words.key_rows import key_rows_for
from polydle.words.nouns import Word

_BETWEEN_WORDS = b"\xff"
"""No letter has this number, so a search for a spelling cannot match across two words."""


def build_dictionary(
    id: str,
    valid: Collection[str],
    *,
    added: Sequence[str] = (),
    common: Collection[str] | None = None,
    answers: Collection[str] | None = None,
    unsure: Collection[str] = (),
    offensive: Collection[str] = (),
    vulgar: Collection[str] = (),
    retired: Mapping[str, str] | None = None,
    rarities: Mapping[str, int] | None = None,
    written: Mapping[str, str] | None = None,
    alphabet: str = "",
    guest_letters: str = "",
    link_letters: str = "",
    key_rows: Sequence[str] = (),
    folding: Mapping[str, str] | None = None,
    example: str = "",
) -> Dictionary:
    """A dictionary of the `valid` words, which are in lower case with their accents composed.

    The rest is optional. Every word is then common, an answer and as likely as any other, and
    the alphabet is the letters that they use. `retired` gives the date from which dailies skip
    an answer, `written` a word with the accents that play leaves out, `folding` the letters that
    some other text is read as, such as "e" for "é", and `example` the word that messages show.
    `Dictionary` describes `guest_letters`, `link_letters`, `offensive` and `vulgar`.

    `added` is those of the valid words that came after the first release, in the order that they
    came. They go last, so that every other word keeps its index.
    """
    valid = set(valid)
    alphabet = alphabet or "".join(sorted(set("".join(valid))))
    common = valid if common is None else set(common)
    answers = common if answers is None else set(answers)
    _check(valid, alphabet, [*common, *answers])
    rarity = rarities or dict.fromkeys(valid, 0)
    first = sorted(valid - set(added), key=lambda word: (word not in common, rarity[word], word))
    words = [*first, *added]
    spellings = _spellings(words, alphabet)
    texts = [
        id,
        alphabet,
        guest_letters,
        link_letters or alphabet,
        example or words[0],
        " ".join(key_rows or key_rows_for(alphabet)),
        _lines(_other_writings(alphabet, folding or {}) + _capitals(guest_letters)),
        _lines((retired or {}).items()),
        _lines(sorted(pair for pair in (written or {}).items() if pair[0] != pair[1])),
    ]
    letter_numbers = len(alphabet) + 1 if guest_letters else len(alphabet)  # Guests share one.
    lists = (common, unsure, offensive, [*offensive, *vulgar])
    sections = [
        *(text.encode() for text in texts),
        spellings,
        _spellings(sorted(answers), alphabet),
        bytes(rarity[word] for word in words),
        *(_set(map(set(listed).__contains__, words)) for listed in lists),
        len(first).to_bytes(4, "little"),
        *_planes(spellings, len(words[0]), letter_numbers),
    ]
    return Dictionary(b"".join(len(part).to_bytes(4, "little") + part for part in sections))


def _check(valid: set[str], alphabet: str, listed: Iterable[str]) -> None:
    """Raises `BadInput` if these lists cannot make a dictionary, and says why."""
    if not valid:
        raise BadInput(_("The list has no words."))
    if len(valid) > MOST_WORDS:
        raise BadInput(
            ngettext(
                "The list has {count} word, and the most is {most}.",
                "The list has {count} words, and the most is {most}.",
                len(valid),
                most=MOST_WORDS,
            )
        )
    length, *others = sorted(set(map(len, valid)))
    if others:
        one, other = (min(word for word in valid if len(word) == n) for n in (length, others[0]))
        raise BadInput(
            _(
                "The words must have one length, unlike {one} and {other}.",
                one=quoted(one),
                other=quoted(other),
            )
        )
    if not SHORTEST <= length <= LONGEST:
        raise BadInput(
            ngettext(
                "The words have {count} letter, and must have {least} to {most}.",
                "The words have {count} letters, and must have {least} to {most}.",
                length,
                least=SHORTEST,
                most=LONGEST,
            )
        )
    if len(alphabet) > MOST_LETTERS:
        raise BadInput(
            ngettext(
                "The words use {count} letter, and the most is {most}.",
                "The words use {count} different letters, and the most is {most}.",
                len(alphabet),
                most=MOST_LETTERS,
            )
        )
    if foreign := set("".join(valid)) - set(alphabet):
        # Not translated: the page's own lists never break these rules.
        raise BadInput(f"The words use {quoted(min(foreign))}, which is not in the alphabet.")
    if strays := set(listed) - valid:
        # Not translated: the page's own lists never break these rules.
        raise BadInput(f"{quoted(min(strays))} is common or an answer, but is not a valid word.")


def _other_writings(alphabet: str, folding: Mapping[str, str]) -> list[tuple[str, str]]:
    """The table for `Dictionary.fold`: `folding`, capitals, and the decomposed form of each.

    The longest come first, so that a letter with its accent is found before the letter alone.
    """
    letters = set(alphabet)
    writings = {text: letter for text, letter in folding.items() if letters >= set(letter)}
    writings |= {letter: letter for letter in alphabet}
    capitals = defaultdict(set)
    for text, letter in writings.items():
        capitals[text.upper()].add(letter)
    for capital, (letter, *others) in capitals.items():
        if len(capital) == 1 and not others:  # Neither SS for ß, nor Σ for both σ and ς.
            writings.setdefault(capital, letter)
    writings |= {unicodedata.normalize("NFD", text): letter for text, letter in writings.items()}
    needed = [
        (text, letter)
        for text, letter in writings.items()
        if text not in letters and not (text.isascii() and text.lower() == letter)
    ]
    return sorted(needed, key=lambda pair: (-len(pair[0]), pair))


def _capitals(letters: str) -> list[tuple[str, str]]:
    """Each letter after its capital, where it has one all to itself."""
    return [
        (char.upper(), char) for char in letters if char.upper().lower() == char != char.upper()
    ]


def _lines(pairs: Iterable[tuple[str, str]]) -> str:
    return "\n".join(map(" ".join, pairs))


def _spellings(words: Iterable[Word], alphabet: str) -> bytes:
    """The spellings of the words, end to end, each followed by `_BETWEEN_WORDS`."""
    numbers = {ord(letter): number for number, letter in enumerate(alphabet)}
    return b"".join(word.translate(numbers).encode("ascii") + _BETWEEN_WORDS for word in words)


def _planes(spellings: bytes, length: int, letters: int) -> Iterable[bytes]:
    """For each position and each bit of a letter's number, the set of words that have it."""
    for at in range(length):
        for bit in range((letters - 1).bit_length()):
            yield _set(number >> bit & 1 for number in spellings[at :: length + 1])


def _set(members: Iterable[int]) -> bytes:
    """A `WordSet` as bytes, given a 1 or a 0 for each word in order."""
    digits = "".join(["01"[member] for member in members])
    return int(digits[::-1], 2).to_bytes((len(digits) + 7) // 8, "little")

"""Turns marks into clues. What a digit or a blue square means takes the whole game to tell."""

from __future__ import annotations

from polydle.reading.finds import Find
from polydle.reading.marks import BLANKS, SQUARES
from polydle.words.clues import GRAY, GREEN, SKIPPED, YELLOW
from polydle.words.dictionary import Dictionary

_USUAL = dict(zip(SQUARES + "byg" + BLANKS, "bbygyg" + "byg" + GRAY * len(BLANKS)))


def colour(finds: list[Find], dictionary: Dictionary, remarks: list[str]) -> None:
    """Rewrites each row's marks in `b`, `y` and `g`."""
    key = _USUAL.copy()
    key.update(_digit_key(finds))
    key.update(_square_key(finds, dictionary, remarks))
    for find in finds:
        find.marks = [marks if marks == SKIPPED else _clue(marks, key) for marks in find.marks]


def _clue(marks: str, key: dict[str, str]) -> str:
    return "".join([key[mark] for mark in marks])


def _digit_key(finds: list[Find]) -> dict[str, str]:
    """Digits count from 0 or from 1, which only a 0 or a 3 can show."""

    def using(digits: str) -> list[Find]:
        return [find for find in finds if any(digit in "".join(find.marks) for digit in digits)]

    zeros, threes = using("0"), using("3")
    if zeros and threes:
        later = zeros[0] if zeros[0].line.number > threes[0].line.number else threes[0]
        raise later.line.fault("is ambiguous: the colours use both 0 and 3. Use 0/1/2 or 1/2/3")
    if using("12") and not (zeros or threes):
        raise using("12")[0].line.fault(
            "is ambiguous: with no 0 or 3, its digits could be 0/1/2 or 1/2/3. Use b, y and g"
        )
    return dict(zip("012" if zeros else "123", "byg"))


def _square_key(finds: list[Find], dictionary: Dictionary, remarks: list[str]) -> dict[str, str]:
    """Wordle's high contrast has orange for green and blue for yellow. Some clones differ."""
    length = dictionary.length
    used = ""
    for find in finds:
        used += "".join(find.marks)
        if "G" * length in find.marks or "O" * length in find.marks:
            break
    else:
        ends_blue = "B" * length in finds[-1].marks and "G" not in used
        if ends_blue and not _only_an_anagram(finds, dictionary):
            remarks.append(
                "This grid ends in blue, so blue was read as green and orange as yellow."
            )
            return {"B": GREEN, "O": YELLOW}
    if "G" in used and "O" in used and "Y" not in used and "B" not in used:
        remarks.append("This grid has green too, so orange was read as yellow.")
        return {"O": YELLOW}
    return {}


def _only_an_anagram(finds: list[Find], dictionary: Dictionary) -> bool:
    """Whether the words show that a last row of blue is five yellows after all."""
    fitting = dictionary.everything
    for find in finds:
        if not find.words or len(find.clues()) > 1 or not find.squares:
            return False
        fitting &= dictionary.fitting(find.word(), _clue(find.clues()[0], _USUAL))
    return bool(fitting)

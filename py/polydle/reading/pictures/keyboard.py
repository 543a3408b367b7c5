"""Finds a game's keyboard, so that it is not read as a board, and reads which keys were played."""

from itertools import product

from polydle.reading.pictures.arrays import Floats, Pixels
from polydle.reading.pictures.cells import Cell
from polydle.reading.pictures.tiles import difference, fill_of
from polydle.words.dictionary import Dictionary

_QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_KEY_ROWS = (*_QWERTY, "azertyuiop", "qsdfghjklm", "wxcvbn", "qwertzuiop", "yxcvbnm")
_SAME_FILL = 12


def spells_keys(read: str, dictionary: Dictionary) -> bool:
    """Whether some letters are a run of keys, such as "qwert", and not a guess.

    Dordle's keys have the size and the columns of its tiles, so only their letters set them apart.
    """
    return not dictionary.is_valid(read) and any(
        sum(map(str.__eq__, read, keys[start:])) >= max(4, len(read) - 1)
        for keys in _KEY_ROWS
        for start in range(len(keys) - 3)
    )


def find_keys(chains: list[Floats]) -> dict[str, Cell]:
    """Return each letter's key if three chains form a QWERTY keyboard, or else nothing."""
    candidates = [[boxes for boxes in chains if len(boxes) == len(row)][:5] for row in _QWERTY]
    for top, middle, bottom in product(*candidates):
        if _is_just_above(top, middle) and _is_just_above(middle, bottom):
            boxes = [*top.tolist(), *middle.tolist(), *bottom.tolist()]
            return {letter: Cell(*box) for letter, box in zip("".join(_QWERTY), boxes)}
    return {}


def _is_just_above(upper: Floats, lower: Floats) -> bool:
    _, y, _, height = upper[0].tolist()
    return bool(0.9 * height < lower[0, 1] - y < 1.5 * height)


def played_keys(pixels: Pixels, keys: dict[str, Cell], read: set[str]) -> set[str]:
    """Return the letters whose keys have changed colour.

    If that leaves out more than one letter `read` on the boards, the keys were misjudged, and the
    result is empty.
    """
    fills = {letter: fill_of(pixels, cell) for letter, cell in keys.items()}
    others = [fill for letter, fill in fills.items() if letter not in read]
    if not others:
        return set()
    fresh = max(others, key=lambda one: sum(difference(one, fill) <= _SAME_FILL for fill in others))
    played = {letter for letter, fill in fills.items() if difference(fill, fresh) > _SAME_FILL}
    return played if len(read - played) <= 1 else set()

"""Says which clue a tile's fill stands for, in any game's palette.

Games agree on hues, though not on shades: green and yellow, or else orange and blue for high
contrast. Hue also survives a dimmed page.
"""

from collections.abc import Iterable

from polydle.reading.pictures.arrays import Floats
from polydle.words.clues import GRAY, GREEN, YELLOW

_REDDISH, _WARM, _GREENISH, _BLUISH = "reddish", "warm", "greenish", "bluish"
_LEAST_CHROMA = {_REDDISH: 44, _WARM: 26, _GREENISH: 20, _BLUISH: 44}
"""Less than this is gray. Many games tint their grays, and most of all towards blue."""
_ORANGE, _YELLOW = 32, 41
"""Hues. Between the two, a pale shade is yellow, and a vivid one is more often orange."""
_VIVID = 180


class Palette:
    def __init__(self, fills: Iterable[Floats]) -> None:
        shades = [_shade(fill) for fill in fills]
        self._faintest = 0.27 * max((chroma for _, chroma in shades), default=0)
        colours = sorted(shade for shade in shades if self._is_colour(*shade))
        families = {_family(hue) for hue, _ in colours}
        warm = [shade for shade in colours if _family(shade[0]) == _WARM]
        hue, chroma = warm[len(warm) // 2] if warm else (_YELLOW, 0)
        amber = _ORANGE <= hue < _YELLOW and chroma > _VIVID
        orange = _GREENISH not in families and (_BLUISH in families or hue < _ORANGE or amber)
        self._clues = {
            _REDDISH: GRAY,
            _WARM: GREEN if orange else YELLOW,
            _GREENISH: GREEN,
            _BLUISH: GRAY if {_GREENISH, _WARM} <= families else YELLOW,
        }
        self.ambiguous = (
            len(families) > 2
            or _REDDISH in families
            or families == {_GREENISH, _BLUISH}
            or (families == {_WARM} and amber)
        )
        """Whether the colours might mean something else."""

    def clue(self, fill: Floats) -> str:
        hue, chroma = _shade(fill)
        return self._clues[_family(hue)] if self._is_colour(hue, chroma) else GRAY

    def _is_colour(self, hue: float, chroma: float) -> bool:
        return chroma >= max(self._faintest, _LEAST_CHROMA[_family(hue)])


def _shade(fill: Floats) -> tuple[float, float]:
    """The hue, from -30 to 330 degrees so that the reds stay together, and the chroma."""
    levels = fill.tolist()
    chroma = max(levels) - min(levels)
    top = levels.index(max(levels))
    hue = 120 * top + 60 * (levels[(top + 1) % 3] - levels[(top + 2) % 3]) / max(chroma, 1)
    return (hue + 30) % 360 - 30, chroma


def _family(hue: float) -> str:
    return _REDDISH if hue < 10 else _WARM if hue < 68 else _GREENISH if hue < 179 else _BLUISH

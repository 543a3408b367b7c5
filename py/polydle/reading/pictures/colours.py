"""Decides which clue a tile's fill stands for, in any game's palette.

It goes by hue, because games differ in shade but agree on green and yellow, or on orange and blue
for high contrast. Hue also stays the same when a dialog dims the page.
"""

from collections.abc import Iterable

from polydle.reading.pictures.arrays import Floats
from polydle.words.clues import GRAY, GREEN, YELLOW

_REDDISH, _WARM, _GREENISH, _BLUISH = "reddish", "warm", "greenish", "bluish"
_LEAST_CHROMA = {_REDDISH: 44, _WARM: 26, _GREENISH: 20, _BLUISH: 44}
"""A fill with less chroma than this is gray. Many games tint their grays, most often with blue."""
_ORANGE, _YELLOW = 32, 41
"""A hue below the first is orange, and from the second yellow. Between them, chroma decides."""
_VIVID = 180
"""A hue between orange and yellow is taken as orange if its chroma is above this."""


class Palette:
    """What each colour means in one picture, worked out from the fills of all its tiles."""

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
    """Return a fill's hue and chroma. Hue runs from -30 to 330 degrees, to keep reds together."""
    levels = fill.tolist()
    chroma = max(levels) - min(levels)
    top = levels.index(max(levels))
    hue = 120 * top + 60 * (levels[(top + 1) % 3] - levels[(top + 2) % 3]) / max(chroma, 1)
    return (hue + 30) % 360 - 30, chroma


def _family(hue: float) -> str:
    return _REDDISH if hue < 10 else _WARM if hue < 68 else _GREENISH if hue < 179 else _BLUISH

"""What the keys show of many boards at once, as CSS backgrounds."""

from __future__ import annotations

from polydle.words.clues import GRAY, GREEN, YELLOW

_PAINT = {GRAY: "var(--spent)", YELLOW: "var(--yellow)", GREEN: "var(--green)"}


class Marks:
    """A mark has a *place* on the key, as its board has on the screen.

    The places run in lines of so many `columns`, or with none, clockwise as wedges. `tried` says
    for each letter of the alphabet whether it has been played.
    """

    def __init__(self, tried: list[bool], places: int, columns: int) -> None:
        self.tried = tried
        self.places = places
        self.columns = min(columns, places)
        self.lines = -(-places // self.columns) if self.columns else 0
        self.as_map = False
        """Whether they make a small map under the letter, or else share the whole key."""
        self.boards = 0
        self.found: dict[int, list[tuple[int, int, str]]] = {}
        """For each letter, every place where it is not gray, with the board's number and colour."""

    def add(self, place: int, number: int, found: dict[int, str]) -> None:
        """Adds an open board, given the colour of each letter that it is known to have."""
        self.boards += 1
        for letter, colour in found.items():
            self.found.setdefault(letter, []).append((place, number, colour))

    def style(self) -> str:
        if self.boards <= 1:
            return "plain"
        return "map" if self.columns and self.as_map else "split"

    def background(self, letter: int) -> str:
        return self._cells(letter) if self.columns else self._wedges(letter)

    def _cells(self, letter: int) -> str:
        layers = []
        for place, _, colour in self.found[letter]:
            line, column = divmod(place, self.columns)
            x, y = 100 * column / max(1, self.columns - 1), 100 * line / max(1, self.lines - 1)
            layers.append(f"var(--mark-{colour}) {x:.1f}% {y:.1f}%")
        return ", ".join(layers)

    def _wedges(self, letter: int) -> str:
        """Clockwise from 9 o'clock, except that two boards take the left and right halves."""
        count = self.places
        colours = [GRAY] * count
        for place, _, colour in self.found[letter]:
            colours[place] = colour
        stops = [
            f"{_PAINT[colours[end - 1]]} 0 {360 * end / count:.1f}deg"
            for end in range(1, count + 1)
            if end == count or colours[end] != colours[end - 1]
        ]
        return f"conic-gradient(from {180 if count == 2 else 270}deg, {', '.join(stops)})"

"""What the on-screen keys say about many boards at once."""

MOST_MARKS = 8
"""A key has room for the marks of this many boards. More would be too small to read."""


class KeyMarks:
    """For each letter, the boards that are known to have it.

    A board's mark has a *place* on the key, as the board has on the screen. The places run in lines
    of so many `columns`, or with none, clockwise as wedges.
    """

    def __init__(self, tried: list[bool], places: int, columns: int, as_map: bool = False) -> None:
        self.tried = tried
        """For each letter of the alphabet, whether it has been played."""
        self.places = places
        self.columns = min(columns, places)
        self.as_map = as_map
        """Whether the marks make a small map by the letter, or else share the whole key."""
        self.are_legible = places <= MOST_MARKS
        """If they are not, the keys show only which letters have been played."""
        self.boards = 0
        self.by_letter: dict[int, list[tuple[int, int, str]]] = {}
        """Each mark that is not gray, as its place, its board's number and its colour."""

    def add(self, place: int, number: int, colours: dict[int, str]) -> None:
        """Add an open board, given the colour of each letter that it is known to have."""
        self.boards += 1
        for letter, colour in colours.items():
            self.by_letter.setdefault(letter, []).append((place, number, colour))

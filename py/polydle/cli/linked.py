"""A file that holds a link to the solver, which the command follows as the page would."""

from polydle.app.late.typed_games import whole_sheet
from polydle.app.routes import Route, pasted_route
from polydle.reading.outcome import Reading
from polydle.words.builtin import load_dictionary
from polydle.words.catalogue import is_own
from polydle.words.dictionary import Dictionary


class LinkedReading(Reading):
    """A link's rows, with the dictionary and the options that it names."""

    def __init__(self, route: Route, dictionary: Dictionary) -> None:
        if route.dictionary and not is_own(route.dictionary):
            dictionary = load_dictionary(route.dictionary)
        self.route, self.dictionary = route, dictionary
        self.sheet = whole_sheet(route, dictionary)
        rows = [(word, list(clues)) for word, clues in self.sheet.lines]
        super().__init__(rows, (), [route.problem] if route.problem else [])


def read_link(text: str, dictionary: Dictionary) -> LinkedReading | None:
    """The sheet that a text links to, if it does. `dictionary` is for a link that names none."""
    route = pasted_route(text)
    if not (route and route.holds_rows()):
        return None
    reading = LinkedReading(route, dictionary)
    others = filter(None, map(pasted_route, text.split()))
    if any(other.holds_rows() and other.path != route.path for other in others):
        reading.remarks.append("There is a link to a second game. Only the first was read.")
    return reading

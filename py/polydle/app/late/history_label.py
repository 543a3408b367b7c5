"""What Analyse calls a game in the history of reviews."""

from polydle.app.routes import parse_route
from polydle.i18n import _, ngettext
from polydle.saves.reviews import Grade
from polydle.words.errors import BadInput


def label_text(grade: Grade, today: str) -> str:
    """A grade's label in the player's language. `subject.stored_label` wrote it in English."""
    name, _comma, ending = grade.label.rpartition(", ")
    guesses = _number_before(ending, ("guess", "guesses"))
    if not name or not (guesses or ending == "lost"):
        return grade.label
    game = _game_name(name, grade.link, today)
    if guesses:
        # Translators: {game} is an answer such as HOTEL, a puzzle such as Classic 4, or "4 boards".
        return ngettext("{game}, {count} guess", "{game}, {count} guesses", guesses, game=game)
    # Translators: {game} is an answer such as HOTEL, a puzzle such as Classic 4, or "4 boards".
    return _("{game}, lost", game=game)


def _game_name(name: str, link: str, today: str) -> str:
    boards = _number_before(name, ("board", "boards"))
    if boards:
        return ngettext("{count} board", "{count} boards", boards)
    try:
        route = parse_route(link)
        return route.puzzle(today).title() if route.screen == "review/play" else name
    except BadInput:
        return name


def _number_before(text: str, nouns: tuple[str, str]) -> int:
    """The number in a text such as "2,400 guesses", or 0 if it is not a count of that noun."""
    number, _space, noun = text.partition(" ")
    digits = number.replace(",", "")
    return int(digits) if noun in nouns and len(digits) < 9 and digits.encode().isdigit() else 0

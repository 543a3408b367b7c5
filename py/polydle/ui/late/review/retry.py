"""The drawing of a turn that is being tried again."""

from polydle.app.late.review import wording
from polydle.app.late.review.retry import BOARDS_AT_A_TIME, RetryScreen
from polydle.browser import dom
from polydle.browser.dom import Element
from polydle.i18n import _
from polydle.ui.kit.keyboard import Keyboard
from polydle.ui.kit.tiles import picture_row
from polydle.ui.kit.view import ROOT, Keyed, ScreenView, View
from polydle.ui.kit.words import written
from polydle.words.clues import score
from polydle.words.nouns import Board
from polydle.words.phrases import capitals


class RetryView(ScreenView):
    """The open boards, the word being typed over a keyboard, and then the comparison."""

    def __init__(self, screen: RetryScreen) -> None:
        super().__init__("retry")
        self._screen, subject = screen, screen.subject
        self._keyboard = Keyboard(screen.app.data.settings, subject.dictionary)
        self._boards = Keyed(self.part("boards"), self._board)
        self.fill("keyboard", [self._keyboard.root])
        self.text("heading", _("Try guess {turn} again", turn=screen.turn + 1))
        self.show("hard", bool(subject.request["difficulty"]))
        self.flag(ROOT, "data-many", len(screen.boards) > 1)
        self.link("back", screen.review_route)

    def draw(self) -> None:
        screen, attempt = self._screen, self._screen.attempt
        shown = screen.shown.get("boards", BOARDS_AT_A_TIME)
        self._boards.show(screen.boards[:shown])
        self.show("more", shown < len(screen.boards))
        self.args("more", "boards", shown + BOARDS_AT_A_TIME)
        self._keyboard.draw()
        if self.changed("marks", screen.boards):
            self._keyboard.paint(screen.key_marks())
        self.show("keyboard", attempt is None)
        self.show("outcome", attempt is not None)
        self.boolean("outcome", "aria-busy", bool(attempt and attempt.working))
        self.text("verdict", screen.verdict())
        self.text("remark", screen.remark())
        lines = screen.comparison()
        self.show("comparison", bool(lines))
        if self.changed("lines", lines):
            self.fill("lines", [_line(*line) for line in lines])
        if self.changed("entry", (screen.typed, bool(lines))):
            self.fill("entry", [self._entry()])

    def _entry(self) -> Element:
        """The word being typed. Once judged, it has its colours if one known board is open."""
        screen, answers = self._screen, self._screen.subject.answers
        tried, attempt = screen.tried, screen.attempt
        has_clues = attempt and screen.typed not in attempt.request.get("void", [])
        if tried and "skill" in tried and has_clues and answers and len(screen.boards) == 1:
            return picture_row(screen.typed, score(screen.typed, answers[screen.boards[0]]))
        blanks = " " * (screen.subject.dictionary.length - len(screen.typed))
        row = picture_row(screen.typed + blanks, "")
        row.setAttribute("aria-label", _("Your guess: {letters}", letters=screen.typed))
        return row

    def _board(self, board: Board) -> View:
        view, numbers = View("retry-board"), self._screen.subject.numbers
        view.text("number", _("Board {board}", board=numbers[board]) if len(numbers) > 1 else "")
        view.fill("rows", [picture_row(*row) for row in self._screen.rows(board)])
        return view


def _line(label: str, word: str, skill: float | None) -> Element:
    line = dom.make("tr")
    line.append(dom.make("th", label, {"scope": "row"}))
    line.append(dom.make("td", capitals(written(word)), {"translate": "no"}))
    line.append(dom.make("td", wording.score(skill)))
    return line

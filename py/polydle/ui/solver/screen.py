"""The drawing of the solver."""

from polydle.app.routes import Route
from polydle.app.solver.corrections import Corrections
from polydle.app.solver.screen import SolverScreen
from polydle.browser import dom
from polydle.i18n import _, ngettext, number_text
from polydle.solver.sheet import MAX_BOARDS
from polydle.ui.kit.colour_names import colour_names
from polydle.ui.kit.keyboard import Keyboard
from polydle.ui.kit.view import ROOT, Keyed, ScreenView, View, button
from polydle.ui.kit.word_list import define_link
from polydle.ui.solver.headline import draw_headline
from polydle.ui.solver.sheet import SheetView
from polydle.ui.solver.suggestions import Suggestions
from polydle.ui.solver.words_left import WordsLeft
from polydle.words.phrases import capitals


class SolverView(ScreenView):
    def __init__(self, screen: SolverScreen) -> None:
        super().__init__("solver")
        self._screen, self._solve, dictionary = screen, screen.solve, screen.solve.dictionary
        self._sheet = SheetView(self.part("sheet"), screen)
        self._headline = View(self.part("headline"))
        self._suggestions = Suggestions(self.part("suggestions"), screen)
        self._words = WordsLeft(self.root, screen)
        self._nudges = Keyed(self.part("told"), lambda text: dom.make("li", text))
        self._keyboard = Keyboard(screen.app.data.settings, dictionary)
        self.fill("keyboard", [self._keyboard.root])
        self.fill("guide", [dom.clone("solver-guide")])
        self.fill("boards", [_boards_option(count) for count in range(1, MAX_BOARDS + 1)])
        self.link("past", Route("past", "", dictionary.id))

    def draw(self) -> None:
        screen, solve, hidden = self._screen, self._solve, self._screen.nudge.hides_words
        self._keyboard.draw()
        self._sheet.draw()
        self._draw_picture()
        self._draw_nudges()
        self._draw_controls()
        is_reading = screen.sources.picture_in_hand is not None
        shows_advice = screen.has_next_guess() and not (hidden or is_reading)
        draw_headline(self._headline, screen, shows_advice)
        self._suggestions.draw(shows_advice and bool(screen.advice.adviser.question.boards))
        theme = screen.app.setting("theme")  # The corrections name its colours.
        if self.changed("words", (screen.deductions, hidden, solve.options, theme)):
            self._draw_deductions(hidden)
        self._words.list.draw()

    def _draw_controls(self) -> None:
        """Show the keyboard and the buttons that have a use now."""
        sheet, history = self._solve.sheet, self._solve.history
        needs_keyboard = self._screen.editing.needs_keyboard()
        is_resting = not (needs_keyboard or sheet.draft[0] or sheet.is_finished())
        self.flag(ROOT, "data-typing", needs_keyboard)
        self.flag(ROOT, "data-resting", is_resting)
        self.show("invitation", is_resting)
        self.show("adding", len(sheet.draft[0]) == sheet.length)
        self.show("all-green", sheet.boards == 1)
        self.flag("all-green", "disabled", sheet.draft[1][0] == sheet.all_green)
        self.show("history", bool(sheet.lines or history.has_other_rows()))
        self.boolean("undo", "aria-disabled", not history.past)
        self.boolean("redo", "aria-disabled", not history.future)

    def _draw_deductions(self, hidden: bool) -> None:
        """Draw what follows from the rows. It stays as it is while a word is typed."""
        screen, solve, sheet = self._screen, self._solve, self._solve.sheet
        self.part("boards").value = str(sheet.boards)
        self.flag(ROOT, "data-empty", not sheet.lines)
        self.show("start", not sheet.lines)
        self.show("prompt", sheet.boards == 1)
        self.show("prompt-for-many", sheet.boards > 1)
        self.show("review", bool(sheet.rows) and screen.has_next_guess() and not hidden)
        for part in ("review", "analyse"):
            self.link(part, solve.route().but(screen="review/solve"))
        past = f" ({number_text(len(solve.past))})" if solve.past else ""
        self.text("past", _("Past answers") + past)
        self.show("corrections", screen.corrections is not None)
        self.fill("fixes", [])
        if screen.corrections:
            self._draw_corrections(screen.corrections, hidden)
        self._draw_ending(screen.wordle_answer())
        self._words.draw(hidden)
        self._keyboard.paint(screen.key_marks())

    def _draw_ending(self, answer: str) -> None:
        solve = self._solve
        self.flag(ROOT, "data-finished", solve.sheet.is_finished())
        self.show("ending", solve.sheet.is_finished())
        self.show("add-past", bool(answer) and answer not in solve.data.past.words())
        word = solve.dictionary.in_sentence(answer)
        self.text("add-past", answer and _("Add {word} to past answers", word=word))
        links = [define_link(answer)] if answer else []
        self.fill("define", links)

    def _draw_corrections(self, corrections: Corrections, hidden: bool) -> None:
        sheet, row, board = self._solve.sheet, corrections.dead_end.row, corrections.dead_end.board
        add = self.part("fixes").append
        self.text("fixes-title", corrections.title)
        if not corrections.is_in_view:
            add(button(_("Check board {board}", board=sheet.numbers[board]), "select", board))
        if corrections.offers_win:
            label = _("{word} was right: mark it solved", word=capitals(sheet.lines[row][0]))
            add(button(label, "toggle-solved", row, board))
        names = colour_names(self._screen.app.setting("theme"))
        for number, fix in enumerate(corrections.fixes):
            choice = button(fix.describe(sheet, names), "mend", number)
            if not hidden:
                count = self._solve.dictionary.count(fix.words)
                choice.append(dom.make("small", ngettext("{count} word", "{count} words", count)))
            add(choice)
        if corrections.offers_removal:
            add(button(_("Remove row {row}, to enter it again", row=row + 1), "remove-row", row))

    def _draw_nudges(self) -> None:
        screen, nudge, nudging = self._screen, self._screen.nudge, self._solve.nudging
        if self.changed("nudging", nudging):
            self.part("nudging").checked = nudging
        self.show("nudge", nudging and screen.has_next_guess())
        self._nudges.show(nudge.lines())
        if nudging:
            self.show("promise", not self._nudges.keys)
            self.show("next", bool(nudge.next_step()))
            self.text("next", nudge.next_step())
            self.show("check", nudge.hides_words and bool(screen.advice.adviser.question.boards))
            self.text("check-text", nudge.check_text())

    def _draw_picture(self) -> None:
        sources = self._screen.sources
        picture = sources.picture()
        self.show("undo-paste", sources.can_undo())
        self.show("reread", bool(sources.offered()))
        self.text("reread", sources.offered())
        self.show("looks-right", sources.awaits_check())
        self.show("picture", picture is not None)
        if self.changed("picture", id(picture)):
            self.fill("enlarge", [] if picture is None else [picture])
        if picture is not None:
            self.boolean("enlarge", "aria-pressed", sources.is_enlarged)
            self.flag(
                "picture", "data-beside", self._solve.sheet.boards == 1 and not sources.is_enlarged
            )


def _boards_option(count: int) -> dom.Element:
    label = ngettext("{count} board", "{count} boards", count)
    return dom.make("option", label, {"value": str(count)})

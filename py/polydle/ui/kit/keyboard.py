"""The on-screen keyboard, whose keys show what each board knows of their letter."""

from polydle.app.key_marks import KeyMarks
from polydle.browser import dom
from polydle.browser.dom import Element
from polydle.i18n import _, pgettext
from polydle.saves.settings import Settings
from polydle.ui.kit.view import ROOT, View
from polydle.words.clues import COLOUR_NAMES, GRAY, GREEN, YELLOW
from polydle.words.dictionary import Dictionary

_LAYOUTS = {
    "qwerty": ("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    "azerty": ("azertyuiop", "qsdfghjklm", "wxcvbn"),
    "qwertz": ("qwertzuiop", "asdfghjkl", "yxcvbnm"),
    "abc": ("abcdefghij", "klmnopqrs", "tuvwxyz"),
}
_PAINT = {GRAY: "var(--spent)", YELLOW: "var(--yellow)", GREEN: "var(--green)"}


class Keyboard(View):
    """The keyboard. Tab skips its keys, since whoever can press Tab has real ones."""

    def __init__(
        self, settings: Settings, dictionary: Dictionary, with_blank: bool = False
    ) -> None:
        super().__init__("keyboard")
        self._settings = settings
        self._alphabet = dictionary.alphabet
        self._own_layout = dictionary.key_rows
        self._letters = [View(_key(letter, dom.make("span", letter))) for letter in self._alphabet]
        # Translators: the key that plays a word. Five letters fit on it.
        self._enter = _key("enter", _("Enter"))
        self._erase = _key("backspace", dom.clone("erase-icon"))
        self._erase.setAttribute("aria-label", _("Backspace"))
        self._blank = dom.clone("blank-key") if with_blank else None
        self._painted: list[object] = [None] * len(self._alphabet)

    def draw(self) -> None:
        """Arrange the keys as the settings have them."""
        if not self.changed("layout", (self._settings.get("layout"), self._settings.get("swap"))):
            return
        layout = list(_LAYOUTS.get(self._settings.get("layout"), ()))
        if set("".join(layout)) != set(self._alphabet):
            layout = self._own_layout
        lines = [
            [self._letters[self._alphabet.index(letter)].root for letter in line] for line in layout
        ]
        if self._blank:
            has_room = len(lines) > 2 and len(lines[-2]) < max(map(len, lines))
            lines[-2 if has_room else -1].append(self._blank)
        swapped = self._settings.is_on("swap")
        left, right = (self._erase, self._enter) if swapped else (self._enter, self._erase)
        lines[-1] = [left] + lines[-1] + [right]
        rows = [dom.make("div") for _keys in lines]
        for row, keys in zip(rows, lines):
            row.append(*keys)
        self.fill(ROOT, rows)

    def paint(self, marks: KeyMarks) -> None:
        style = _style_of(marks)
        reshaped = self.changed("shape", (style, marks.places, marks.columns))
        if reshaped:
            self.attribute(ROOT, "data-marks", style)
            self.style(ROOT, "--mark-columns", str(marks.columns or 1))
            self.style(ROOT, "--mark-lines", str(_lines(marks) if marks.columns else 1))
        for letter, tried in enumerate(marks.tried):
            lit = marks.by_letter.get(letter, []) if tried else None
            if lit != self._painted[letter] or (reshaped and tried):
                self._painted[letter] = lit
                self._paint_key(letter, marks, style)

    def _paint_key(self, letter: int, marks: KeyMarks, style: str) -> None:
        key, lit = self._letters[letter], marks.by_letter.get(letter)
        is_marked = bool(lit) and style in ("map", "split")
        is_only_played = style == "none" and marks.tried[letter]
        if is_only_played:
            # Translators: said of a letter's key by screen readers.
            colour, said = None, ", " + pgettext("letter", "played")
        elif lit and is_marked:
            colour, said = None, _by_board(lit)
            key.style(ROOT, "--marks", (_cells if marks.columns else _wedges)(marks, letter))
        else:
            colour = lit[0][2] if lit else GRAY if marks.tried[letter] else None
            said = ", " + COLOUR_NAMES[colour] if colour else ""
        key.flag(ROOT, "data-marked", is_marked)
        key.flag(ROOT, "data-played", is_only_played)
        key.attribute(ROOT, "data-clue", colour)
        key.attribute(ROOT, "aria-label", self._alphabet[letter] + said)


def _style_of(marks: KeyMarks) -> str:
    """How the keys show these marks: see keyboard.css."""
    if not marks.are_legible:
        return "none"
    if marks.boards <= 1:
        return "plain"
    return "map" if marks.columns and marks.as_map else "split"


def _lines(marks: KeyMarks) -> int:
    return (marks.places + marks.columns - 1) // marks.columns


def _cells(marks: KeyMarks, letter: int) -> str:
    """A CSS background with a cell for each mark, where its board lies."""
    layers = []
    for place, _number, colour in marks.by_letter[letter]:
        line, column = divmod(place, marks.columns)
        x, y = 100 * column / max(1, marks.columns - 1), 100 * line / max(1, _lines(marks) - 1)
        layers.append(f"var(--mark-{colour}) {x:.1f}% {y:.1f}%")
    return ", ".join(layers)


def _wedges(marks: KeyMarks, letter: int) -> str:
    """A CSS background of wedges, clockwise from 9 o'clock. Two boards take a half each."""
    count = marks.places
    colours = [GRAY] * count
    for place, _number, colour in marks.by_letter[letter]:
        colours[place] = colour
    stops = [
        f"{_PAINT[colours[end - 1]]} 0 {360 * end / count:.1f}deg"
        for end in range(1, count + 1)
        if end == count or colours[end] != colours[end - 1]
    ]
    return f"conic-gradient(from {180 if count == 2 else 270}deg, {', '.join(stops)})"


def _by_board(lit: list[tuple[int, int, str]]) -> str:
    said = ""
    for wanted in (GREEN, YELLOW):
        numbers = [str(number) for _place, number, colour in lit if colour == wanted]
        if numbers:
            name, boards = COLOUR_NAMES[wanted], " ".join(numbers)
            # Translators: a key's colour on some boards, such as "green on 1 3".
            said += ", " + _("{colour} on {boards}", colour=name, boards=boards)
    return said


def _key(name: str, face: Element) -> Element:
    key = dom.clone("key")
    key.setAttribute("data-key", name)
    key.setAttribute("data-args", f'["{name}"]')
    key.append(face)
    return key

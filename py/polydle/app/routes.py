"""Every link, parsed and written in one place. docs/reference.md lists them."""

from __future__ import annotations

from typing import Any
from urllib.parse import parse_qsl, quote, unquote

from polydle.game.puzzle import STRAY_PUNCTUATION, Puzzle, parse_boards, parse_mode, parse_when
from polydle.i18n import _
from polydle.saves.settings import CHOICES
from polydle.solver.sheet import MAX_ROWS, Sheet, parse_row, row_text, sheet_of
from polydle.words.catalogue import DEFAULT
from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput, quoted
from polydle.words.hard_mode import HARD, NORMAL, ULTRA, Difficulty

LONGEST = 130_000
"""Enough for the fullest sheet with every separator percent-encoded."""
_LONGEST_QUERY = 2000
_SHEET_DIFFICULTIES = {"0": NORMAL, "1": HARD}
_GAME_DIFFICULTIES = {"0": NORMAL, "1": HARD, "2": ULTRA, "ultra": ULTRA}
_AROUND_A_LINK = ')]"<>|*`'
"""What chat apps and Markdown wrap a link in."""
_UNKNOWN_WORDS = ["?" * length + ":" for length in range(8, 3, -1)]
"""How `polydle read` begins a row that has no word. In a link, it would begin the options."""
_OPENED_ALONE = ("play", "solve", "review/play", "review/solve", "stats", "archive", "transfer")


class Route:
    """A link, `#/SCREEN/PATH?OPTIONS`. An option is None or empty where the link leaves it out."""

    def __init__(
        self,
        screen: str,
        path: str = "",
        dictionary: str | None = None,
        *,
        difficulty: Difficulty | None = None,
        challenge: str | None = None,
        strategy: str | None = None,
        nudge: bool | None = None,
        common_only: bool = False,
        boards: str | None = None,
        numbers: str | None = None,
        answer: str | None = None,
        turn: str | None = None,
        is_shared: bool = False,
        problem: str = "",
    ) -> None:
        self.screen, self.path, self.dictionary = screen, path, dictionary
        self.difficulty, self.challenge = difficulty, challenge
        self.strategy, self.nudge, self.common_only = strategy, nudge, common_only
        self.boards, self.numbers, self.answer = boards, numbers, answer
        self.turn = turn
        """The guess of a review to try again, from 1."""
        self.is_shared = is_shared
        """Whether another app's share sheet has left something for the solver."""
        self.problem = problem
        """A sentence about an option that could not be read."""

    def but(self, **changes: Any) -> Route:
        """A copy with some fields changed."""
        return Route(**dict(self.__dict__, **changes))

    def link(self) -> str:
        """The fragment. Reviews are stored under theirs, so the options keep this order."""
        is_implied = self.screen and self.dictionary == DEFAULT
        options = [
            ("boards", self.boards),
            ("strategy", self.strategy),
            ("hard", self.difficulty),
            ("words", "common" if self.common_only else None),
            ("nudge", None if self.nudge is None else int(self.nudge)),
            ("numbers", self.numbers),
            ("dict", None if is_implied else self.dictionary),
            ("answer", self.answer or None),
            ("turn", self.turn),
            ("c", self.challenge),
        ]
        query = "&".join([f"{name}={value}" for name, value in options if value is not None])
        path = self.path if self.holds_rows() else _encoded(self.path)
        return "#/" + self.screen + ("/" + path if path else "") + ("?" + query if query else "")

    def holds_rows(self) -> bool:
        return bool(self.path) and self.screen in ("solve", "review/solve")

    def puzzle(self, today: str) -> Puzzle:
        """The puzzle in the path. What is left out means today's Classic 4."""
        parts = self.path.split("/", 2) if self.path else []
        mode, boards, when = parts + ["classic", "4", today][len(parts) :]
        dictionary = self.dictionary or DEFAULT
        return Puzzle(parse_mode(mode), parse_boards(boards), parse_when(when), dictionary)

    def sheet(self, dictionary: Dictionary) -> tuple[Sheet, str]:
        """The sheet in the path up to its first damaged row, and what was wrong with that."""
        boards, sheet = self.boards or "1", sheet_of([], dictionary.length)
        try:
            if not _is_number(boards):
                raise BadInput(_("{text} is not a number of boards.", text=quoted(boards)))
            sheet = sheet_of([], dictionary.length, int(boards))
            for text in self.path.split(",", MAX_ROWS + 1) if self.path else []:
                row = parse_row(text, dictionary, needs_word=False)
                sheet = sheet_of(sheet.lines + (row,), dictionary.length)
            if self.numbers is not None:
                numbers = self.numbers.split(",")
                if len(numbers) != sheet.boards or not all(map(_is_number, numbers)):
                    raise BadInput(
                        _("{text} is not a number for each board.", text=quoted(self.numbers))
                    )
                sheet = sheet.with_numbers([int(number) for number in numbers])
        except BadInput as problem:
            return sheet, _("Part of that link could not be read.") + f" {problem}"
        return sheet, ""

    def with_sheet(self, sheet: Sheet) -> Route:
        """The same screen and options, for another sheet."""
        is_renumbered = sheet.numbers != tuple(range(1, sheet.boards + 1))
        return self.but(
            path=",".join([row_text(row) for row in sheet.lines]),
            boards=str(sheet.boards) if sheet.boards > 1 and not sheet.lines else None,
            numbers=",".join(map(str, sheet.numbers)) if is_renumbered else None,
        )


def puzzle_route(puzzle: Puzzle, screen: str = "play", difficulty: Difficulty = NORMAL) -> Route:
    path = f"{puzzle.size}/{puzzle.when}"
    return Route(screen, path, puzzle.dictionary, difficulty=difficulty or None)


def series_route(puzzle: Puzzle, screen: str = "play") -> Route:
    """A puzzle's mode and size with no date, which means today."""
    return Route(screen, puzzle.size, puzzle.dictionary)


def parse_route(fragment: str) -> Route:
    """The route in a fragment, however a chat app has encoded, capitalised or punctuated it."""
    if len(fragment) > LONGEST:
        raise BadInput(_("That link is far too long to be one of ours."))
    address, _mark, query = _decoded(fragment).replace("&amp;", "&").partition("?")
    screen, _mark, path = address.lstrip("#!/").rstrip(STRAY_PUNCTUATION + "/").partition("/")
    screen = screen.lower().replace("analyze", "analyse")
    if screen == "review":
        source, _mark, path = path.partition("/")
        screen = "review/play" if source.lower() == "play" else "review/solve"
    pairs = parse_qsl(query[:_LONGEST_QUERY].lower().replace("?", "&"), keep_blank_values=True)
    options = {name: value.rstrip(STRAY_PUNCTUATION) for name, value in pairs}
    problems = []

    def choice(name: str, meanings: dict[str, Any]) -> Any:
        value = options.get(name)
        if value is not None and value not in meanings:
            problems.append(
                _(
                    "The link's {name} option, {value}, is unknown and was left out.",
                    name=name,
                    value=quoted(value),
                )
            )
        return meanings.get(value or "")

    return Route(
        screen,
        path,
        options.get("dict"),
        difficulty=choice("hard", _GAME_DIFFICULTIES if screen == "play" else _SHEET_DIFFICULTIES),
        challenge=options.get("c"),
        strategy=choice("strategy", {name: name for name in CHOICES["strategy"]}),
        nudge=choice("nudge", {"0": False, "1": True}),
        common_only=bool(choice("words", {"common": True})),
        boards=options.get("boards"),
        numbers=options.get("numbers"),
        answer=options.get("answer"),
        turn=options.get("turn"),
        is_shared="shared" in options,
        problem=" ".join(problems),
    )


def pasted_route(text: str) -> Route | None:
    """The link that a pasted text stands for: a transfer, the first to a sheet, or a lone one.

    A game's link among other lines is left alone, since a share has its grid beside it.
    """
    is_worth_a_look = len(text) <= LONGEST and ("#/" in text or "%23" in text or "#%" in text)
    words = text.split() if is_worth_a_look else []
    code = _decoded("".join(words)).lower().partition("#/transfer/")[2]
    if code:  # Such a link is long, so mail wraps it. Its screen finds where it ends.
        return Route("transfer", code)
    for word in [word for word in words if "#" in word or "%23" in word]:
        address = word if "#/" in word else _decoded(word)  # An encoded mark is part of the link.
        fragment = address.partition("#/")[2].replace("\\", "")
        for unknown in _UNKNOWN_WORDS:
            fragment = fragment.replace(unknown, ":")
        for mark in _AROUND_A_LINK:
            fragment = fragment.partition(mark)[0]
        route = parse_route(fragment)
        if route.holds_rows() or (len(words) == 1 and route.screen in _OPENED_ALONE):
            return route
    return None


def _decoded(text: str) -> str:
    """Undo percent-encoding, which apps apply up to three times. What is not UTF-8 stays."""
    try:
        for _layer in range(3):
            text = unquote(text, errors="strict")
    except ValueError:
        pass
    return text


def _encoded(path: str) -> str:
    """Percent-encode a path, with the marks at which a chat app might end the link."""
    return quote(path).replace(".", "%2E").replace("~", "%7E")


def _is_number(text: str) -> bool:
    return text.encode().isdigit() and len(text) < 5

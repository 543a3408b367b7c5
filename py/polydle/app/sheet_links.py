"""A solver sheet and its options, to and from a link."""

from __future__ import annotations

from polydle.app.links import link_to
from polydle.saves.settings import CHOICES, Settings
from polydle.solver.sheet import MAX_ROWS, Sheet, parse_row, row_text, sheet_of
from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput, quoted
from polydle.words.hard_mode import HARD, NORMAL, Difficulty

_OPTIONS = (  # Each option's name, with its values as a link writes them and as we do.
    ("strategy", dict(zip(CHOICES["strategy"], CHOICES["strategy"]))),
    ("hard", {"1": "on", "0": "off"}),
    ("words", {"common": "common"}),
    ("nudge", {"1": "on", "0": "off"}),
)


def read_sheet(path: str, options: dict[str, str], dictionary: Dictionary) -> tuple[Sheet, str]:
    """The rows up to the first damaged one, and what was wrong with that."""
    boards = options.get("boards", "1")
    sheet = Sheet(dictionary.length, 1, [])
    try:
        if boards not in [str(count) for count in range(1, 100)]:
            raise BadInput(f"{quoted(boards)} is not a number of boards.")
        sheet = sheet_of([], dictionary.length, int(boards))
        for text in path.split(",", MAX_ROWS + 1) if path else []:
            row = parse_row(text, dictionary, needs_word=False)
            sheet = sheet_of(sheet.lines + [row], dictionary.length)
        if "numbers" in options:
            sheet.numbers = _numbers(options["numbers"], sheet.boards)
    except BadInput as problem:
        return sheet, f"Part of that link could not be read. {problem}"
    return sheet, ""


def read_options(options: dict[str, str]) -> tuple[dict[str, str], str]:
    """The settings that a link overrides, and what was wrong with any other."""
    found = {}
    problem = ""
    for name, values in _OPTIONS:
        value = options.get(name)
        if value in values:
            found[name] = values[value or ""]
        elif value is not None:
            problem = f"The link's {name} option, {quoted(value)}, is unknown and was left out."
    return found, problem


def sheet_link(sheet: Sheet, overrides: dict[str, str], dictionary: Dictionary) -> str:
    options = [f"boards={sheet.boards}"] if sheet.boards > 1 and not sheet.lines else []
    for name, values in _OPTIONS:
        options += [f"{name}={text}" for text in values if values[text] == overrides.get(name)]
    if sheet.numbers != list(range(1, sheet.boards + 1)):
        options.append("numbers=" + ",".join([str(number) for number in sheet.numbers]))
    rows = ",".join(row_text(row) for row in sheet.lines)
    return link_to(f"solve/{rows}".rstrip("/"), dictionary.id, options)


def _numbers(text: str, boards: int) -> list[int]:
    numbers = text.split(",")
    if len(numbers) != boards or not all(n.encode().isdigit() and len(n) < 5 for n in numbers):
        raise BadInput(f"{quoted(text)} is not a number for each board.")
    return [int(number) for number in numbers]


def solver_difficulty(overrides: dict[str, str], settings: Settings) -> Difficulty:
    """The difficulty that a sheet's link asks for, or else the one in the settings."""
    if "hard" in overrides:
        return HARD if overrides["hard"] == "on" else NORMAL
    return settings.solver_difficulty()

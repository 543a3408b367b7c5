"""A solver sheet and its options, to and from a link."""

from __future__ import annotations

from polydle.app.settings import CHOICES
from polydle.solver.sheet import MAX_ROWS, Sheet, parse_row, row_text, sheet_of
from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput, quoted

_HARD = {"1": "on", "0": "off"}


def read_sheet(path: str, options: dict[str, str], dictionary: Dictionary) -> tuple[Sheet, str]:
    """The rows up to the first damaged one, and what was wrong with that."""
    boards = options.get("boards", "1")
    sheet = Sheet(dictionary.length, 1, [])
    try:
        if boards not in [str(count) for count in range(1, 100)]:
            raise BadInput(f"{quoted(boards)} is not a number of boards.")
        sheet = sheet_of([], dictionary.length, int(boards))
        for text in path.split(",", MAX_ROWS + 1) if path else []:
            sheet = sheet_of(sheet.rows + [parse_row(text, dictionary)], dictionary.length)
    except BadInput as problem:
        return sheet, f"Part of that link could not be read. {problem}"
    return sheet, ""


def read_options(options: dict[str, str]) -> tuple[dict[str, str], str]:
    """The settings that a link overrides, and what was wrong with any other."""
    found = {}
    problem = ""
    for name, value in options.items():
        if name == "strategy" and value in CHOICES[name]:
            found[name] = value
        elif name == "hard" and value in _HARD:
            found[name] = _HARD[value]
        elif name in ("strategy", "hard"):
            problem = f"The link's {name} option, {quoted(value)}, is unknown and was left out."
    return found, problem


def sheet_link(sheet: Sheet, overrides: dict[str, str]) -> str:
    options = []
    if sheet.boards > 1 and not sheet.rows:
        options.append(f"boards={sheet.boards}")
    if "strategy" in overrides:
        options.append("strategy=" + overrides["strategy"])
    if "hard" in overrides:
        options.append("hard=" + ("1" if overrides["hard"] == "on" else "0"))
    rows = ",".join(row_text(row) for row in sheet.rows)
    return f"#/solve/{rows}".rstrip("/") + ("?" + "&".join(options) if options else "")

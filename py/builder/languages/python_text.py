"""Finds the messages that are marked in Python.

Babel's own reader drops a message that is inside another's arguments, as in
`_("{list}.", list=all_of([_("A")]))`, and says nothing of a call that it cannot read.
"""

import ast
from collections.abc import Iterator
from dataclasses import dataclass

NOTE = "Translators:"
FUNCTIONS = {
    "_": ("one",),
    "N_": ("one",),
    "pgettext": ("context", "one"),
    "ngettext": ("one", "many"),
    "npgettext": ("context", "one", "many"),
}
"""The marking functions of `polydle.i18n`, and the texts that each takes first."""


@dataclass(frozen=True)
class Found:
    """One use of a message. `many` is its English plural, if it has one."""

    line: int
    one: str
    many: str | None = None
    context: str | None = None
    notes: tuple[str, ...] = ()


def python_messages(source: str) -> Iterator[Found]:
    lines = source.splitlines()
    for function, call in marking_calls(ast.parse(source)):
        texts = literal_texts(function, call)
        if texts:
            notes = _note_above(lines, call.args[0].lineno) or _note_above(lines, call.lineno)
            yield Found(call.lineno, texts["one"], texts.get("many"), texts.get("context"), notes)


def marking_calls(tree: ast.AST) -> list[tuple[str, ast.Call]]:
    """Each call of a marking function, with the function's name, from the top of the file down."""
    calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
    calls.sort(key=lambda call: (call.lineno, call.col_offset))
    named = [(ast.unparse(call.func).removeprefix("i18n."), call) for call in calls]
    return [(name, call) for name, call in named if name in FUNCTIONS]


def literal_texts(function: str, call: ast.Call) -> dict[str, str]:
    """A call's texts by their roles, or none unless each of them is a plain string."""
    roles = FUNCTIONS[function]
    texts = {
        role: argument.value
        for role, argument in zip(roles, call.args, strict=False)
        if isinstance(argument, ast.Constant) and isinstance(argument.value, str)
    }
    return texts if len(texts) == len(roles) else {}


def _note_above(lines: list[str], number: int) -> tuple[str, ...]:
    """The note for translators in the comment that ends just above a line, if there is one."""
    comment: list[str] = []
    for line in reversed(lines[: number - 1]):
        if not line.lstrip().startswith("#"):
            break
        comment.insert(0, line.lstrip().removeprefix("#").strip())
        if comment[0].startswith(NOTE):
            return (" ".join(comment).removeprefix(NOTE).strip(),)
    return ()

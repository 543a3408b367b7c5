"""What can be wrong with a message in Python: it is unmarked, or cannot be found or filled in."""

import ast
import builtins
import re
from collections.abc import Iterator

from builder.languages.checks import placeholders
from builder.languages.python_text import literal_texts, marking_calls

EXCUSE = "# Not translated"
"""Starts a comment, on a sentence's line or the one above, that says why no player reads it."""
_SENTENCE = re.compile(r"([A-Z][a-z']*,? (\S+ )*[a-z]{2}|\{\}\W* [a-z]+ [a-z]{2})")


def marking_problems(source: str) -> Iterator[str]:
    """Each problem, as a line that starts with the number of its line in the source."""
    for function, call in marking_calls(ast.parse(source)):
        if problem := _problem(function, call):
            yield f"{call.lineno}: {problem}"


def _problem(function: str, call: ast.Call) -> str:
    texts = literal_texts(function, call)
    if not texts:
        is_constant = isinstance(call.args[0], ast.Name | ast.Attribute | ast.Subscript | ast.Call)
        return "" if function == "_" and is_constant else "a message must be a plain string"
    try:
        used = placeholders(texts["one"]) | placeholders(texts.get("many", ""))
    except ValueError:
        return "a message cannot have a lone brace"
    if not all(name.isidentifier() for name in used):
        return "a placeholder must have a name and no format"
    given = {keyword.arg for keyword in call.keywords} | ({"count"} if "many" in texts else set())
    if function != "N_" and None not in given and used - given:
        return f"nothing fills the placeholder {{{min(used - given)}}}"
    return ""


def unmarked_sentences(source: str) -> Iterator[str]:
    """Each string that reads like a player's sentence and is not marked, after its line's number.

    It finds only what starts with a capital and has several words. The made-up language of
    tests/pseudo.py finds the rest.
    """
    tree, lines = ast.parse(source), source.splitlines()
    excused = {id(text) for _function, call in marking_calls(tree) for text in call.args[:3]}
    for node in ast.walk(tree):
        if _is_for_programmers(node):
            excused.update(map(id, ast.walk(node)))
        elif isinstance(node, ast.expr) and id(node) not in excused and (text := _sentence(node)):
            excused.update(map(id, ast.walk(node)))
            if EXCUSE not in "".join(lines[max(node.lineno - 2, 0) : node.lineno]):
                yield f"{node.lineno}: not marked for translation: {text!r}"


def _is_for_programmers(node: ast.AST) -> bool:
    """Whether it is a docstring, an assertion, or the raising of one of Python's own errors."""
    if isinstance(node, ast.Raise) and isinstance(node.exc, ast.Call):
        return hasattr(builtins, ast.unparse(node.exc.func))
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return is_docstring or isinstance(node, ast.Assert)


def _sentence(node: ast.AST) -> str:
    """The text of a string or an f-string, if it reads like a sentence."""
    parts = node.values if isinstance(node, ast.JoinedStr) else [node]
    texts = [part.value if isinstance(part, ast.Constant) else "{}" for part in parts]
    text = "".join(one for one in texts if isinstance(one, str))
    return text if _SENTENCE.match(text) else ""

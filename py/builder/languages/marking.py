"""What can be wrong with a marked message in Python: it cannot be extracted, or filled in."""

import ast
from collections.abc import Iterator

from builder.languages.checks import placeholders
from builder.languages.python_text import literal_texts, marking_calls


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

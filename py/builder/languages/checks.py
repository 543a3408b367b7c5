"""What can be wrong with a catalogue: a missing, fuzzy or stale message, or one that is unsafe."""

from collections.abc import Iterator
from string import Formatter

from babel.messages import Catalog, Message

from builder.languages.catalogues import messages, plural_forms, texts
from builder.languages.markup_text import TAG


def catalogue_problems(catalog: Catalog, template: Catalog) -> Iterator[str]:
    """Each problem, as a line that starts with the number of its line in the file, if any."""
    for wanted in messages(template):
        message = catalog.get(wanted.id, wanted.context)
        if message is None:
            yield f" missing: {_named(wanted)}"
        elif texts(message.id) != texts(wanted.id):
            yield f"{message.lineno}: stale, as its plural has changed: {_named(message)}"
        elif problem := message_problem(message, catalog):
            yield f"{message.lineno}: {problem}: {_named(message)}"
    for message in messages(catalog):
        if template.get(message.id, message.context) is None:
            yield f"{message.lineno}: stale, as no source has it: {_named(message)}"


def message_problem(message: Message, catalog: Catalog) -> str:
    """Why a translation cannot be used, or nothing if it can."""
    english, forms = texts(message.id), texts(message.string)
    if not all(form.strip() for form in forms):
        return "not translated"
    if message.fuzzy:
        return "fuzzy"
    if len(forms) != (catalog.num_plurals if message.pluralizable else 1):
        return "has the wrong number of plural forms"
    for number, form in enumerate(forms):
        needed = allowed = placeholders(english[-1])
        if message.pluralizable:
            allowed = allowed | placeholders(english[0]) | {"count"}
            needed = _needed_in_form(number, english, catalog)
        if problem := _placeholder_problem(form, needed, allowed) or _tag_problem(form, english[0]):
            return problem
    return ""


def placeholders(text: str) -> set[str]:
    """The placeholders as they are written, less their braces. A lone brace is a `ValueError`."""
    return {
        name + (f"!{conversion}" if conversion else "") + (f":{format}" if format else "")
        for _text, name, format, conversion in Formatter().parse(text)
        if name is not None
    }


def _needed_in_form(form: int, english: list[str], catalog: Catalog) -> set[str]:
    """A form that is for 1 alone may spell its number out."""
    one, many = map(placeholders, english)
    forms = plural_forms(catalog)
    if form != forms[1]:
        return many
    return (one & many) - {"count"} if forms.count(form) == 1 else one & many


def _placeholder_problem(form: str, needed: set[str], allowed: set[str]) -> str:
    try:
        used = placeholders(form)
    except ValueError:
        return "has a lone brace"
    if used - allowed:
        return f"has the unknown placeholder {{{min(used - allowed)}}}"
    return f"lacks the placeholder {{{min(needed - used)}}}" if needed - used else ""


def _tag_problem(form: str, english: str) -> str:
    if sorted(TAG.findall(form)) != sorted(TAG.findall(english)):
        return "does not have the same tags as the English"
    return "" if _parents(form) == _parents(english) else "nests its tags unlike the English"


def _parents(text: str) -> dict[str, list[str]] | None:
    """The tags that each tag is within, or None if they do not close in order."""
    around: list[str] = []
    parents = {}
    for closes, name, stands_alone in TAG.findall(text):
        if not closes:
            parents[name] = around.copy()
            around += [] if stands_alone else [name]
        elif not around or around.pop() != name:
            return None
    return parents


def _named(message: Message) -> str:
    return repr(texts(message.id)[0]) + (f" ({message.context})" if message.context else "")

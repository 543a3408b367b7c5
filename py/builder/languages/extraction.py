"""Every message of the interface, gathered from the sources into a template for catalogues."""

import json
from collections.abc import Iterator

from babel.messages import Catalog

from builder.files import ROOT, read_files
from builder.languages.markup_text import Translate, markup_messages
from builder.languages.python_text import Found, python_messages
from builder.programs import BuildError

MANIFEST = "static/manifest.json"


def python_sources() -> dict[str, str]:
    """The Python that a player's text can come from, by its path."""
    files = read_files(ROOT, "py/main.py", "py/worker.py", "py/polydle/**/*.py")
    left_out = ("py/polydle/cli/", "py/polydle/i18n.py")
    return {name: text.decode() for name, text in files.items() if not name.startswith(left_out)}


def template() -> Catalog:
    """The messages, file by file, so that those of one screen are together."""
    catalog = Catalog(project="Polydle")
    for path, found in _all_found():
        id = found.one if found.many is None else (found.one, found.many)
        known = catalog.get(found.one, found.context)
        if known is not None and known.id != id:
            raise BuildError(
                f"{path}:{found.line}: {found.one!r} has another plural, or none, in "
                f"{known.locations[0][0]}. Make them alike, or give one a context."
            )
        catalog.add(id, None, [(path, found.line)], (), found.notes, context=found.context)
    return catalog


def translated_manifest(manifest: bytes, translate: Translate) -> bytes:
    fields = json.loads(manifest)
    note = ("Shown where the installed app is listed.",)
    fields["description"] = translate(Found(1, fields["description"], notes=note))
    for shortcut in fields["shortcuts"]:
        shortcut["name"] = translate(Found(1, shortcut["name"], notes=note))
    return json.dumps(fields).encode()


def _all_found() -> Iterator[tuple[str, Found]]:
    for path, markup in read_files(ROOT, "index.html", "static/markup/**/*.html").items():
        try:
            yield from ((path, found) for found in markup_messages(markup.decode()))
        except ValueError as error:
            raise BuildError(f"{path}, {error}") from error
    yield from ((MANIFEST, found) for found in _manifest_messages())
    for path, source in python_sources().items():
        yield from ((path, found) for found in python_messages(source))


def _manifest_messages() -> list[Found]:
    found: list[Found] = []

    def note(message: Found) -> str:
        found.append(message)
        return message.one

    translated_manifest((ROOT / MANIFEST).read_bytes(), note)
    return found

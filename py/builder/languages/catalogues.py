"""The catalogues in static/languages: one `.po` file for each language but English."""

import gettext
import re
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, read_po, write_po

from builder.files import STATIC
from builder.programs import BuildError

FOLDER = STATIC / "languages"
COUNTS = range(200)
"""The counts whose plural forms are listed. A larger one is as 100 plus its last two digits."""

_ID = re.compile(r"[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2})?")
_TWO_FORMS = ("(n != 1)", "(n > 1)")
_HEADER = """\
# Polydle's interface in {name}. docs/translating.md says how to change this file.
# It is under the same licence as Polydle."""


def read_catalogues() -> dict[str, Catalog]:
    """Each language's catalogue, by the language's id, which is the name of its file."""
    return {path.stem: read_catalogue(path) for path in sorted(FOLDER.glob("*.po"))}


def read_catalogue(path: Path) -> Catalog:
    locale = locale_of(path.stem)
    try:
        with path.open("rb") as file:
            catalog = read_po(file, locale, abort_invalid=True)
        plural_forms(catalog)
    except (PoFileError, ValueError) as error:
        raise BuildError(f"{path.name} cannot be read: {error}") from error
    return catalog


def update_catalogue(id: str, template: Catalog) -> Path:
    """Creates a language's file, or brings it up to date with the template.

    A message whose English has changed a little keeps its translation, marked as fuzzy.
    """
    path = FOLDER / f"{id}.po"
    catalog = read_catalogue(path) if path.exists() else _new_catalogue(id)
    catalog.update(template, update_creation_date=False)
    FOLDER.mkdir(exist_ok=True)
    with path.open("wb") as file:
        # Line numbers would change the file with nearly every commit.
        write_po(file, catalog, width=100, ignore_obsolete=True, include_lineno=False)
    return path


def locale_of(id: str) -> Locale:
    try:
        if _ID.fullmatch(id) and id != "en":
            return Locale.parse(id, sep="-")
    except (UnknownLocaleError, ValueError):
        pass
    raise BuildError(f"{id} is not a language to translate into. Use a code such as de or pt-PT.")


def own_name(id: str) -> str:
    """What a language's speakers call it, such as "Español"."""
    name = locale_of(id).get_display_name() or id
    return name[0].upper() + name[1:]


def plural_forms(catalog: Catalog) -> list[int]:
    """The form that each of `COUNTS` takes, by the rule in the catalogue's header."""
    return _forms_by(catalog.plural_expr)


def texts(value: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """A message's English or its translation, as a list of its forms."""
    return [value or ""] if value is None or isinstance(value, str) else list(value)


def messages(catalog: Catalog) -> list[Message]:
    """A catalogue's messages, without its header."""
    return [message for message in catalog if message.id]


def _forms_by(rule: str) -> list[int]:
    return list(map(gettext.c2py(rule), COUNTS))


def _new_catalogue(id: str) -> Catalog:
    locale = locale_of(id)
    catalog = Catalog(
        locale,
        header_comment=_HEADER.format(name=locale.english_name),
        project="Polydle",
        version="1",
        fuzzy=False,
    )
    # Some languages have a third form for whole millions alone, which no count here reaches.
    singulars = [form == 0 for form in plural_forms(catalog)]
    for rule in _TWO_FORMS if len(set(plural_forms(catalog))) == 2 else ():
        if singulars == [form == 0 for form in _forms_by(rule)]:
            catalog.mime_headers = [("Plural-Forms", f"nplurals=2; plural={rule};")]
    return catalog

"""A catalogue as the page fetches it: one JSON file of messages and translated markup."""

import json

from babel.messages import Catalog

from builder.languages.catalogues import messages, plural_forms, texts
from builder.languages.checks import message_problem
from builder.languages.python_text import Found
from polydle.i18n import CONTEXT_END


class Translation:
    """The usable messages of a catalogue. Any other stays in English, and fails `lint`."""

    def __init__(self, id: str, catalog: Catalog) -> None:
        self.id = id
        self._plural_forms = plural_forms(catalog)
        self._forms = {
            _key(texts(message.id)[0], message.context): texts(message.string)
            for message in messages(catalog)
            if not message_problem(message, catalog)
        }

    def translate(self, found: Found) -> str:
        return self._forms.get(_key(found.one, found.context), [found.one])[0]

    def compiled(self, template: Catalog, **parts: str) -> bytes:
        """What boot.js and browser/language.py read. Of the messages, it has only Python's."""
        in_python = [
            _key(texts(message.id)[0], message.context)
            for message in messages(template)
            if any(path.endswith(".py") for path, _line in message.locations)
        ]
        fields = {
            "id": self.id,
            "plurals": "".join(map(str, self._plural_forms)),
            "messages": [(key, self._forms[key]) for key in in_python if key in self._forms],
        }
        return json.dumps(fields | parts, ensure_ascii=False, separators=(",", ":")).encode()


def _key(english: str, context: str | None) -> str:
    return english if context is None else context + CONTEXT_END + english

"""A made-up language for tests: English with every letter accented, and 40% longer.

Text that is still plain English on its screens has escaped translation. It goes by the id of Greek,
so that what `Intl` writes for it, such as dates, cannot be taken for English either.
"""

import math
import re
import string

from babel.messages import Catalog

from builder.languages.catalogues import messages, texts
from builder.languages.extraction import template

ID = "el"
_ACCENTED = str.maketrans(
    string.ascii_letters, "áƀçďéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇĎÉḞĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ"
)
_WORD_OR_MARK = re.compile(r"\{\w+\}|</?\w+/?>|([A-Za-z]+)")


def pseudo(text):
    """The text in the made-up language. Its placeholders and tags stay as they are."""
    return _WORD_OR_MARK.sub(lambda found: _stretched(found[1]) if found[1] else found[0], text)


def _stretched(word):
    """The word with letters repeated, enough to make it and the space after it 40% longer."""
    extra = math.floor(0.4 * (len(word) + 1) + 0.5)
    return (word + word[-extra:].lower()).translate(_ACCENTED)


def pseudo_catalogue():
    catalog = Catalog(ID)
    for message in messages(template()):
        forms = tuple(map(pseudo, texts(message.id)))
        catalog.add(
            message.id, forms if message.pluralizable else forms[0], context=message.context
        )
    return catalog

"""Each language's files in the site: its catalogue, which holds its markup, and its manifest."""

import json
import re
from typing import Any

from babel.messages import Catalog

from builder.assets import Assets, late_markup, manifest
from builder.languages.compiling import Translation
from builder.languages.extraction import template, translated_manifest
from builder.languages.markup_text import translated_markup
from builder.minify import minify_html
from builder.page import source_page

_BODY = re.compile(r"<body>(.*)</body>", re.DOTALL)
_ADDRESSES = {"start_url", "scope", "action", "url", "src"}
"""The fields of a manifest that are relative to its own address."""


def add_translations(assets: Assets, catalogues: dict[str, Catalog]) -> None:
    if not catalogues:
        return
    wanted = template()
    page = _BODY.findall(minify_html(source_page()))[0]
    for id, catalog in catalogues.items():
        translation = Translation(id, catalog)
        assets.translations.append(translation)
        assets.add_optional({f"manifest-{id}.json": _manifest(assets, translation)})
        compiled = translation.compiled(
            wanted,
            page=translated_markup(page, translation.translate),
            late=translated_markup(late_markup(assets), translation.translate),
            manifest=assets.urls[f"manifest-{id}.json"],
        )
        assets.add_optional({f"language-{id}.json": compiled})


def _manifest(assets: Assets, translation: Translation) -> bytes:
    """The manifest in a language. It is one folder down from the English, and is the same app."""

    def moved(fields: dict[str, Any]) -> dict[str, Any]:
        if "files" in fields:  # These are the names of a share's fields, and not addresses.
            return fields
        return fields | {name: "../" + fields[name] for name in _ADDRESSES & fields.keys()}

    translated = translated_manifest(manifest(assets), translation.translate)
    return json.dumps(json.loads(translated, object_hook=moved) | {"lang": translation.id}).encode()

"""The build's description of this release, written into the page by builder/page.py."""

import json
from typing import Any

import js

RELEASE: dict[str, Any] = json.loads(js.document.getElementById("release").textContent)


def address(name: str) -> str:
    """The absolute URL of a file of the site."""
    return str(js.URL.new(name, js.document.baseURI).href)

"""The build's description of this release, written into the page by builder/page.py."""

import json
from typing import Any

import js
from pyscript import document

RELEASE: dict[str, Any] = json.loads(document.getElementById("release").textContent)
START = js.window.polydleStart
"""What boot.js chose and fetched for this visit: see the end of its `start`."""


def address(name: str) -> str:
    """The absolute URL of a file of the site."""
    return str(js.URL.new(name, document.baseURI).href)

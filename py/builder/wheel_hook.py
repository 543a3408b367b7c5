"""Hatchling's build hook: puts the built site into the wheel."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = tempfile.TemporaryDirectory()
        if version == "editable":
            # An editable install reads the word lists, and serves dist/, from the checkout.
            return
        sys.path.insert(0, str(Path(self.root, "py")))
        from builder.site import build_site

        build_site(Path(self._scratch.name))
        build_data["force_include"][self._scratch.name] = "polydle/site"
        build_data["force_include"]["wordlists"] = "polydle/words/data"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()

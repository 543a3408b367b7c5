"""The built site that comes with the package."""

from pathlib import Path

from polydle.words.errors import BadInput

_INSTALLED = Path(__file__).parents[1] / "site"
_IN_CHECKOUT = Path(__file__).parents[3] / "dist"


def built_site(folder: Path | None = None) -> Path:
    """The folder of the built site: the one given, else the wheel's, else the checkout's."""
    folder = folder or (_INSTALLED if _INSTALLED.is_dir() else _IN_CHECKOUT)
    if not (folder / "sw.js").is_file():
        raise BadInput(f"There is no built site in {folder}. Run `python3 build.py` first.")
    return folder

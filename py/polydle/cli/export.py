"""`polydle export`: the site as files for any static host."""

import argparse
import shutil
from pathlib import Path

from polydle.cli.site import built_site
from polydle.words.errors import BadInput

HELP = "copy the site into a folder, ready for any static host"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", type=Path, metavar="DIR", help="created if need be; an earlier export is updated"
    )


def run(args: argparse.Namespace) -> int:
    site, folder = built_site(), args.folder
    try:
        _check_target(site, folder)
        shutil.copytree(
            site,
            folder,
            ignore=shutil.ignore_patterns("__pycache__"),  # pip compiles the worker's script
            copy_function=shutil.copyfile,
            dirs_exist_ok=True,
        )
    except OSError as error:
        raise BadInput(
            f"Cannot write to {folder}: {error.strerror or 'copying failed'}."
        ) from error
    print(f"Exported the site to {folder}")
    return 0


def _check_target(site: Path, folder: Path) -> None:
    """Refuses a folder in which the export would overwrite anything but an earlier export."""
    if folder.resolve().is_relative_to(site.resolve()):
        raise BadInput(f"{folder} is where the site is copied from. Choose another folder.")
    earlier_export = any(folder.glob("vendor/pyscript.*"))
    taken = [path.name for path in sorted(site.iterdir()) if (folder / path.name).exists()]
    if taken and not earlier_export:
        raise BadInput(f"{folder} already has its own {taken[0]}. Choose an empty folder.")

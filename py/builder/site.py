"""The whole site: assets, the page that names them and the service worker that caches them."""

import shutil
from collections.abc import Iterable
from pathlib import Path

from babel.messages import Catalog

from builder.assets import Assets, gather_assets, manifest
from builder.files import Files, digest, write_files
from builder.languages.catalogues import read_catalogues
from builder.licences import licences
from builder.page import boot_urls, render_page
from builder.programs import BuildError
from builder.scripts import script
from builder.sizes import Sizes, check_sizes
from builder.translations import add_translations


def build_site(folder: Path, catalogues: dict[str, Catalog] | None = None) -> Sizes:
    """Write the site to a folder, in place of any earlier build.

    Its languages are those of static/languages, unless `catalogues` gives others.
    """
    if folder.exists() and not _replaceable(folder):
        raise BuildError(f"{folder} holds something other than a built site. Choose another.")
    assets = gather_assets()
    add_translations(assets, read_catalogues() if catalogues is None else catalogues)
    site = assemble(assets)
    everyones = {url: content for url, content in site.items() if url not in assets.optional}
    sizes = check_sizes(everyones, ["index.html", *boot_urls(assets)])
    shutil.rmtree(folder, ignore_errors=True)
    write_files(folder, site)
    return sizes


def assemble(assets: Assets) -> Files:
    """Every file of the site: the assets, and those that must have fixed names."""
    fixed_names = {"manifest.json": manifest(assets), "licences.txt": licences()}
    release = digest(fixed_names | {"index.html": render_page(assets, release="")})
    page = {"index.html": render_page(assets, release)}
    files = assets.files | fixed_names
    return files | page | {"sw.js": _service_worker(files, assets, release)}


def _service_worker(files: Files, assets: Assets, release: str) -> bytes:
    """sw.js, with this release's list of the files to cache."""

    def sizes(urls: Iterable[str]) -> dict[str, int]:
        return {url: len(files[url]) for url in sorted(urls)}

    runtime = assets.runtime("pyodide").keys()
    contents = {
        "id": release,
        "small": sizes(files.keys() - runtime - assets.optional),
        "runtime": sizes(runtime),
        "optional": sizes(assets.optional),
    }
    return script("sw.js", RELEASE=contents).encode()


def _replaceable(folder: Path) -> bool:
    """Whether a folder is safe to delete: it is empty, or holds an earlier build."""
    if not folder.is_dir():
        return False
    return not any(folder.iterdir()) or any(folder.glob("vendor/pyscript.*"))

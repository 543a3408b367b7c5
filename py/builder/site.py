"""The whole site: assets, the page that names them and the service worker that caches them."""

import shutil
from pathlib import Path

from builder.assets import Assets, gather_assets, manifest
from builder.dictionaries import dictionary_assets
from builder.files import Files, digest, write_files
from builder.licences import licences
from builder.page import boot_urls, render_page
from builder.programs import BuildError
from builder.scripts import script
from builder.sizes import Sizes, check_sizes


def build_site(folder: Path) -> Sizes:
    """Write the site to a folder, in place of any earlier build."""
    if folder.exists() and not _replaceable(folder):
        raise BuildError(f"{folder} holds something other than a built site. Choose another.")
    assets = gather_assets()
    site = assemble(assets)
    sizes = check_sizes(site, ["index.html", *boot_urls(assets)])
    shutil.rmtree(folder, ignore_errors=True)
    # Only those who choose a dictionary fetch it, so these are neither precached nor counted.
    write_files(folder, site | dictionary_assets().files)
    return sizes


def assemble(assets: Assets) -> Files:
    fixed_names = {"manifest.json": manifest(assets), "licences.txt": licences()}
    release = digest(fixed_names | {"index.html": render_page(assets, release="")})
    page = {"index.html": render_page(assets, release)}
    files = assets.files | fixed_names
    return files | page | {"sw.js": _service_worker(files, assets.runtime("pyodide"), release)}


def _service_worker(files: Files, runtime: Files, release: str) -> bytes:
    contents = {
        "id": release,
        "small": {url: len(content) for url, content in files.items() if url not in runtime},
        "runtime": {url: len(content) for url, content in runtime.items()},
    }
    return script("sw.js", RELEASE=contents).encode()


def _replaceable(folder: Path) -> bool:
    if not folder.is_dir():
        return False
    return not any(folder.iterdir()) or any(folder.glob("vendor/pyscript.*"))

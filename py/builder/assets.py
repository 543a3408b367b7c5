"""Every file that the page refers to, under a name that changes whenever its content does.

An address therefore means the same bytes in every release: files of two releases cannot mix,
and an update downloads only what changed.
"""

import json
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from builder import runtimes
from builder.bundles import bundle
from builder.files import SOURCE, STATIC, Files, digest, read_files, within
from builder.icons import PAPER, icon_files
from builder.languages.compiling import Translation
from builder.libraries import detector_bundle, qr_bundle
from builder.minify import minify_css
from builder.openings import opening_files
from builder.scripts import script
from builder.sources import packed_dictionary, page_files, split_page_files, worker_files
from polydle.words.catalogue import DEFAULT, IDS


@dataclass
class Assets:
    files: Files = field(default_factory=dict)
    urls: dict[str, str] = field(default_factory=dict)
    """The address of each file, by its plain name."""
    optional: set[str] = field(default_factory=set)
    """The addresses that are fetched only by those who ask for them."""
    translations: list[Translation] = field(default_factory=list)

    def add(self, files: Files) -> None:
        for name, content in files.items():
            path = PurePosixPath(name)
            self.urls[name] = f"app/{path.stem}.{digest({name: content})}{path.suffix}"
            self.files[self.urls[name]] = content

    def add_optional(self, files: Files) -> None:
        self.add(files)
        self.optional.update(self.urls[name] for name in files)

    def add_runtime(self, runtime: str, files: Files) -> None:
        """Adds a runtime's files. They name each other, so the hash goes on their folder."""
        folder = f"vendor/{runtime}.{digest(files)}"
        self.urls |= {name: f"{folder}/{name}" for name in files}
        self.files |= within(folder, files)

    def runtime(self, runtime: str) -> Files:
        """One runtime's files, by address."""
        prefix = f"vendor/{runtime}."
        return {url: content for url, content in self.files.items() if url.startswith(prefix)}


def gather_assets() -> Assets:
    assets = Assets()
    assets.add_runtime("pyscript", runtimes.pyscript())
    assets.add_runtime("micropython", runtimes.micropython())
    sheets = read_files(STATIC / "css", "**/*.css")
    assets.add({"style.css": minify_css(sheets, "style.css").encode()})
    assets.add({"late.css": minify_css(sheets, "late/style.css").encode()})
    first, later = split_page_files(page_files())
    later["late.html"] = late_markup(assets).encode()
    assets.add({"page.bin": bundle(first | opening_files()), "later.bin": bundle(later)})
    assets.add(icon_files())
    add_worker(assets)
    for id in [id for id in IDS if id != DEFAULT]:
        assets.add_optional({f"{id}.bin": bundle(packed_dictionary(id))})
    return assets


def late_markup(assets: Assets) -> str:
    """The templates that come with the late bundle, and the link to their styles."""
    templates = b"".join(read_files(STATIC / "markup/late", "*.html").values()).decode()
    return f'<link id="late-styles" rel="stylesheet" href="{assets.urls["late.css"]}">{templates}'


def add_worker(assets: Assets) -> None:
    assets.add_runtime("pyodide", runtimes.pyodide())
    assets.add({"search.bin": bundle(worker_files())})
    # PyScript reads this as text. Many hosts refuse to serve a .py file, or try to run it.
    assets.add({"worker.txt": (SOURCE / "worker.py").read_bytes()})
    loaded = ("pyodide.js", "pyodide.asm.js", "stdlib.bin", "numpy.bin", "search.bin")
    urls = {name: assets.urls[name] for name in loaded}
    assets.add({"loader.js": script("bundle.js", "loader.js", FILES=urls).encode()})
    assets.add_optional(detector_bundle() | qr_bundle())


def manifest(assets: Assets) -> bytes:
    icons = [
        {"src": assets.urls[f"icon-{size}.png"], "sizes": f"{size}x{size}", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    fixed = json.loads((STATIC / "manifest.json").read_bytes())
    drawn = {"icons": icons, "background_color": PAPER, "theme_color": PAPER}
    return json.dumps(fixed | drawn, indent=2).encode()

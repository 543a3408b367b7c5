"""index.html as it is served: the source page with its head and templates filled in."""

import base64
import hashlib
import html
import json
import os
import re
import tomllib

from builder.assets import Assets
from builder.files import ROOT, STATIC, read_files
from builder.icons import PAPER
from builder.languages.catalogues import own_name
from builder.languages.markup_text import translated_markup
from builder.minify import minify_html
from builder.programs import BuildError
from builder.scripts import script
from polydle.words.catalogue import DEFAULT, IDS

POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' 'sha256-{boot}'; "
    "worker-src 'self' blob:; connect-src 'self'; img-src 'self' blob:; style-src 'self'; "
    "manifest-src 'self'; base-uri 'none'; form-action 'none'"
)
UNBUILT_NOTE = re.compile(r'<p\s[^>]*id="unbuilt".*?</p>', re.DOTALL)
EVERY_LANGUAGE = " data-every-language"


def source_page() -> str:
    """index.html with its templates."""
    templates = b"".join(read_files(STATIC / "markup", "*.html").values()).decode()
    page = UNBUILT_NOTE.sub("", (ROOT / "index.html").read_text(encoding="utf-8"))
    return _fill(page, "markup", templates)


def render_page(assets: Assets, release: str) -> bytes:
    page = _in_every_language(minify_html(source_page()), assets)
    # These come after minifying, which would alter the script whose hash is in the policy.
    page = _fill(page, "head", _head(assets, _release(assets, release)))
    return _fill(page, "python", _python(assets)).encode()


def boot_urls(assets: Assets) -> list[str]:
    """What the page must fetch before it can take input."""
    return [assets.urls["page.bin"], *_linked_urls(assets)]


def _in_every_language(page: str, assets: Assets) -> str:
    """Repeats in each language the few paragraphs that are read when no catalogue can come."""

    def repeated(paragraph: re.Match[str]) -> str:
        english = paragraph[0].replace(EVERY_LANGUAGE, "")
        return english + "".join(
            translated_markup(english, one.translate).replace("<p", f'<p lang="{one.id}"', 1)
            for one in assets.translations
        )

    return re.sub(f"<p[^<>]*{EVERY_LANGUAGE}.*?</p>", repeated, page, flags=re.DOTALL)


def _linked_urls(assets: Assets) -> list[str]:
    return [assets.urls["style.css"], *assets.runtime("pyscript"), *assets.runtime("micropython")]


def _fill(page: str, name: str, text: str) -> str:
    """The page with one of its `<!-- build: NAME -->` markers replaced by `text`."""
    marker = f"<!-- build: {name} -->"
    if marker not in page:
        raise BuildError(f"index.html lacks the marker {marker}")
    return page.replace(marker, text)


def _head(assets: Assets, release: dict[str, object]) -> str:
    # Inline, because it must run before the first paint and when nothing else loads.
    boot = script("bundle.js", "language.js", "boot.js")
    policy = POLICY.format(boot=base64.b64encode(hashlib.sha256(boot.encode()).digest()).decode())
    return "\n".join(
        [
            f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
            f'<meta name="theme-color" content="{PAPER}">',
            f'<meta property="og:image" content="{_public(assets.urls["icon-512.png"])}">',
            f'<script type="application/json" id="release">{json.dumps(release)}</script>',
            f"<script>{boot}</script>",
            *map(_link, _linked_urls(assets)),
            '<link rel="manifest" href="manifest.json">',
            f'<link rel="icon" href="{assets.urls["icon.svg"]}" type="image/svg+xml">',
            f'<link rel="apple-touch-icon" href="{assets.urls["icon-180.png"]}">',
        ]
    )


def _public(url: str) -> str:
    """The file's full address if POLYDLE_URL gives the site's, since link previews need one."""
    site = os.environ.get("POLYDLE_URL")
    if site and not site.startswith(("https://", "http://")):
        raise BuildError(f"POLYDLE_URL must start with https:// or http://, unlike {site}.")
    return html.escape(f"{site.rstrip('/')}/{url}") if site else url


def _link(url: str) -> str:
    """The tag that loads a file at once. PyScript would ask for its files one after another."""
    if url.endswith(".css"):
        return f'<link rel="stylesheet" href="{url}">'
    if url.endswith(".js"):
        return f'<link rel="modulepreload" href="{url}">'
    return f'<link rel="preload" href="{url}" as="fetch" crossorigin>'


def _release(assets: Assets, release: str) -> dict[str, object]:
    """What boot.js and polydle.browser.release need to know about this build."""
    urls = assets.urls

    def download(name: str) -> list[object]:
        return [urls[name], len(assets.files[urls[name]])]

    return {
        "id": release,
        "pyscript": urls["core.js"],
        "bundle": urls["page.bin"],
        "later": urls["later.bin"],
        "worker": urls["worker.txt"],
        "loader": urls["loader.js"],
        "dictionaries": {id: download(f"{id}.bin") for id in IDS if id != DEFAULT},
        "languages": {
            one.id: [*download(f"language-{one.id}.json"), own_name(one.id)]
            for one in assets.translations
        },
        "detector": download("detector.bin"),
        "qr": download("qr.bin"),
        "runtime": {url: len(content) for url, content in assets.runtime("pyodide").items()},
    }


def _python(assets: Assets) -> str:
    """The tags that tell PyScript to run main.py on MicroPython."""
    settings = tomllib.loads((ROOT / "pyscript.toml").read_text(encoding="utf-8"))
    config = json.dumps(settings | {"interpreter": assets.urls["micropython.js"]})
    return (
        # Without a config for Pyodide too, PyScript loads every plugin on its behalf.
        f"<py-config hidden>{json.dumps(settings)}</py-config>\n"
        f'<script type="mpy" target="#boot" config="{html.escape(config)}">import main</script>'
    )

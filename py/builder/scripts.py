"""The scripts of static/scripts, as they are served."""

import json

from builder.files import STATIC
from builder.minify import minify_script


def script(*names: str, **constants: object) -> str:
    """The named scripts, joined and minified, below a `const` for each of the constants.

    The constants change with every release, so they stay out of the cached step of minifying.
    """
    declarations = [f"const {name} = {json.dumps(value)};\n" for name, value in constants.items()]
    sources = [(STATIC / "scripts" / name).read_text(encoding="utf-8") for name in names]
    return "".join(declarations) + minify_script("\n".join(sources))

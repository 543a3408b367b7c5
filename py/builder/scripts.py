"""Our few scripts, joined with what the build has to tell them."""

import json

from builder.files import STATIC


def script(*names: str, **constants: object) -> str:
    declared = [
        f"const {name} = {json.dumps(value, indent=2)};\n" for name, value in constants.items()
    ]
    texts = [(STATIC / "scripts" / name).read_text(encoding="utf-8") for name in names]
    return "\n".join(declared + texts)

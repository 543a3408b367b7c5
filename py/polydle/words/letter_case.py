"""Upper-casing for every script. On the page, the build lays its twin in `py/shims/` over it."""


def upper(text: str) -> str:
    return text.upper()

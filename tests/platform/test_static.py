"""The sources of the page's markup and styles stay easy to read."""

import re

import pytest

from builder.files import ROOT, STATIC, read_files

MARKUP = read_files(ROOT, "index.html", "static/markup/**/*.html")
SHEETS = {
    name: re.sub(r"/\*.*?\*/", "", content.decode(), flags=re.DOTALL)
    for name, content in read_files(STATIC / "css", "**/*.css").items()
}
TOKENS = set(re.findall(r"(--[\w-]+):", SHEETS["tokens.css"]))
LENGTH = r"(?<![\w.-])[\d.]+(?:[a-z]+|%)"


def off_the_scale(css):
    """The font sizes and radii that have a length of their own, or do not use the right tokens."""
    sizes = re.findall(r"\bfont-size:([^;]+)", css)
    sizes += re.findall(r"\bfont:([^;/]+)", css)  # What follows a slash is the line's height.
    radii = re.findall(r"\bborder[a-z-]*-radius:([^;]+)", css)
    return [
        value.strip()
        for values, token in [(sizes, "var(--text-"), (radii, "var(--radius-")]
        for value in values
        if value.strip() not in ("0", "inherit")
        and (token not in value or re.search(LENGTH, value))
    ]


@pytest.mark.parametrize("name", MARKUP)
def test_no_tag_ends_on_the_line_of_what_follows_it(name):
    """Prettier splits a tag so when a long line has no space to break at. Add one in the source."""
    split_tag = r"</\w+\n|^ */?>(?!</|\n).*|^ */></.*"
    assert re.findall(split_tag, MARKUP[name].decode(), re.MULTILINE) == []


def test_every_font_size_and_radius_is_a_token():
    assert {name: found for name, css in SHEETS.items() if (found := off_the_scale(css))} == {}


@pytest.mark.parametrize(
    "declaration",
    [
        "font-size: 0.9rem",
        "font-size: smaller",
        "font-size: min(var(--text-l), 24px)",
        "font: 700 1rem/1.3 var(--serif)",
        "border-radius: 50%",
        "border-top-left-radius: var(--text-s)",
    ],
)
def test_a_size_off_the_scale_is_noticed(declaration):
    assert off_the_scale(f"a {{ {declaration}; }}") == [
        declaration.partition(": ")[2].split("/")[0]
    ]


def test_the_tokens_in_use_are_those_that_are_defined():
    """A browser ignores a misspelt token without a word."""
    used = set(re.findall(r"var\((--[\w-]+)", "".join(SHEETS.values())))
    kinds = ("--text-", "--radius-", "--line-", "--control-")
    assert {name for name in used if name.startswith(kinds)} - TOKENS == set()
    assert TOKENS - used == set()


def test_every_stylesheet_is_imported_once():
    imported = re.findall(r'@import "(.+)";', SHEETS["style.css"])
    late = [f"late/{name}" for name in re.findall(r'@import "(.+)";', SHEETS["late/style.css"])]
    assert sorted([*imported, *late, "style.css", "late/style.css"]) == list(SHEETS)


def test_every_class_with_a_style_is_on_some_element():
    sources = MARKUP | read_files(ROOT, "py/polydle/ui/**/*.py")
    written = re.findall(r'class(?:=|": )"([^"]+)"', b"".join(sources.values()).decode())
    selectors = "".join(re.findall(r"([^{};]+)\{", "".join(SHEETS.values())))
    assert set(re.findall(r"\.([a-z][\w-]*)", selectors)) - set(" ".join(written).split()) == set()

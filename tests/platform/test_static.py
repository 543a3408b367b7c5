"""The sources of the page's markup and styles stay easy to read."""

import re

import pytest

from builder.files import ROOT, read_files

MARKUP = read_files(ROOT, "index.html", "static/markup/*.html")


@pytest.mark.parametrize("name", MARKUP)
def test_no_tag_ends_on_the_line_of_what_follows_it(name):
    """Prettier splits a tag so when a long line has no space to break at. Add one in the source."""
    split_tag = r"</\w+\n|^ */?>(?!</|\n).*|^ */></.*"
    assert re.findall(split_tag, MARKUP[name].decode(), re.MULTILINE) == []

"""Each notice reaches the visitor, says where it was copied from, and is declared by the wheel."""

import re
from email.parser import BytesHeaderParser

import pytest

from builder.files import ROOT, STATIC, read_files
from builder.packages import NUMPY
from polydle.words.catalogue import CATALOGUE
from polydle.words.lists import folder_of
from wordtools import npm
from wordtools.output import weights_header

NOTICES = read_files(STATIC / "licences", "*.txt")
HOLDERS = (
    "The Polydle contributors",
    "Apache License",
    "Mozilla Public License",
    "Python Software Foundation",
    "NumPy Developers",
    "Dan Blanchard",
    "Lars Heuer",
    "Kevin Atkinson",
    "Sindre Sorhus",
    "Santiago Bosio",
    "Raimundo Santos Moura",
    "Olivier R.",
    "2013-2025 Damien P. George",
    "2010-2014 Emscripten authors",
    "Meta Platforms, Inc. and affiliates",
    "2016-2022 INRIA, CMU and Microsoft Corporation",
    "2022-2023 HACL* Contributors",
    "2007-2009 Russ Cox",
    "2014 Paul Sokolovsky",
    "Joyent, Inc. and other Node contributors",
    "2018-2021 Microsoft Corporation, Daan Leijen",
)


def metadata(folder):
    (file,) = folder.glob("*.dist-info/METADATA")
    return BytesHeaderParser().parsebytes(file.read_bytes())


def terms(expression):
    return set(expression.split(" AND "))


@pytest.mark.parametrize("name", NOTICES)
def test_a_notice_says_what_it_covers_and_which_package_it_came_from(name):
    head = NOTICES[name].decode().partition("\n\n")[0]
    assert re.findall(r"^([\w ]+): ", head, re.MULTILINE) == ["Covers", "Licence", "Copied from"]
    assert re.search(r"Debian|conda-forge|npm|PyPI", head.partition("Copied from")[2])


@pytest.mark.parametrize("package", npm.SHA256)
def test_a_source_of_words_has_its_address_and_its_own_licence(package):
    name, version = package.split("@")
    sources = (ROOT / "wordlists/SOURCES.md").read_text(encoding="utf-8")
    (row,) = [line for line in sources.splitlines() if f"[`{name}`](https://" in line]
    assert f" {version} |" in row
    assert f"(licences/{name}.txt)" in row
    assert (ROOT / f"wordlists/licences/{name}.txt").is_file()


@pytest.mark.parametrize("listing", CATALOGUE, ids=lambda listing: listing.id)
def test_a_dictionary_states_the_licence_of_its_language(listing):
    weights = (folder_of(listing.id) / "weights.tsv").read_text(encoding="utf-8")
    assert weights.startswith(weights_header(listing.language))
    assert ("MPL 2.0" in weights) == (listing.language != "en")


def test_the_licences_cover_what_is_shipped_and_the_page_links_to_them(site_folder):
    licences = (site_folder / "licences.txt").read_text(encoding="utf-8")
    assert [holder for holder in HOLDERS if holder not in licences] == []
    assert [name for name, text in NOTICES.items() if text.decode() not in licences] == []
    assert 'href="licences.txt"' in (site_folder / "index.html").read_text(encoding="utf-8")


def test_the_wheel_declares_the_licences_of_all_that_is_in_it(installed):
    expressions = [
        "MIT AND CC-BY-SA-4.0 AND MPL-2.0 AND LicenseRef-SCOWL",  # our code and the word lists
        metadata(NUMPY.folder())["License-Expression"],
        *(BytesHeaderParser().parsebytes(notice)["Licence"] for notice in NOTICES.values()),
    ]
    wheel = metadata(installed)
    assert terms(wheel["License-Expression"]) == terms(" AND ".join(expressions))
    assert set(wheel.get_all("License-File")) == set(read_files(ROOT, "LICENSE", "*/licences/*"))

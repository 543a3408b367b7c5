"""Every field and menu, on every screen, is safe from what Safari does to them on an iPhone."""

import pytest

# Puts a copy of each template on the page, so that the styles apply, and describes each field.
FIELDS = """() => {
    for (const template of document.querySelectorAll("template")) {
        document.querySelector("main").append(template.content.cloneNode(true));
    }
    const fields = document.querySelectorAll("input, select, textarea, [contenteditable]");
    return [...fields].map((field) => ({
        html: field.cloneNode().outerHTML,
        pixels: parseFloat(getComputedStyle(field).fontSize),
        takesWords: field.matches(":read-write:not([inputmode=numeric])"),
        autocorrect: field.getAttribute("autocorrect"),
    }));
}"""


def test_no_field_that_takes_words_is_autocorrected(open_page):
    fields = [field for field in open_page().evaluate(FIELDS) if field["takesWords"]]
    assert fields
    assert [field["html"] for field in fields if field["autocorrect"] != "off"] == []


@pytest.mark.parametrize(("width", "height"), [(320, 560), (390, 664), (844, 390), (1024, 768)])
def test_no_field_or_menu_is_small_enough_to_be_zoomed_in_on(open_page, width, height):
    fields = open_page(phone=True, viewport={"width": width, "height": height}).evaluate(FIELDS)
    assert fields
    assert [field["html"] for field in fields if field["pixels"] < 16] == []

"""Every field and menu, on every screen, is safe from what Safari does to them on an iPhone."""

# Puts a copy of each template on the page, so that the styles apply.
EVERY_TEMPLATE = """() => {
    for (const template of document.querySelectorAll("template")) {
        document.querySelector("main").append(template.content.cloneNode(true));
    }
}"""
FIELDS = """() => {
    const fields = document.querySelectorAll("input, select, textarea, [contenteditable]");
    return [...fields].map((field) => ({
        html: field.cloneNode().outerHTML,
        pixels: parseFloat(getComputedStyle(field).fontSize),
        takesWords: field.matches(":read-write:not([inputmode=numeric])"),
        autocorrect: field.getAttribute("autocorrect"),
    }));
}"""


def test_no_field_that_takes_words_is_autocorrected_and_none_is_zoomed_in_on(open_app):
    page = open_app(phone=True)
    page.evaluate(EVERY_TEMPLATE)
    wordy = [field for field in page.evaluate(FIELDS) if field["takesWords"]]
    assert wordy
    assert [field["html"] for field in wordy if field["autocorrect"] != "off"] == []
    for width, height in [(320, 560), (390, 664), (844, 390), (1024, 768)]:
        page.set_viewport_size({"width": width, "height": height})
        assert [field["html"] for field in page.evaluate(FIELDS) if field["pixels"] < 16] == []

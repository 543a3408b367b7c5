"""An item in a list of saved things: a link, with a × that removes it."""

from polydle.ui.kit.view import View


def removable_item(title: str, note: str, link: str, removal: str, key: str) -> View:
    """The × is labelled `removal`, and calls the screen's action `delete` with `key`."""
    view = View("removable")
    view.attribute("link", "href", link)
    view.text("title", title)
    view.text("note", note)
    view.attribute("delete", "aria-label", removal)
    view.args("delete", key)
    return view

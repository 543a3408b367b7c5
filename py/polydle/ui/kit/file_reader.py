"""Gives a screen its reader of text files."""

from __future__ import annotations

from polydle.app.file_reader import FileReader
from polydle.browser.text_files import TextFiles
from polydle.ui.kit.screen import Context


def file_reader(context: Context) -> FileReader:
    """One that reports its progress and its troubles in the notice."""
    return FileReader(TextFiles(), context.searches, context.notice.say, context.notice.complain)

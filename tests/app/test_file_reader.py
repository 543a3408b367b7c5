"""Reading a player's files, on a pretend browser and the worker's real jobs."""

import pytest
from pretend import Page

from polydle.app.file_reader import NEEDS_A_CONNECTION, UNREADABLE, FileReader
from polydle.jobs import Jobs
from polydle.words.errors import BadInput


class Blob(bytes):
    size = property(len)


class Browser(Page):
    def __init__(self):
        super().__init__()
        self.detector, self.fetches, self.can_read = Blob(b"chardet"), 0, True
        self.read, self.troubles = [], []
        self.reader = FileReader(self, self.searches, lambda _: None, self.troubles.append)

    def blob(self, text):
        return Blob(text.encode())

    def read_bytes(self, blobs, on_bytes):
        self.new_task().later(0, lambda: on_bytes(b"".join(blobs) if self.can_read else None))

    def is_utf_8(self, data):
        return data.decode(errors="ignore").encode() == data

    def text(self, data):
        return data.decode()

    def fetch_detector(self, on_blob):
        self.fetches += 1
        self.new_task().later(0, lambda: on_blob(self.detector))

    def ask(self, message, attachment):
        super().ask(message, attachment)
        jobs = Jobs()
        jobs.attachment = attachment
        self.new_task().later(0, lambda: self.reply(**next(jobs.replies(message["request"]))))

    def keep(self, text, _remarks):
        self.read.append(text)


@pytest.fixture
def page():
    return Browser()


def test_utf_8_needs_neither_the_worker_nor_the_detector(page):
    page.reader.read_text(Blob("señor".encode()), page.keep)
    page.wait()
    assert (page.read, page.asked, page.fetches) == (["señor"], [], 0)


def test_another_encoding_is_read_in_the_worker(page):
    page.reader.read_list(Blob("слово книга школа".encode("koi8-r")), "слово", 0, page.keep)
    page.wait()
    assert (page.read, page.fetches) == (["книга слово школа\nслово"], 1)


def test_each_trouble_has_its_message(page):
    page.detector = None
    page.reader.read_past(Blob("crane".encode("utf-16")), page.keep)
    page.wait()
    page.can_read = False
    page.reader.read_past("crane", page.keep)
    page.wait()
    assert (page.read, page.troubles) == ([], [NEEDS_A_CONNECTION, UNREADABLE])


def test_a_later_read_replaces_an_earlier_one(page):
    page.reader.read_past("crane", page.keep)
    page.reader.read_past("moist", page.keep)
    page.wait()
    assert page.read == ["moist"]


def test_what_is_over_the_limit_is_refused_unread(page):
    with pytest.raises(BadInput, match="1 MB"):
        page.reader.read_past("crane\n" * 200_000, page.keep)
    with pytest.raises(BadInput, match="10 MB"):
        page.reader.read_list("crane", Blob(11_000_000), 0, page.keep)
    assert not any(task.job for task in page.tasks)

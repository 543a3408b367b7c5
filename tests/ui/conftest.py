"""What a controller decides is tested in tests/app. Here are drawing, input and the platform."""

import pytest
from player import COPYING, SAVING_DATA


@pytest.fixture
def open_app(open_page):
    """`open_page`, with no worker until a search needs it, and `last_copied` at work."""

    def open_at(fragment="", phone=False, init_script="", **options):
        return open_page(fragment, phone, f"{SAVING_DATA}{COPYING}\n{init_script}", **options)

    return open_at

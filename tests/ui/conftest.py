"""What a controller decides is tested in tests/app. Here are drawing, input and the platform."""

import pytest
from player import COPYING, SAVING_DATA


@pytest.fixture
def open_app(open_page):
    """`open_page`, less what costs time and is seldom the point: motion, and an unneeded worker.

    What the page copies is kept for `last_copied`.
    """

    def open_at(fragment="", phone=False, init_script="", **options):
        options = {"reduced_motion": "reduce"} | options
        return open_page(fragment, phone, f"{SAVING_DATA}{COPYING}\n{init_script}", **options)

    return open_at

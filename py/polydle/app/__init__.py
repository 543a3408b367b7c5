"""Everything that the page does, with no DOM: a controller for each screen, and what they share.

A controller holds all of its screen's state, and offers actions that change it. `polydle.ui` draws
it. Start with `app.py`, which has the loop that joins the two.
"""

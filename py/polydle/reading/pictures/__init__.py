"""Reads a game from a screenshot, using only NumPy. Start at `reader`, which lists the steps.

The words that these modules use:

box    A roughly rectangular region of the picture: perhaps a tile, a key or a button.
chain  An evenly spaced horizontal run of similar boxes, such as a row of tiles.
pitch  The distance from the centre of one tile in a row to the centre of the next.
cell   The place where a tile is, or should be.
stack  All the rows of cells in one set of columns. It may hold several boards, one under another.
tile   What a cell shows: its fill (background colour) and its ink (the letter's pixels).
glyph  A tile's ink, resampled to the size that the letter model takes.
line   One row of tiles on one board, with its letters and its clue.
turn   One guess, with its clue on every board.
cost   How unlikely a letter or a word is, as a negative log-probability. Costs add up.
toast  A game's pop-up message, such as "Splendid", which may cover tiles.
page   The background behind the tiles.
"""

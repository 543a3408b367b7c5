"""Puzzles, their modes, and the games played on them.

Each of these files imports only those above it:

    result, coverage    a finished game's figures; what the guesses so far reveal
    dealer              the ways to choose words
    rules, wording      what a mode decides, and what it says. Neither ever sees a game.
    modes/              a file for each mode, and the list `MODES`
    puzzle              a mode, a number of boards, and a date or seed
    dealing, game       a puzzle's words; the moves made on them, which the rules judge

Hints, sharing, standings and statistics are built on those.
"""

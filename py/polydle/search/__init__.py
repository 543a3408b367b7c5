"""Ranking and reviewing guesses. The only package that uses NumPy. docs/search.md has the method.

Each part imports only those above it:

    core/        patterns in bulk, the pool of words, and the position: what is known so far
    entropy/     the information in a guess, and Best, which ranks by it
    fewest/      Fewest: a tree search for one board, and rollouts for many
    suggestion   the figures that a player sees for a guess
    ranking      `rank` and `assess`, for either strategy
    review/      skill and luck, guess by guess
    api/         requests in and replies out, as polydle.protocol describes them

`arrays`, `effort`, `pool`, `position` and `service` hold the public names in docs/reference.md.
"""

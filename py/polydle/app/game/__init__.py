"""The controller of a game, and its parts."""

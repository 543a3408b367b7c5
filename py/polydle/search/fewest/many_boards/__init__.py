"""Fewest with many boards open, where the rest of the game can only be simulated."""

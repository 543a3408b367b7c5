"""Sharing games, and the tables of friends that links fill. docs/friends.md describes them."""

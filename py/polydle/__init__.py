"""Polydle: a multi-word guessing game and a Wordle solver."""

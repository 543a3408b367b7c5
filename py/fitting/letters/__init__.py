"""Trains the model that reads the letters in a picture."""

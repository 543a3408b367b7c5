"""The lists of words that a player brings."""

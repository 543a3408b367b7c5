"""Fewest, the strategy that looks ahead for the guess that should finish soonest."""

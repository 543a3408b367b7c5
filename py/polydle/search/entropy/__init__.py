"""The information that a guess gives, and Best, the strategy that ranks by it."""

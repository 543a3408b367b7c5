"""What both strategies build on: patterns in bulk, the pool of words, and the position."""

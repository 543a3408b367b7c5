"""What both strategies stand on: patterns in bulk, the pool of words, and the position."""

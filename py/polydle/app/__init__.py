"""Every state machine: games, sheets, advice, hints, reviews and the search queue. No DOM."""

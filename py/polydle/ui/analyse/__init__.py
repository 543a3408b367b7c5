"""Where a finished Wordle goes in for review, with a history of reviews and a judge of openers."""

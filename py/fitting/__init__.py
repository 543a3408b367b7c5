"""Tools that fit the solver's numbers and train the letter model. None of this is shipped."""

"""The controller of the solver, and its parts."""

"""The solver's sheet of rows and what follows from it: undo, chances, dead ends and Quick."""

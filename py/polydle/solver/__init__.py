"""The solver's sheet of rows, with undo, pasted text and the Quick ranking."""

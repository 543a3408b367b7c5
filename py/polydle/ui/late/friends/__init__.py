"""The drawings of Friends, of a puzzle's table, and of their dialogs."""

"""The frame around the screens. It knows them all, and none of them knows it."""

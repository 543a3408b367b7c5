"""What a player stores: the formats, their migrations, export and import. See docs/saves.md."""

"""Moving a player's data to another device, in a link or a QR code. See docs/transfer.md."""

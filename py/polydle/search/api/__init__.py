"""The search behind the JSON interface of polydle.protocol."""

"""The poker games, by family."""

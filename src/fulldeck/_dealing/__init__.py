"""The dealing layer: the seeded stream, decks, tables and their files."""

"""Shuffle audits: sources of decks, what is counted in them, the tests, and the report."""

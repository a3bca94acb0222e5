"""Reading recorded decks from files."""

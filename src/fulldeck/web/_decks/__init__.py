"""The routes of the Deck of Cards API, by Chase Roberts, on our own tables."""

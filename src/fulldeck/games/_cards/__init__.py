"""The cards of a hand: where each lies, who has seen it, and how it may move."""

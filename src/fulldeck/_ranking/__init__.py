"""The ranking layer: poker games as data, and the score of a hand."""

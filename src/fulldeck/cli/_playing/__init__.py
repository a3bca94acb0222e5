"""Playing games: in the terminal, between bots, and at a served table."""

"""How bots play poker."""

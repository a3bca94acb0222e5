"""Bots, and what runs them: tournaments, and the check of a rulebook."""

"""Moves, stories and views, as text."""

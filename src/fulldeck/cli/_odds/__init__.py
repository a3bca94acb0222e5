"""Exact chances, and the conditions that they are asked of."""

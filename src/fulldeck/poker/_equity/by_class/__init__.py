"""Exact equity by classes of hands and boards."""

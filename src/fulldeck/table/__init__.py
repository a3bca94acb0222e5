"""A stock with named piles, and its saves."""

from fulldeck.table._table import Table

__all__ = ["Table"]

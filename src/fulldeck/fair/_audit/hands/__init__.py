"""Audits of dealt hands, where the rest of each deck is unknown."""

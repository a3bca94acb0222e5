"""The bottom layer: cards, hands, their notation and their pictures."""

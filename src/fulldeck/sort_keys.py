"""Keys for `Hand.sort`, `sorted`, `min` and `max`. Jokers sort last under each.

>>> from fulldeck import Hand
>>> max(Hand("Kd Ah 2c"), key=ace_high)
Card('Ah')
"""

from fulldeck._faces.ranks_and_suits import RANK_COUNT, SUIT_COUNT, Rank
from fulldeck.card import Card

__all__ = ["ace_high", "ace_low", "pack_order"]


def pack_order(card: Card) -> int:
    """Hearts, clubs, diamonds, spades, each from ace to king."""
    return card.number


def ace_low(card: Card) -> int:
    """By rank from ace to king, and then by suit."""
    if card.rank is None or card.suit is None:
        return card.number
    return SUIT_COUNT * (card.rank - 1) + card.suit - 1


def ace_high(card: Card) -> int:
    """By rank from two to ace, and then by suit."""
    if card.rank is None:
        return card.number
    return ace_low(card) + SUIT_COUNT * (RANK_COUNT - 1 if card.rank is Rank.ACE else -1)

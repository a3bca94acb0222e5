"""Keys for `Hand.sort`, `sorted`, `min` and `max`. Jokers sort last under each.

>>> from fulldeck import Hand
>>> max(Hand("Kd Ah 2c"), key=ace_high)
Card('Ah')
"""

from collections.abc import Callable, Iterable
from typing import TypeVar

from fulldeck._base.ranks_and_suits import RANK_COUNT, RANKS, SUIT_COUNT, SUITS, Rank, Suit
from fulldeck.card import Card
from fulldeck.errors import ArgumentError, quoted

__all__ = ["ace_high", "ace_low", "by", "pack_order"]

_Face = TypeVar("_Face", Rank, Suit)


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


def by(
    *,
    ranks: str | Iterable[Rank | str] | None = None,
    suits: str | Iterable[Suit | str] | None = None,
    suit_first: bool = False,
) -> Callable[[Card], int]:
    """A key for any order, listed from low to high. Ranks run from two to ace unless given.

    With no `suits`, cards of one rank tie.

    >>> from fulldeck import Hand
    >>> max(Hand("Kd Td 9c"), key=by(ranks="9 J Q K T A"))
    Card('Td')
    """
    if suit_first and suits is None:
        raise ArgumentError("suit_first needs the order of the suits, as in suits='c d h s'")
    rank_places = places_of(Rank, (*RANKS[1:], Rank.ACE) if ranks is None else ranks)
    suit_places = dict.fromkeys(SUITS, 0) if suits is None else places_of(Suit, suits)

    def key(card: Card) -> int:
        if card.is_joker:
            return card.number
        if card.rank not in rank_places or card.suit not in suit_places:
            raise ArgumentError(f"the {card} has no place in this order of ranks and suits")
        rank, suit = rank_places[card.rank], suit_places[card.suit]
        return RANK_COUNT * suit + rank if suit_first else SUIT_COUNT * rank + suit

    return key


def places_of(kind: type[_Face], order: str | Iterable[_Face | str]) -> dict[_Face, int]:
    if not isinstance(order, Iterable):
        raise ArgumentError(f"an order is text such as '9 J Q K T A', not {quoted(order)}")
    names = order.replace(",", " ").split() if isinstance(order, str) else list(order)
    places = {kind(name): place for place, name in enumerate(names)}
    if not 0 < len(places) == len(names):
        raise ArgumentError(
            f"an order names each {kind.__name__.lower()} once, unlike {quoted(order)}"
        )
    return places

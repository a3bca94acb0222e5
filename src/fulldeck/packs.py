"""Packs: the cards that a deck is made of, as tuples in pack order.

>>> len(STANDARD), len(standard(decks=6, jokers=2)), len(PINOCHLE)
(52, 324, 48)
"""

from fulldeck._base.checks import MAX_CARDS, checked_count
from fulldeck._base.ranks_and_suits import PACK_SIZE, Rank
from fulldeck.card import CARDS, Card
from fulldeck.errors import ArgumentError, CardError
from fulldeck.hand import Cards, to_cards

__all__ = [
    "EUCHRE",
    "MAX_CARDS",
    "PINOCHLE",
    "PIQUET",
    "SHORT_DECK",
    "STANDARD",
    "of",
    "standard",
]

STANDARD = CARDS[:PACK_SIZE]


def _stripped(lowest: Rank) -> tuple[Card, ...]:
    return tuple(card for card in STANDARD if card.rank not in range(Rank.TWO, lowest))


SHORT_DECK = _stripped(Rank.SIX)
PIQUET = _stripped(Rank.SEVEN)
EUCHRE = _stripped(Rank.NINE)
PINOCHLE = EUCHRE * 2

_NAMED = {
    "standard": STANDARD,
    "short-deck": SHORT_DECK,
    "piquet": PIQUET,
    "euchre": EUCHRE,
    "pinochle": PINOCHLE,
}


def standard(decks: int = 1, jokers: int = 0) -> tuple[Card, ...]:
    """One standard deck after another, each followed by its own `jokers`."""
    return of(STANDARD, decks=decks, jokers=jokers)


def of(cards: Cards, *, decks: int = 1, jokers: int = 0) -> tuple[Card, ...]:
    """A pack of `decks` copies of any cards, in the order given, or of a pack by its name.

    Each copy is followed by its own `jokers`: red, black, red and so on.

    >>> of("As Kd", decks=2, jokers=1)
    (Card('As'), Card('Kd'), Card('Xr'), Card('As'), Card('Kd'), Card('Xr'))
    >>> of("euchre") == EUCHRE
    True
    """
    decks = checked_count(decks, "the number of decks", least=1, most=MAX_CARDS)
    jokers = checked_count(jokers, "the number of jokers", most=MAX_CARDS)
    one_deck = _one_deck(cards)
    size = (len(one_deck) + jokers) * decks
    if not 1 <= size <= MAX_CARDS:
        raise ArgumentError(f"a pack holds from 1 to {MAX_CARDS:,} cards, not {size:,}")
    return (one_deck + tuple(CARDS[PACK_SIZE + joker % 2] for joker in range(jokers))) * decks


def _one_deck(cards: Cards) -> tuple[Card, ...]:
    if not isinstance(cards, str):
        return tuple(to_cards(cards))
    name = "-".join(cards.lower().replace("_", " ").split())
    try:
        return _NAMED.get(name) or tuple(to_cards(cards))
    except CardError as error:
        raise CardError(f"{error}; or name a pack: {', '.join(_NAMED)}") from None

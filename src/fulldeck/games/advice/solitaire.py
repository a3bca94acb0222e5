"""Cards as a search of Klondike or FreeCell holds them, since the referee is too slow for one.

A card is four times its rank, from 0 for an ace, plus its suit. The red suits are the odd ones. A
pile is bytes, with the top card last.
"""

from collections.abc import Iterable
from typing import TypeAlias

from fulldeck import Card, Hand
from fulldeck.games import View

Homes: TypeAlias = tuple[int, ...]  # how many cards of each suit are at home

CODES = [rank + suit for rank in "A23456789TJQK" for suit in "cdsh"]
FIRST_KING = 48
_NUMBERS = {card: number for number, card in enumerate(Hand(" ".join(CODES)))}
# The cards that may be put on each card.
TAKES = [
    [card for card in range(len(CODES)) if card // 4 + 1 == top // 4 and (card + top) % 2]
    for top in range(len(CODES))
]


def numbered(cards: Iterable[Card]) -> bytes:
    return bytes(_NUMBERS[card] for card in cards)


def piles_named(view: View, name: str) -> list[bytes]:
    """The known cards of "column 1", "column 2" and so on."""
    return [numbered(pile.cards) for pile in view.piles if pile.name.startswith(name)]


def homes_of(piles: Iterable[bytes]) -> Homes:
    counts = {pile[0] % 4: len(pile) for pile in piles if pile}
    return tuple(counts.get(suit, 0) for suit in range(4))


def can_go_home(card: int, homes: Homes) -> bool:
    return homes[card % 4] == card // 4


def is_spare(card: int, homes: Homes) -> bool:
    """Whether no card will ever need to be put on this one."""
    return card // 4 <= max(1, min(homes[(card + 1) % 4], homes[(card + 3) % 4]))


def with_home(card: int, homes: Homes) -> Homes:
    return (*homes[: card % 4], card // 4 + 1, *homes[card % 4 + 1 :])


def with_pile(piles: tuple[bytes, ...], at: int, pile: bytes) -> tuple[bytes, ...]:
    return (*piles[:at], pile, *piles[at + 1 :])

"""Sets of cards as whole numbers, with one bit for each card's number."""

from collections.abc import Iterable

from fulldeck._base.card_sets import numbers_in
from fulldeck.card import CARDS
from fulldeck.hand import CardSet, Hand, unchecked_hand

EVERY_CARD = (1 << len(CARDS)) - 1
CODES = tuple(card.code for card in CARDS)
SYMBOLS = tuple(str(card) if card.is_joker else card.symbol for card in CARDS)


def mask_of(cards: CardSet) -> int:
    if isinstance(cards, Hand):
        return sum({1 << card.number for card in cards})
    return sum(1 << number for number in numbers_in(cards))


def numbers_of(mask: int) -> list[int]:
    """In pack order."""
    numbers = []
    while mask:
        lowest = mask & -mask
        numbers.append(lowest.bit_length() - 1)
        mask ^= lowest
    return numbers


def as_hand(numbers: Iterable[int]) -> Hand:
    return unchecked_hand([CARDS[number] for number in numbers])


def in_symbols(numbers: Iterable[int]) -> str:
    return " ".join([SYMBOLS[number] for number in numbers])

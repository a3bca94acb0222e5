"""Sets of cards as whole numbers, with one bit for each card's number."""

from collections.abc import Iterable
from functools import cache, lru_cache

from fulldeck._base.card_sets import numbers_in
from fulldeck._base.ranks_and_suits import SUITS
from fulldeck.card import CARDS
from fulldeck.hand import CardSet, Hand, unchecked_hand

EVERY_CARD = (1 << len(CARDS)) - 1
CODES = tuple(card.code for card in CARDS)
SYMBOLS = tuple(str(card) if card.is_joker else card.symbol for card in CARDS)


def mask_of(cards: CardSet) -> int:
    if isinstance(cards, Hand):
        return sum({1 << card.number for card in cards})
    return _mask_of_numbers(numbers_in(cards))


@lru_cache(1024)
def _mask_of_numbers(numbers: frozenset[int]) -> int:
    return sum([1 << number for number in numbers])


# Tables that are keyed by one of these parts of a mask have at most 8,192 entries for each.
SUIT_MASKS = (*map(mask_of, SUITS), mask_of("jokers"))


def numbers_of(mask: int) -> list[int]:
    """In pack order."""
    numbers: list[int] = []
    for suit in SUIT_MASKS:
        if mask & suit:
            numbers += _numbers_in_suit(mask & suit)
    return numbers


@cache
def _numbers_in_suit(mask: int) -> tuple[int, ...]:
    numbers = []
    while mask:
        lowest = mask & -mask
        numbers.append(lowest.bit_length() - 1)
        mask ^= lowest
    return tuple(numbers)


def as_hand(numbers: Iterable[int]) -> Hand:
    return unchecked_hand([CARDS[number] for number in numbers])


def in_symbols(numbers: Iterable[int]) -> str:
    return " ".join([SYMBOLS[number] for number in numbers])

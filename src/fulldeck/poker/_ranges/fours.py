"""Sets of four-card hands, each set the 270,725 bits of one integer.

Hands are in order of their highest card, then their next, and so on. So the hands made of the
first n cards come first, which lets the set for a card be put together from smaller ones.
"""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cache, reduce
from math import comb
from operator import or_

from fulldeck._base.ranks_and_suits import PACK_SIZE

_SIZE = 4
# What each card of a hand, from the lowest, adds to the place of the hand's bit.
PLACES = [[comb(card, size) for card in range(PACK_SIZE)] for size in range(1, _SIZE + 1)]
EVERY = (1 << comb(PACK_SIZE, _SIZE)) - 1


def combination(*cards: int) -> int:
    return 1 << sum(before[card] for before, card in zip(PLACES, sorted(cards), strict=True))


def using(cards: Iterable[int]) -> int:
    """Those that hold any of the cards."""
    return reduce(or_, (_using_one(card, _SIZE) for card in cards), 0)


@cache
def _using_one(card: int, size: int) -> int:
    if not size:
        return 0
    held = (1 << comb(card, size - 1)) - 1 << comb(card, size)  # it is the highest
    for top in range(card + 1, PACK_SIZE):
        held |= (_using_one(card, size - 1) & (1 << comb(top, size - 1)) - 1) << comb(top, size)
    return held


@cache
def at_least(cards: range, least: int) -> int:
    """Those that hold so many of the cards."""
    if not least or not cards:
        return 0 if least else EVERY
    return at_least(cards[1:], least) | at_least(cards[1:], least - 1) & using(cards[:1])


@cache
def within(pack: frozenset[int]) -> int:
    return EVERY & ~using(set(range(PACK_SIZE)) - pack)


def count(held: int) -> int:
    return held.bit_count()


def listed(held: int) -> Iterator[tuple[int, ...]]:
    for bit in re.finditer("1", f"{held:b}"):
        yield at(held.bit_length() - bit.end())


def at(place: int) -> tuple[int, ...]:
    cards = []
    for before in reversed(PLACES):
        cards.append(bisect_right(before, place) - 1)
        place -= before[cards[-1]]
    return tuple(reversed(cards))

"""Sets of two-card combinations, each set the bits of one integer.

The bits form a square with a row and a column for each card, and a combination sets both of its
crossings. So joining two sets, or taking out a dead card, is one operation however wide they are.
"""

from collections.abc import Iterable, Iterator
from functools import cache, reduce
from operator import or_
from typing import TypeAlias

from fulldeck._base.ranks_and_suits import PACK_SIZE, RANK_COUNT

Combinations: TypeAlias = int

_ROW = 64  # a machine word, for the kernels
_ANY_CARD = range(PACK_SIZE)
PLACES = [list(_ANY_CARD), [_ROW * card for card in _ANY_CARD]]  # as in `fours`


def combination(*cards: int) -> Combinations:
    first, second = cards
    return 1 << _ROW * first + second | 1 << _ROW * second + first


def using(cards: Iterable[int]) -> Combinations:
    """Those that hold any of the cards."""
    return reduce(or_, map(_using_one, cards), 0)


@cache
def _using_one(card: int) -> Combinations:
    return sum(combination(card, other) for other in _ANY_CARD if other != card)


@cache
def within(pack: frozenset[int]) -> Combinations:
    """Those that hold only cards of the pack."""
    return using(pack) & ~using(set(_ANY_CARD) - pack)


def count(held: Combinations) -> int:
    return held.bit_count() // 2


def listed(held: Combinations) -> Iterator[tuple[int, ...]]:
    while held:
        high, low = divmod(held.bit_length() - 1, _ROW)
        yield low, high
        held ^= combination(low, high)


def as_rows(held: Combinations) -> bytes:
    """A little-endian word for each card, with a bit for each card that it is held with."""
    return held.to_bytes(PACK_SIZE * _ROW // 8, "little")


def with_suits_swapped(held: Combinations, first: int, second: int) -> Combinations:
    """Suits count from 0, the lower first."""
    for mask, step in zip(_columns_and_rows(first), (1, _ROW), strict=True):
        shift = (second - first) * RANK_COUNT * step
        differ = (held ^ held >> shift) & mask
        held ^= differ | differ << shift
    return held


@cache
def _columns_and_rows(suit: int) -> tuple[int, int]:
    cards = range(RANK_COUNT * suit, RANK_COUNT * (suit + 1))
    columns = sum(1 << _ROW * other + card for card in cards for other in _ANY_CARD)
    return columns, sum((1 << _ROW) - 1 << _ROW * card for card in cards)

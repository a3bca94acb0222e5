"""Scores of poker hands, by table.

A hand is two sums over its cards. Its *key* holds, from the lowest bits up, the counts of its
seven low values in base 5, those of its six high values, and four bits for each suit, counting
from 3 so that a fifth card sets the top one. Its *mask* has one bit for each card, in a run of
16 for each suit.
"""

from typing import NamedTuple

from numpy import uint16, uint64

from fulldeck._bulk.intrinsics import count_ones, sum_rows, trailing_zeros
from fulldeck._bulk.jit import Array, Word, inlined, kernel

LOW_VALUES = 7
LOW_BITS = 17
HIGH_BITS = 15
SUITS_AT = 32
SUIT_RUN = 16
EMPTY_KEY = uint64(0x3333 << SUITS_AT)
FLUSH_FLAGS = uint64(0x8888 << SUITS_AT)


class Tables(NamedTuple):
    """For one order of hands, and one number of cards."""

    cards: Array  # a key and a mask for each byte; zeros unless it is a card of the pack
    starts: Array  # for the low counts: where their hands start in `unsuited`
    offsets: Array  # for the high counts: the hand's place from there
    unsuited: Array  # a minimal perfect hash, so 98 kB for seven cards
    suited: Array  # for the values held in one suit; 0 if fewer than five


@inlined
def unsuited_score(key: Word, tables: Tables) -> Word:
    low = key & uint64((1 << LOW_BITS) - 1)
    high = key >> uint64(LOW_BITS) & uint64((1 << HIGH_BITS) - 1)
    return tables.unsuited[uint64(tables.starts[low]) + uint64(tables.offsets[high])]


@inlined
def flush_score(key: Word, mask: Word, tables: Tables) -> Word:
    suit = (trailing_zeros(key & FLUSH_FLAGS) - uint64(SUITS_AT)) >> uint64(2)
    return tables.suited[mask >> suit * uint64(SUIT_RUN) & uint64(0x1FFF)]


@inlined
def score(key: Word, mask: Word, tables: Tables) -> Word:
    # Seven cards with a flush hold no full house and no four of a kind, so the flush is best.
    return flush_score(key, mask, tables) if key & FLUSH_FLAGS else unsuited_score(key, tables)


@kernel
def rank_rows(cards: Array, stride: int, size: int, tables: Tables, sums: Array, out: Array) -> int:
    """Score hands of five to seven cards that start `stride` bytes apart.

    Returns the first row that is not `size` different cards of the pack, or -1. `sums` is scratch
    space: summing a block of hands before looking any up lets more look-ups overlap.
    """
    for first in range(0, len(out), len(sums)):
        block = out[first : first + len(sums)]
        for row in range(len(block)):
            at = (first + row) * stride
            five = (
                cards[uint64(at)],
                cards[uint64(at + 1)],
                cards[uint64(at + 2)],
                cards[uint64(at + 3)],
                cards[uint64(at + 4)],
            )
            if size == 7:
                found = sum_rows(
                    tables.cards, (*five, cards[uint64(at + 5)], cards[uint64(at + 6)])
                )
            elif size == 6:
                found = sum_rows(tables.cards, (*five, cards[uint64(at + 5)]))
            else:
                found = sum_rows(tables.cards, five)
            sums[row, 0], sums[row, 1] = found
        for row in range(len(block)):
            key, mask = sums[row, 0] + EMPTY_KEY, sums[row, 1]
            if count_ones(mask) != size:
                return first + row
            block[row] = score(key, mask, tables)
    return -1


@kernel
def rank_omaha_rows(rows: Array, hole: int, tables: Tables, pairs: Array, out: Array) -> int:
    """Like `rank_rows`, where two of a row's first `hole` cards play with three of the rest.

    `pairs` is scratch space for a key and a mask for each pair of hole cards.
    """
    size = rows.shape[1]
    for row in range(len(out)):
        cards = rows[row]
        held = uint64(0)
        for card in cards:
            held |= tables.cards[card, 1]
        if count_ones(held) != size:
            return row
        count = 0
        for i in range(hole):
            for j in range(i):
                pairs[count, 0], pairs[count, 1] = sum_rows(tables.cards, (cards[i], cards[j]))
                count += 1
        best = uint16(0)
        for i in range(hole, size):
            for j in range(hole, i):
                for k in range(hole, j):
                    key, mask = sum_rows(tables.cards, (cards[i], cards[j], cards[k]))
                    key += EMPTY_KEY
                    for pair in range(count):
                        best = max(best, score(key + pairs[pair, 0], mask | pairs[pair, 1], tables))
        out[row] = best
    return -1

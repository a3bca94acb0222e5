"""Scores of poker hands, by table.

A hand is two sums over its cards. Its *key* holds, from the lowest bits up, the counts of its
seven low values in base 5, those of its six high values, and four bits for each suit, counting
from 3 so that a fifth card sets the top one. Its *mask* has one bit for each card, in a run of
16 for each suit.
"""

from typing import NamedTuple

import numpy as np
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
_THREE_SET_THE_FLAG = uint64(0x5555 << SUITS_AT)
_ONE_SUIT = uint64(0x1FFF)


class Tables(NamedTuple):
    """For one ranking, and one number of cards."""

    cards: Array  # a key and a mask for each byte; zeros unless it is a card of the pack
    starts: Array  # for the low counts: where their hands start in `unsuited`
    offsets: Array  # for the high counts: the hand's place from there
    unsuited: Array  # a minimal perfect hash, so 98 kB for seven cards
    suited: Array  # for the values held in one suit; 0 if fewer than five


@inlined
def hashed(key: Word, tables: Word) -> Word:
    low = key & uint64((1 << LOW_BITS) - 1)
    high = key >> uint64(LOW_BITS) & uint64((1 << HIGH_BITS) - 1)
    return uint64(tables.starts[low]) + uint64(tables.offsets[high])


@inlined
def unsuited_score(key: Word, tables: Tables) -> Word:
    return tables.unsuited[hashed(key, tables)]


@inlined
def flush_shift(key: Word) -> Word:
    """Where the flagged suit's run starts in a mask."""
    suit = (trailing_zeros(key & FLUSH_FLAGS) - uint64(SUITS_AT)) >> uint64(2)
    return suit * uint64(SUIT_RUN)


@inlined
def flush_score(key: Word, mask: Word, tables: Tables) -> Word:
    return tables.suited[mask >> flush_shift(key) & _ONE_SUIT]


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


class OmahaTables(NamedTuple):
    """For one ranking, and one size of board."""

    cards: Array  # as in `Tables`
    values: Array  # for each byte: its value's place
    starts: Array  # as in `Tables`, but these two find a board's row of `unsuited`
    offsets: Array
    unsuited: Array  # for each board, and each two values in the hand: 2 MB
    suited: Array


# For each row's board: its row of scores, mask and key. And a list of the rows that allow a flush.
BOARD = np.dtype([("scores", "u8"), ("mask", "u8"), ("key", "u8"), ("flush_row", "u8")])


@kernel
def first_bad_row(rows: Array, cards: Array) -> int:
    """The first row that is not different cards of the pack, or -1."""
    for row in range(len(rows)):
        held = uint64(0)
        for place in range(rows.shape[1]):
            held |= cards[rows[row, place], 1]
        if count_ones(held) != rows.shape[1]:
            return row
    return -1


@inlined
def _sum_columns(cards: Array, row: Array, columns: Array) -> tuple[Word, Word]:
    """Of three to six columns."""
    key, mask = sum_rows(cards, (row[columns[0]], row[columns[1]], row[columns[2]]))
    for place in range(3, len(columns)):
        key, mask = key + cards[row[columns[place]], 0], mask | cards[row[columns[place]], 1]
    return key, mask


@inlined
def _omaha_unsuited(row: Array, hand: Array, values: Array, by_pair: Array) -> Word:
    a, b = uint64(values[row[hand[0]]]), uint64(values[row[hand[1]]])
    c, d = uint64(values[row[hand[2]]]), uint64(values[row[hand[3]]])
    best = max(by_pair[a, b], by_pair[a, c], by_pair[a, d])
    best = max(best, by_pair[b, c], by_pair[b, d], by_pair[c, d])
    for later in range(4, len(hand)):
        for earlier in range(later):
            best = max(best, by_pair[values[row[hand[earlier]]], values[row[hand[later]]]])
    return best


@inlined
def _omaha_flush(own: Word, shared: Word, suited: Array) -> Word:
    """The best flush of two of the hand's values in a suit and three of the board's, or 0."""
    held = count_ones(own)
    if (held < 2) | (held + count_ones(shared) == 5):  # no choice to make
        return suited[own | shared] * (held == 2)
    best, one = uint16(0), uint64(1)
    three = shared
    while three:  # every subset
        first = own if count_ones(three) == 3 else uint64(0)
        while first:
            second = rest = first & (first - one)
            while second:
                after = second & (second - one)
                best = max(best, suited[three | (first ^ rest) | (second ^ after)])
                second = after
            first = rest
        three = (three - one) & shared
    return best


@kernel
def rank_omaha_rows(
    rows: Array, board: Array, hands: Array, tables: OmahaTables, boards: Array, out: Array
) -> None:
    """Score each seat in each row, where two of its cards play with three of the board.

    `boards` is scratch space. Each step goes through a block of rows, so that look-ups overlap.
    """
    for first in range(0, len(rows), len(boards)):
        block, flushes = rows[first : first + len(boards)], 0
        for row in range(len(block)):
            key, mask = _sum_columns(tables.cards, block[row], board)
            key += _THREE_SET_THE_FLAG
            boards[row].scores, boards[row].mask, boards[row].key = hashed(key, tables), mask, key
            boards[uint64(flushes)].flush_row = row
            flushes += key & FLUSH_FLAGS != 0
        for seat in range(len(hands)):
            hand, scores = hands[seat], out[seat][first:]
            for row in range(len(block)):
                by_pair = tables.unsuited[boards[row].scores]
                scores[row] = _omaha_unsuited(block[row], hand, tables.values, by_pair)
            for index in range(flushes):
                at = boards[index].flush_row
                shift, own = (
                    flush_shift(boards[at].key),
                    _sum_columns(tables.cards, block[at], hand)[1],
                )
                shared = boards[at].mask >> shift & _ONE_SUIT
                scores[at] = max(
                    scores[at], _omaha_flush(own >> shift & _ONE_SUIT, shared, tables.suited)
                )


class BadugiTables(NamedTuple):
    cards: Array  # as in `Tables`
    marks: Array  # for each byte: a bit for its value, and above those a bit for its suit
    scores: Array  # for the values that play


@inlined
def _badugi(marks: Word, size: int, scores: Array) -> Word:
    return scores[marks & _ONE_SUIT] * (count_ones(marks) == 2 * size)


@kernel
def rank_badugi_rows(rows: Array, tables: BadugiTables, out: Array) -> int:
    """Like `rank_rows`, for four cards. It tries every subset, with no branch to mispredict."""
    marks, scores = tables.marks, tables.scores
    for row in range(len(out)):
        cards = rows[row, 0], rows[row, 1], rows[row, 2], rows[row, 3]
        if count_ones(sum_rows(tables.cards, cards)[1]) != 4:
            return row
        best = 0
        for subset in range(1, 16):
            held = uint64(0)
            for place in range(4):
                held |= marks[cards[place]] * uint64(subset >> place & 1)
            best = max(best, _badugi(held, count_ones(uint64(subset)), scores))
        out[row] = best
    return -1

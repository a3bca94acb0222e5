"""The ranking layer's scores, laid out as arrays for the kernels."""

from collections.abc import Iterable
from functools import cache, reduce
from itertools import combinations, combinations_with_replacement

import numpy as np

from fulldeck._base.ranks_and_suits import PACK_SIZE, RANK_COUNT
from fulldeck._bulk.jit import Array
from fulldeck._bulk.scoring_kernels import (
    HIGH_BITS,
    LOW_BITS,
    LOW_VALUES,
    SUIT_RUN,
    SUITS_AT,
    BadugiTables,
    OmahaTables,
    Tables,
)
from fulldeck._ranking.rankings import HAND_SIZE, Ranking
from fulldeck._ranking.scores import COUNT_BITS, PLACES, counts_key, scores_for
from fulldeck.packs import STANDARD

# What one card of each value, from two to ace, adds to a hand's key.
VALUE_KEYS = np.array(
    [5**v if v < LOW_VALUES else 5 ** (v - LOW_VALUES) << LOW_BITS for v in range(RANK_COUNT)],
    np.uint64,
)


SUITLESS = 64  # a card numbered this plus a value's place has that value and no suit


@cache
def tables_for(ranking: Ranking, size: int) -> Tables:
    scores = scores_for(ranking)
    suited = _by_bits(scores.suited(length) for length in range(HAND_SIZE, size + 1))
    return Tables(_card_sums(ranking), *_hashed(scores.unsuited(size)), suited)


@cache
def omaha_tables_for(ranking: Ranking, board: int) -> OmahaTables:
    """The best score without suits, for each board's values and each two values in the hand."""
    five, places = tables_for(ranking, HAND_SIZE), range(RANK_COUNT)
    threes = np.indices((RANK_COUNT,) * 3).reshape(3, -1).T
    pair_keys = np.add.outer(VALUE_KEYS, VALUE_KEYS).ravel()
    keys = VALUE_KEYS[threes].sum(axis=1)[:, None] + pair_keys
    found = five.starts[keys & (1 << LOW_BITS) - 1].astype(int) + five.offsets[keys >> LOW_BITS]
    with_three = five.unsuited[found].reshape((RANK_COUNT,) * 5)

    boards = [b for b in combinations_with_replacement(places, board) if b.count(b[0]) < HAND_SIZE]
    numbered = {counts_key(place + 2 for place in each): at for at, each in enumerate(boards)}
    starts, offsets, order = _hashed(numbered)
    columns = np.array(boards)[order[: len(boards)]].T
    best = reduce(np.maximum, (with_three[three] for three in combinations(columns, 3)))
    values = np.zeros(256, np.uint8)
    values[:PACK_SIZE] = [PLACES[card.rank] for card in STANDARD]
    return OmahaTables(five.cards, values, starts, offsets, best, five.suited)


@cache
def badugi_tables_for(ranking: Ranking) -> BadugiTables:
    marks = np.zeros(256, np.uint64)
    marks[:PACK_SIZE] = [1 << PLACES[card.rank] | 1 << RANK_COUNT + card.suit for card in STANDARD]
    return BadugiTables(_card_sums(ranking), marks, _by_bits([scores_for(ranking).suited()]))


def _card_sums(ranking: Ranking) -> Array:
    cards = np.zeros((256, 2), np.uint64)
    cards[SUITLESS : SUITLESS + RANK_COUNT, 0] = VALUE_KEYS
    for card in STANDARD:
        if ranking.value(card) in ranking.values:
            suit, place = card.number // RANK_COUNT, PLACES[card.rank]
            key = int(VALUE_KEYS[place]) + (ranking.has_flushes << SUITS_AT + 4 * suit)
            cards[card.number] = key, 1 << SUIT_RUN * suit + place
    return cards


def _by_bits(tables: Iterable[dict[int, int]]) -> Array:
    scores = np.zeros(1 << RANK_COUNT, np.uint16)
    for table in tables:
        scores[list(table)] = list(table.values())
    return scores


def _hashed(scores: dict[int, int]) -> tuple[Array, Array, Array]:
    """Sort hands by low counts and then high, and note where each half puts a hand.

    Low counts with the same total are followed by the same list of high counts, which is why a
    start and an offset find every hand, with no search for a hash function.
    """
    packed = np.fromiter(scores, np.uint64, len(scores))
    shifts = np.arange(RANK_COUNT, dtype=np.uint64) * COUNT_BITS
    keys = (packed[:, None] >> shifts & (1 << COUNT_BITS) - 1) @ VALUE_KEYS
    low, high = keys & (1 << LOW_BITS) - 1, keys >> LOW_BITS
    order = np.lexsort((high, low))
    low, high = low[order], high[order]
    starts, offsets = np.zeros(1 << LOW_BITS, np.uint16), np.zeros(1 << HIGH_BITS, np.uint16)
    starts[low] = np.searchsorted(low, low)
    offsets[high] = np.arange(len(order)) - starts[low]
    # The padding keeps every key inside the table, even that of an impossible hand.
    unsuited = np.zeros(int(starts.max()) + int(offsets.max()) + len(order), np.uint16)
    unsuited[: len(order)] = np.fromiter(scores.values(), np.uint16, len(scores))[order]
    return starts, offsets, unsuited

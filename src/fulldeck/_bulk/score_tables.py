"""The ranking layer's scores, laid out as arrays for the kernels."""

from functools import cache

import numpy as np

from fulldeck._bulk.jit import Array
from fulldeck._bulk.scoring_kernels import (
    HIGH_BITS,
    LOW_BITS,
    LOW_VALUES,
    SUIT_RUN,
    SUITS_AT,
    Tables,
)
from fulldeck._faces.ranks_and_suits import RANK_COUNT
from fulldeck._ranking.rankings import HAND_SIZE, HandOrder, value_of
from fulldeck._ranking.scores import COUNT_BITS, scores_for
from fulldeck.packs import STANDARD

# What one card of each value, from two to ace, adds to a hand's key.
VALUE_KEYS = np.array(
    [5**v if v < LOW_VALUES else 5 ** (v - LOW_VALUES) << LOW_BITS for v in range(RANK_COUNT)],
    np.uint64,
)


@cache
def tables_for(order: HandOrder, size: int) -> Tables:
    cards = np.zeros((256, 2), np.uint64)
    for card in STANDARD:
        if value_of(card) in order.values:
            suit, value = card.number // RANK_COUNT, value_of(card) - 2
            key = int(VALUE_KEYS[value]) + (1 << SUITS_AT + 4 * suit)
            cards[card.number] = key, 1 << SUIT_RUN * suit + value
    scores = scores_for(order)
    suited = np.zeros(1 << RANK_COUNT, np.uint16)
    for flushes in map(scores.suited, range(HAND_SIZE, size + 1)):
        suited[list(flushes)] = list(flushes.values())
    return Tables(cards, *_hashed(scores.unsuited(size)), suited)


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

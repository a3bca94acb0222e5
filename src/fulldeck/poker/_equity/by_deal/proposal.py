"""Dealing to several ranges at once: whether it can be done, and how to do it without bias.

Drawing every range on its own and starting again on any clash gives each legal deal a chance in
proportion to its weight, but can take for ever when the ranges fight over a few cards. So the
most contested ("hot") cards are accounted for exactly. `completions[seat, hot cards taken]` is
the weight of all the ways in which that seat and those after it avoid clashing on a hot card,
and each seat is drawn in proportion to it. Only clashes on other cards start a deal again.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import TypeAlias

import numpy as np

from fulldeck._bulk.jit import Array
from fulldeck._faces.ranks_and_suits import PACK_SIZE
from fulldeck.errors import PokerError
from fulldeck.poker._combinations import (
    Combination,
    Combinations,
    Weights,
    listed,
    using,
    weight_of_each,
)
from fulldeck.poker._equity.by_deal.row_kernels import Proposal

Ranges: TypeAlias = tuple[tuple[tuple[Combination, float], ...], ...]

_HOT_COUNTS = (0, 8, 12, 16, 20)  # 20 cards take 92 MB with ten players
_SEARCH_STEPS = 5_000
CANNOT_COEXIST = "these ranges cannot all be dealt at once: they need more of some cards than exist"


def check_coexistence(weights: list[Weights]) -> None:
    """Refuse ranges that have no legal deal, without compiling anything."""
    options = sorted([sum(seat.values()) for seat in weights], key=int.bit_count)
    found = _search(options)
    if found is None and _most_hands(options) >= len(options):
        ranges = frozen(weights)
        found = all(proposal_for(ranges, hot).completions[0, 0] for hot in hot_card_choices(ranges))
    if not found:
        raise PokerError(CANNOT_COEXIST)


def frozen(weights: list[Weights]) -> Ranges:
    return tuple(tuple(weight_of_each(seat)) for seat in weights)


def hot_card_choices(ranges: Ranges) -> Iterator[tuple[int, ...]]:
    """Ever longer lists of the cards that two seats most often want together."""
    wanted = np.zeros((len(ranges), PACK_SIZE))
    for seat, pairs in enumerate(ranges):
        total = sum(weight for _, weight in pairs)
        for pair, weight in pairs:
            for card in pair:
                wanted[seat, card] += weight / total
    clashes = (wanted[1:] * wanted.cumsum(axis=0)[:-1]).sum(axis=0)
    contested = [card for card in np.argsort(-clashes, kind="stable").tolist() if clashes[card]]
    for count in _HOT_COUNTS:
        yield tuple(contested[:count])
        if count >= len(contested):
            return


@lru_cache(maxsize=1)  # a cluster's workers build it once each: it is too large to send
def proposal_for(ranges: Ranges, hot: tuple[int, ...]) -> Proposal:
    bits = {card: 1 << place for place, card in enumerate(hot)}
    seat_starts, hot_masks = [0], []
    groups: list[Array] = []
    for pairs in ranges:
        by_mask = defaultdict(list)
        for (a, b), weight in pairs:
            by_mask[bits.get(a, 0) | bits.get(b, 0)].append((a, b, weight))
        hot_masks += list(by_mask)
        groups += map(np.array, by_mask.values())
        seat_starts.append(len(groups))
    group_starts = np.cumsum([0, *map(len, groups)])
    sums = [group[:, 2].cumsum() for group in groups]
    group_weights = np.array([running[-1] for running in sums])
    shares = [running / running[-1] for running in sums]
    # Where to start looking for the hand that a random fraction falls on.
    guide = [
        start + running.searchsorted(np.arange(len(running)) / len(running))
        for start, running in zip(group_starts[:-1], shares, strict=True)
    ]
    completions = np.zeros((len(ranges) + 1, 1 << len(hot)))
    completions[-1] = 1
    for seat, (first, end) in reversed(list(enumerate(pairwise(seat_starts)))):
        here, after = (level.reshape((2,) * len(hot)) for level in completions[seat : seat + 2])
        for mask, weight in zip(hot_masks[first:end], group_weights[first:end], strict=True):
            here[_with_bits(mask, len(hot), 0)] += weight * after[_with_bits(mask, len(hot), 1)]
    return Proposal(
        np.array(seat_starts),
        group_starts,
        np.array(hot_masks),
        group_weights,
        completions,
        np.concatenate(shares),
        np.concatenate(guide),
        np.concatenate(groups)[:, :2].astype(np.uint8),
    )


def _with_bits(mask: int, width: int, value: int) -> tuple[int | slice, ...]:
    """Index the sets of hot cards in which those of `mask` are all free (0) or all taken (1)."""
    return tuple(value if mask >> bit & 1 else slice(None) for bit in reversed(range(width)))


def _search(options: list[Combinations]) -> bool | None:
    """Whether each seat can have one of its options, or None if a short search cannot tell."""
    tried: set[Combinations] = set()

    def can_deal(seat: int, blocked: Combinations) -> bool:
        if blocked in tried or len(tried) == _SEARCH_STEPS:
            return False
        tried.add(blocked)
        free = options[seat] & ~blocked
        if seat == len(options) - 1:
            return bool(free)
        return any(can_deal(seat + 1, blocked | using(pair)) for pair in listed(free))

    return can_deal(0, 0) or (None if len(tried) == _SEARCH_STEPS else False)


def _most_hands(options: list[Combinations]) -> int:
    """Cards that are only ever held with each other make at most half as many hands."""
    clusters: list[int] = []
    for cards in {1 << a | 1 << b for seat in options for a, b in listed(seat)}:
        joined = cards | sum(cluster for cluster in clusters if cluster & cards)
        clusters = [cluster for cluster in clusters if not cluster & cards] + [joined]
    return sum(cluster.bit_count() // 2 for cluster in clusters)

"""Dealing to several ranges at once: whether it can be done, and how to do it without bias.

Drawing every range on its own and starting again on any clash gives each legal deal a chance in
proportion to its weight, but can take for ever when the ranges fight over a few cards. So the
most contested ("hot") cards are accounted for exactly. `completions[seat, hot cards taken]` is
the weight of all the ways in which that seat and those after it avoid clashing on a hot card,
and each seat is drawn in proportion to it. Only clashes on other cards start a deal again.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise, takewhile
from typing import NamedTuple

import numpy as np

from fulldeck._bulk.jit import Array
from fulldeck._faces.ranks_and_suits import PACK_SIZE
from fulldeck.errors import PokerError
from fulldeck.poker._equity.by_deal.row_kernels import Proposal
from fulldeck.poker._equity.question import CANNOT_COEXIST, Question
from fulldeck.poker._ranges.pairs import listed
from fulldeck.poker._ranges.weights import Space, space_of, weight_of_each

# By the cards in a hand. 20 hot cards take 92 MB with ten players.
_HOT_COUNTS = {2: (0, 8, 12, 16, 20), 4: (0, 8, 12)}
_SEARCH_STEPS = {2: 5_000, 4: 300}


class Ranges(NamedTuple):
    """A question's ranges, in a form that can be a key."""

    hole: int
    seats: tuple[tuple[tuple[float, int], ...], ...]


def frozen(question: Question) -> Ranges:
    return Ranges(question.hole, tuple(tuple(seat.items()) for seat in question.ranges.values()))


def check_coexistence(question: Question) -> None:
    """Refuse ranges that have no legal deal, without compiling anything."""
    if len(question.ranges) < 2:
        return
    options = sorted([sum(seat.values()) for seat in question.ranges.values()], key=int.bit_count)
    found = _search(options, question.space, _SEARCH_STEPS[question.hole])
    if found is None and (question.hole > 2 or _most_hands(options) >= len(options)):
        ranges = frozen(question)
        found = all(proposal_for(ranges, hot).completions[0, 0] for hot in hot_card_choices(ranges))
    if not found:
        raise PokerError(CANNOT_COEXIST)


def hot_card_choices(ranges: Ranges) -> Iterator[tuple[int, ...]]:
    """Ever longer lists of the cards that two seats most often want together."""
    wanted = np.array(
        [
            np.bincount(hands.ravel(), weights.repeat(ranges.hole), PACK_SIZE) / weights.sum()
            for hands, weights in _listed(ranges)
        ]
    )
    clashes = (wanted[1:] * wanted.cumsum(axis=0)[:-1]).sum(axis=0)
    contested = [card for card in np.argsort(-clashes, kind="stable").tolist() if clashes[card]]
    for count in _HOT_COUNTS[ranges.hole]:
        yield tuple(contested[:count])
        if count >= len(contested):
            return


@lru_cache(maxsize=1)
def _listed(ranges: Ranges) -> list[tuple[Array, Array]]:
    """Each seat's hands, and their weights."""
    arrays = {}
    for seat in set(ranges.seats):
        hands, weights = zip(*weight_of_each(dict(seat), space_of(ranges.hole)), strict=True)
        arrays[seat] = np.array(hands, np.uint8), np.array(weights)
    return [arrays[seat] for seat in ranges.seats]


@lru_cache(maxsize=1)  # a cluster's workers build it once each: it is too large to send
def proposal_for(ranges: Ranges, hot: tuple[int, ...]) -> Proposal:
    bits = np.zeros(PACK_SIZE, np.int64)
    bits[list(hot)] = 1 << np.arange(len(hot))
    seat_starts, hot_masks, groups, sums = [0], [], [], []
    for hands, weights in _listed(ranges):
        masks = bits[hands].sum(axis=1)
        order = masks.argsort(kind="stable")
        distinct, starts = np.unique(masks[order], return_index=True)
        hot_masks += distinct.tolist()
        groups.append(hands[order])
        sums += [group.cumsum() for group in np.split(weights[order], starts[1:])]
        seat_starts.append(len(sums))
    group_starts = np.cumsum([0, *map(len, sums)])
    group_weights = np.array([running[-1] for running in sums])
    shares = [running / running[-1] for running in sums]
    guide = [
        start + running.searchsorted(np.arange(len(running)) / len(running))
        for start, running in zip(group_starts[:-1], shares, strict=True)
    ]
    completions = np.zeros((len(ranges.seats) + 1, 1 << len(hot)))
    completions[-1] = 1
    for seat, (first, end) in reversed(list(enumerate(pairwise(seat_starts)))):
        here, after = (level.reshape((2,) * len(hot)) for level in completions[seat : seat + 2])
        for mask, weight in zip(hot_masks[first:end], group_weights[first:end], strict=True):
            here[_with_bits(mask, len(hot), 0)] += weight * after[_with_bits(mask, len(hot), 1)]
    return Proposal(
        seat_starts=np.array(seat_starts),
        group_starts=group_starts,
        hot_masks=np.array(hot_masks),
        group_weights=group_weights,
        completions=completions,
        running=np.concatenate(shares),
        guide=np.concatenate(guide),
        hands=np.concatenate(groups),
    )


def _with_bits(mask: int, width: int, value: int) -> tuple[int | slice, ...]:
    """Index the sets of hot cards in which those of `mask` are all free (0) or all taken (1)."""
    return tuple(value if mask >> bit & 1 else slice(None) for bit in reversed(range(width)))


def _search(options: list[int], space: Space, steps: int) -> bool | None:
    """Whether each seat can have one of its options, or None if a short search cannot tell."""
    tried: set[frozenset[int]] = set()

    def can_deal(seat: int, gone: frozenset[int]) -> bool:
        if gone in tried:
            return False
        tried.add(gone)
        free = options[seat] & ~space.using(gone)
        if seat == len(options) - 1:
            return bool(free)
        hands = takewhile(lambda _: len(tried) < steps, space.listed(free))
        return any(can_deal(seat + 1, gone.union(hand)) for hand in hands)

    return can_deal(0, frozenset()) or (None if len(tried) >= steps else False)


def _most_hands(options: list[int]) -> int:
    """Cards that are only ever held with each other make at most half as many hands."""
    clusters: list[int] = []
    for cards in {1 << a | 1 << b for seat in options for a, b in listed(seat)}:
        joined = cards | sum(cluster for cluster in clusters if cluster & cards)
        clusters = [cluster for cluster in clusters if not cluster & cards] + [joined]
    return sum(cluster.bit_count() // 2 for cluster in clusters)

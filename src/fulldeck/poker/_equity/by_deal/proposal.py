"""Dealing to several ranges at once: whether it can be done, and how to do it without bias.

Drawing every range on its own and starting again on any clash gives each legal deal a chance in
proportion to its weight, but can take for ever when the ranges fight over a few cards. So the
most contested ("hot") cards are accounted for exactly. `completions[seat, hot cards taken]` is
the weight of all the ways in which that seat and those after it avoid clashing on a hot card,
and each seat is drawn in proportion to it. Only clashes on other cards start a deal again.

Many wide ranges clash on every card alike. Those seats come last, and are dealt from the cards
that are left, which always make equally many hands. Each hand is kept in proportion to its weight.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import chain, combinations, takewhile
from math import comb
from typing import NamedTuple

import numpy as np

from fulldeck._base.ranks_and_suits import PACK_SIZE
from fulldeck._bulk.jit import Array
from fulldeck.errors import PokerError
from fulldeck.poker._equity.budget import Budget
from fulldeck.poker._equity.by_deal.row_kernels import Proposal, count_completions
from fulldeck.poker._equity.question import CANNOT_COEXIST, Question
from fulldeck.poker._ranges.pairs import listed
from fulldeck.poker._ranges.weights import Space, space_of

# By the cards in a hand. 20 hot cards take 92 MB with ten players.
_HOT_COUNTS = {2: (0, 8, 12, 16, 20), 4: (0, 8, 12)}
_SEARCH_STEPS = {2: 5_000, 4: 300}
_GAIN_WHEN_WIDE = 1.5  # a wide seat costs more to draw, and has no help from hot cards

# Measured like all the costs of a `Budget`.
_BIT_SECONDS = 6e-10
_HAND_SECONDS = 2e-7
_GROUP_SECONDS = 1e-5
_COMPLETION_SECONDS = 1.5e-9

_Seat = tuple[tuple[float, int], ...]


class Ranges(NamedTuple):
    """A question's ranges, in a form that can be a key."""

    hole: int
    seats: tuple[_Seat, ...]
    wide: tuple[_Seat, ...]

    def __hash__(self) -> int:
        return len(self.seats)  # each cache holds one, and Omaha's sets can be megabytes to hash


def arranged(question: Question, budget: Budget) -> tuple[Question, Ranges]:
    """The question with its wide ranges last, and its ranges."""
    hole, count = question.hole, question.space.count
    sets = sum(map(len, question.ranges.values()))
    budget.spend(_BIT_SECONDS * comb(PACK_SIZE, hole) * (sets + 40 * len(question.ranges)))
    widths = {
        seat: sum(weight * count(held) for weight, held in weights.items()) / max(weights)
        for seat, weights in question.ranges.items()
    }
    order, left = sorted(widths, key=widths.__getitem__), len(question.pool)
    # A try succeeds more often by the range's width over the hands that can still be dealt.
    narrow = sum(
        widths[seat] < _GAIN_WHEN_WIDE * comb(left - hole * before, hole)
        for before, seat in enumerate(order)
    )
    ranges = {seat: question.ranges[seat] for seat in order}
    seats = tuple(tuple(weights.items()) for weights in ranges.values())
    return question._replace(ranges=ranges), _as_cached(
        Ranges(hole, seats[:narrow], seats[narrow:])
    )


@lru_cache(maxsize=1)
def _as_cached(ranges: Ranges) -> Ranges:
    """The very ranges that the caches below hold, if equal, so that each need not compare them."""
    return ranges


def check_coexistence(question: Question) -> None:
    """Refuse ranges that plainly have no legal deal. Any others are found out by the work."""
    if len(question.ranges) < 2:
        return
    options = sorted([sum(seat.values()) for seat in question.ranges.values()], key=int.bit_count)
    found = _search(options, question.space, _SEARCH_STEPS[question.hole])
    if found is None and (question.hole > 2 or _most_hands(options) >= len(options)):
        ranges = Ranges(question.hole, tuple(((1.0, held),) for held in options), ())
        hot = _contested(ranges)[: len(options) - 1]  # too few for the seats that need one each
        found = bool(proposal_for(ranges, hot).completions[0, 0])
    if not found:
        raise PokerError(CANNOT_COEXIST)


def hot_card_choices(ranges: Ranges) -> Iterator[tuple[tuple[int, ...], float]]:
    """Ever longer lists of hot cards, each with what its proposal costs to make."""
    contested = _contested(ranges)
    for count in _HOT_COUNTS[ranges.hole]:
        hot, seconds = contested[:count], 0.0
        for hands, _ in _listed(ranges):
            masks = np.flatnonzero(np.bincount(_hot_masks(hands, hot))).tolist()
            completions = sum(1 << len(hot) - mask.bit_count() for mask in masks)
            seconds += _HAND_SECONDS * len(hands) + _GROUP_SECONDS * len(masks)
            seconds += _COMPLETION_SECONDS * completions
        yield hot, seconds
        if count >= len(contested):
            return


@lru_cache(maxsize=1)  # a cluster's workers build it once each: it is too large to send
def proposal_for(ranges: Ranges, hot: tuple[int, ...]) -> Proposal:
    seat_starts, hot_masks, groups, sums = [0], [], [], []
    for hands, weights in _listed(ranges):
        masks = _hot_masks(hands, hot)
        order = masks.argsort(kind="stable")
        distinct, starts = np.unique(masks[order], return_index=True)
        hot_masks += distinct.tolist()
        groups.append(hands[order])
        sums += [group.cumsum() for group in np.split(weights[order], starts[1:])]
        seat_starts.append(len(sums))
    group_starts = np.cumsum([0, *map(len, sums)])
    shares = [running / running[-1] for running in sums]
    guide = [
        start + running.searchsorted(np.arange(len(running)) / len(running))
        for start, running in zip(group_starts[:-1], shares, strict=True)
    ]
    made = Proposal(
        seat_starts=np.array(seat_starts),
        group_starts=group_starts,
        hot_masks=np.array(hot_masks),
        group_weights=np.array([running[-1] for running in sums]),
        completions=np.zeros((len(ranges.seats) + 1, 1 << len(hot))),
        running=np.concatenate(shares),
        guide=np.concatenate(guide),
        hands=np.concatenate(groups),
        chances=_chances(ranges),
        places=np.array(space_of(ranges.hole).PLACES),
    )
    made.completions[-1] = 1
    count_completions(made.seat_starts, made.hot_masks, made.group_weights, made.completions)
    return made


def _contested(ranges: Ranges) -> tuple[int, ...]:
    """The cards that two seats may want together, the likeliest first."""
    wanted = np.array(
        [
            np.bincount(hands.ravel(), weights.repeat(ranges.hole), PACK_SIZE) / weights.sum()
            for hands, weights in _listed(ranges)
        ]
    )
    clashes = (wanted[1:] * wanted.cumsum(axis=0)[:-1]).sum(axis=0)
    return tuple(card for card in np.argsort(-clashes, kind="stable").tolist() if clashes[card])


def _hot_masks(hands: Array, hot: tuple[int, ...]) -> Array:
    bits = np.zeros(PACK_SIZE, np.int32)
    bits[list(hot)] = 1 << np.arange(len(hot))
    return np.asarray(sum(bits.take(column) for column in hands.T))


@lru_cache(maxsize=1)
def _listed(ranges: Ranges) -> list[tuple[Array, Array]]:
    """The hands of each seat that is not wide, and their weights."""
    hands, places = _every_hand(ranges.hole)
    arrays: list[tuple[Array, Array]] = []
    for at, seat in enumerate(ranges.seats):
        if (twin := ranges.seats.index(seat)) < at:  # comparing is far quicker than hashing
            arrays.append(arrays[twin])
        else:
            weights = _by_place(seat, ranges.hole)[places]
            arrays.append((hands[weights > 0], weights[weights > 0]))
    return arrays


@lru_cache(maxsize=1)
def _chances(ranges: Ranges) -> Array:
    rows = [_by_place(seat, ranges.hole) / max(seat)[0] for seat in ranges.wide]
    return np.array(rows, ndmin=2)[: len(rows)]


def _by_place(seat: _Seat, hole: int) -> Array:
    """The weight for each bit of a set of hands."""
    size = sum(map(max, space_of(hole).PLACES)) // 8 + 1
    weights = np.zeros(8 * size)
    for weight, held in seat:
        octets = np.frombuffer(held.to_bytes(size, "little"), np.uint8)
        used = np.flatnonzero(octets > 0)
        rows, bits = np.unpackbits(octets[used, None], axis=1, bitorder="little").nonzero()
        weights[8 * used[rows] + bits] = weight
    return weights


@cache
def _every_hand(hole: int) -> tuple[Array, Array]:
    """Each hand's cards, and the place of its bit."""
    cards = bytes(chain.from_iterable(combinations(range(PACK_SIZE), hole)))
    hands = np.frombuffer(cards, np.uint8).reshape(-1, hole)
    return hands, np.array(space_of(hole).PLACES)[range(hole), hands].sum(axis=1)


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

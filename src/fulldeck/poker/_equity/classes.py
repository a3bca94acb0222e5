"""Exact equity for two-card hands, by classes and not by deals.

Without flushes only values matter, so 91 classes stand for all holdings and 6,175 for all
boards. One *view* counts the whole question like that. A board allows a flush in at most one
suit, so a further view for each suit, which tells that suit from the other three, adds what its
flushes change. Suits that play the same part in the question share a view.

In a view, a *matchup* is a class for each seat. Its weight is that of its legal combinations, and
how many real boards a class of boards stands for depends only on the matchup.
"""

from collections.abc import Iterator
from functools import cache
from itertools import accumulate, chain, combinations, combinations_with_replacement
from math import comb, prod
from typing import NamedTuple

import numpy as np

from fulldeck._cards.faces import RANK_COUNT, SUIT_COUNT
from fulldeck._kernels import classes as kernels
from fulldeck._kernels.classes import KINDS
from fulldeck._kernels.jit import Array
from fulldeck._ranking.games import MOST_RANKED
from fulldeck._ranking.order import value_of
from fulldeck._runner import Chunk, chunks
from fulldeck.batch._tables import VALUE_KEYS, tables_for
from fulldeck.packs import STANDARD
from fulldeck.poker._equity.question import Question

# Measured like the costs in `deals`.
_CHUNK_SECONDS = 0.15
_COMBINATION_SECONDS = 3e-9
_SEAT_SECONDS = 60e-9
_SEAT_AND_BOARD_SECONDS = 0.8e-9
_HEADS_UP_BOARD_SECONDS = 0.7e-9

_MOST_CHUNK_MATCHUPS = 100_000
_MOST_MATCHUP_COMBINATIONS = 10**7
_BLOCK = 512
_NO_SUIT = SUIT_COUNT

# For each suit that may be told apart, or none: each card's kind. Then what a kind adds to a hand.
_KIND_OF = [
    [value_of(card) - 2 + RANK_COUNT * (card.number // RANK_COUNT == suit) for card in STANDARD]
    for suit in range(SUIT_COUNT + 1)
]
_KINDS_ARRAY = np.array(_KIND_OF)
_KEY_OF: list[int] = VALUE_KEYS.tolist() * 2
_BIT_OF = [0] * RANK_COUNT + [1 << value for value in range(RANK_COUNT)]


class _View(NamedTuple):
    suit: int
    copies: int  # how many suits it stands for
    limits: list[int]  # how many classes of boards matter to a hand with 0, 1 or 2 of the suit
    classes: Array
    seat_starts: Array
    masks: Array
    weights: Array
    matchups: int
    seconds: float


class Classes:
    def __init__(self, question: Question) -> None:
        self._order = question.game.order
        self._to_come = question.missing[-1]
        self._board = question.board
        self._gone = sorted(question.game.numbers.difference(question.pool, *question.known))
        seats = [_holdings(question, seat) for seat in range(len(question.known))]
        pairs, weights = map(np.concatenate, zip(*seats, strict=True))
        sizes = [len(own) for _, own in seats]

        copies: dict[int, int] = {}
        for suit in filter(lambda suit: self._limits(suit)[2], range(SUIT_COUNT)):
            twin = next((other for other in copies if _are_alike(question, other, suit)), suit)
            copies[twin] = copies.get(twin, 0) + 1
        suits = [(_NO_SUIT, 1), *copies.items()]
        self._views = [self._view(suit, count, pairs, weights, sizes) for suit, count in suits]
        self.steps = sum(view.matchups for view in self._views)
        self.seconds = sum(view.seconds for view in self._views)

    def jobs(self) -> Iterator[tuple[int, Chunk]]:
        for index, view in enumerate(self._views):
            size = min(_MOST_CHUNK_MATCHUPS, int(view.matchups * _CHUNK_SECONDS / view.seconds) + 1)
            yield from ((index, chunk) for chunk in chunks(view.matchups, size))

    def run(self, job: tuple[int, Chunk]) -> tuple[int, Array]:
        view, chunk = self._views[job[0]], job[1]
        starts, limits = view.seat_starts.tolist(), np.array(view.limits)
        seats, current, rest = len(starts) - 1, view.seat_starts[:-1].copy(), chunk.start
        for seat in reversed(range(seats)):
            rest, place = divmod(rest, starts[seat + 1] - starts[seat])
            current[seat] = starts[seat] + place
        matchups, weights = np.empty((chunk.size, seats + 1), np.int64), np.empty(chunk.size)
        by_seat = np.empty((2, seats), np.int64)
        holdings = view.classes, view.seat_starts, view.masks, view.weights
        listed = kernels.weigh_matchups(*holdings, limits, current, by_seat, matchups, weights)

        kind_of, suits_alike = _KIND_OF[view.suit], SUIT_COUNT - (view.suit != _NO_SUIT)
        shown_key = sum([_KEY_OF[kind_of[card]] for card in self._board])
        shown_suited = sum([_BIT_OF[kind_of[card]] for card in self._board])
        score_rows = kernels.VALUE_PAIRS + starts[-1]
        scratch = (
            np.empty((score_rows, _BLOCK), np.int16),
            np.zeros(score_rows, np.int64),
            by_seat,
            np.empty((2, _BLOCK), np.float32),
            np.empty((3, _BLOCK), np.int32),
            np.empty(KINDS, np.int64),
        )
        totals = np.zeros((4, seats))
        kernels.play_matchups(
            view.classes,
            matchups[:listed],
            weights,
            limits,
            _boards(self._order.values, self._to_come, suits_alike),
            VALUE_KEYS,
            (shown_key, shown_suited, suits_alike),
            np.array([kind_of[card] for card in self._gone], np.int64),
            tuple(tables_for(self._order, MOST_RANKED)),
            scratch,
            totals,
        )
        return chunk.size, totals * view.copies

    def _limits(self, suit: int) -> list[int]:
        others = sum([card // RANK_COUNT != suit for card in self._board])
        return _limits(len(self._order.values), self._to_come, None if suit == _NO_SUIT else others)

    def _view(
        self, suit: int, copies: int, pairs: Array, weights: Array, sizes: list[int]
    ) -> _View:
        seats, count = len(sizes), len(pairs)
        classes, starts = np.empty((count, 4), np.int64), np.empty(seats + 1, np.int64)
        held, masks, ordered = (
            np.zeros((seats, 3), np.int64),
            np.empty(count, np.int64),
            np.empty(count),
        )
        kernels.group_holdings(
            pairs,
            weights,
            np.array(list(accumulate(sizes))),
            _KINDS_ARRAY[suit],
            int(_MOST_MATCHUP_COMBINATIONS ** (1 / seats)),  # so that no one matchup takes long
            np.empty(KINDS * KINDS, np.int64),
            (classes, starts, held, masks, ordered),
        )
        none = at_most_one = matchups = 1  # by the most cards of the suit that any seat holds
        for zero, one, two in held.tolist():
            none, at_most_one = none * zero, at_most_one * (zero + one)
            matchups *= zero + one + two
        limits = self._limits(suit)
        boards = none * limits[0] + (at_most_one - none) * limits[1]
        boards += (matchups - at_most_one) * limits[2]
        each_board = _HEADS_UP_BOARD_SECONDS if seats == 2 else seats * _SEAT_AND_BOARD_SECONDS
        seconds = matchups * seats * _SEAT_SECONDS + boards * each_board
        seconds += prod(sizes) * _COMBINATION_SECONDS
        return _View(suit, copies, limits, classes, starts, masks, ordered, matchups, seconds)


def _holdings(question: Question, seat: int) -> tuple[Array, Array]:
    """Each pair of cards that a seat may hold, and its weight."""
    if hands := question.ranges.get(seat):
        cards = np.frombuffer(bytes(chain.from_iterable(hands)), np.uint8)
        return cards.reshape(-1, 2), np.fromiter(hands.values(), float)
    known = question.known[seat]
    dealt = combinations(question.pool, 2 - len(known))
    pairs = np.frombuffer(bytes(chain.from_iterable(map(tuple(known).__add__, dealt))), np.uint8)
    return pairs.reshape(-1, 2), np.ones(len(pairs) // 2)


def _are_alike(question: Question, first: int, second: int) -> bool:
    """Whether swapping two suits leaves the question as it is."""
    swapped = _swapped(first, second)
    for cards in (*question.known, question.board, set(question.pool)):
        for card in cards:
            if swapped[card] not in cards:
                return False
    return all(
        weight == (hands.get((swapped[a], swapped[b])) or hands.get((swapped[b], swapped[a])))
        for hands in question.ranges.values()
        for (a, b), weight in hands.items()
    )


@cache
def _swapped(first: int, second: int) -> list[int]:
    suits = list(range(SUIT_COUNT))
    suits[first], suits[second] = second, first
    return [RANK_COUNT * suit + rank for suit in suits for rank in range(RANK_COUNT)]


@cache
def _limits(values: int, to_come: int, others_shown: int | None) -> list[int]:
    """With h of a suit in hand, a flush needs a board with at most h cards of other suits."""
    if others_shown is None:
        return [comb(values + to_come - 1, to_come)] * 3
    sizes = [comb(values, to_come - k) * comb(values + k - 1, k) for k in range(to_come + 1)]
    return [sum(sizes[: max(0, held - others_shown + 1)]) for held in range(3)]


@cache
def _boards(values: range, to_come: int, suits_alike: int) -> tuple[Array, ...]:
    """The classes of boards still to come: the kinds they need, their ways, keys and suited values.

    With a suit told apart, only those that allow a flush, and those with most of the suit first.
    """
    plain = [value - 2 for value in values]
    suited = [kind + RANK_COUNT for kind in plain]
    blocks = []
    for others in [to_come] if suits_alike == SUIT_COUNT else range(min(2, to_come) + 1):
        rest = np.array(list(combinations_with_replacement(plain, others)), int)
        flush = np.array(list(combinations(suited, to_come - others)), int)
        blocks.append(np.hstack([rest.repeat(len(flush), axis=0), np.tile(flush, (len(rest), 1))]))
    kinds = np.vstack(blocks)
    needs = np.zeros((KINDS, len(kinds)), np.uint8)
    for column in kinds.T:
        needs[column, np.arange(len(kinds))] += 1
    ways = np.array([comb(suits_alike, k) for k in range(6)])[needs[:RANK_COUNT]].prod(axis=0)
    keys, bits = (np.array(table)[kinds].sum(axis=1) for table in (_KEY_OF, _BIT_OF))
    return needs, ways.astype(np.float32), keys.astype(np.uint32), bits.astype(np.uint16)

"""Exact equity for known Omaha hands, by classes of boards.

A board that allows nobody a flush is known by its values alone. One that does is known by its
cards in that suit and the values of the rest. Each class is judged once, and weighed by its boards.
"""

from collections.abc import Iterable
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb

import numpy as np

from fulldeck._base.ranks_and_suits import PACK_SIZE, RANK_COUNT, SUIT_COUNT
from fulldeck._bulk.jit import Array
from fulldeck._bulk.runner import Chunk
from fulldeck._bulk.score_tables import SUITLESS
from fulldeck._ranking.games import FLOP_SIZE
from fulldeck._ranking.scores import PLACES
from fulldeck.poker._equity.by_deal.judge import Judge
from fulldeck.poker._equity.question import Question
from fulldeck.poker._equity.totals import Totals

# For each suit, its cards' numbers in the order of their values' places.
_CARDS = np.arange(PACK_SIZE).reshape(SUIT_COUNT, -1)[:, np.argsort(PLACES[1 : RANK_COUNT + 1])]
_CHOOSE = np.array([[comb(n, k) for k in range(6)] for n in range(SUIT_COUNT + 1)], float)
_KEYS = 6 ** np.arange(RANK_COUNT)


class Boards:
    steps, seconds = 1, 1e-2

    def __init__(self, question: Question) -> None:
        self._question = question

    def jobs(self) -> Iterable[Chunk]:
        return [Chunk(0, 0, 1)]

    def run(self, chunk: Chunk) -> tuple[int, Totals]:
        question = self._question
        live, size = np.isin(_CARDS, question.pool), question.to_come
        values, keys, ways = _multisets(live.sum(axis=0), size)
        boards, weights = [values + SUITLESS], [ways]
        for suit in range(SUIT_COUNT):
            shown, *held = (
                sum(card // RANK_COUNT == suit for card in cards)
                for cards in (question.board, *question.known)
            )
            for count in range(max(0, FLOP_SIZE - shown), size + 1) if max(held) >= 2 else ():
                flush = _sets(count)[live[suit][_sets(count)].all(axis=1)]
                rest, rest_keys, rest_ways = _multisets(live.sum(axis=0) - live[suit], size - count)
                both = np.empty((len(rest), len(flush), size), np.uint8)
                both[..., :count], both[..., count:] = _CARDS[suit][flush], rest[:, None] + SUITLESS
                boards.append(both.reshape(-1, size))
                weights.append(rest_ways.repeat(len(flush)))
                # These boards were first counted by their values alone.
                plain = keys.searchsorted(np.add.outer(rest_keys, _KEYS[flush].sum(axis=1)).ravel())
                ways -= np.bincount(plain, weights[-1], len(ways))
        judge = Judge(question)
        rows = judge.blank(sum(map(len, boards)))
        rows[:, :size] = np.vstack(boards)
        return 1, judge.totals(rows, np.concatenate(weights))


def _multisets(supply: Array, size: int) -> tuple[Array, Array, Array]:
    """Each choice of values that the supply allows, in the order of its key; its key; its ways."""
    values, keys, counts = _all_multisets(size)
    ways = _CHOOSE[supply, counts].prod(axis=1)
    return values[ways > 0], keys[ways > 0], ways[ways > 0]


@cache
def _all_multisets(size: int) -> tuple[Array, Array, Array]:
    values = np.array(list(combinations_with_replacement(range(RANK_COUNT), size)), np.uint8)
    values = values[_KEYS[values].sum(axis=1).argsort()]
    counts = (values[..., None] == np.arange(RANK_COUNT)).sum(axis=1)
    return values, counts @ _KEYS, counts


@cache
def _sets(size: int) -> Array:
    return np.array(list(combinations(range(RANK_COUNT), size)), np.uint8)

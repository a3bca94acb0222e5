"""Rows of dealt cards: where each player's cards are in a row, and who gets what."""

from functools import cache
from itertools import chain
from math import comb

import numpy as np

from fulldeck._bulk.jit import Array
from fulldeck._bulk.score_tables import tables_for
from fulldeck._bulk.scoring import score_omaha, score_rows
from fulldeck._ranking.games import MOST_RANKED
from fulldeck._ranking.rankings import Ranking
from fulldeck.poker._equity.by_deal import row_kernels as kernels
from fulldeck.poker._equity.question import Question
from fulldeck.poker._equity.totals import Totals, payoff, totals_of

# Measured like all the costs of a `Budget`.
_CARD_SECONDS = 2e-9
_HOLDEM_SEAT_SECONDS = 5e-9
_OTHER_SEAT_SECONDS = 25e-9
_OMAHA_PAIR_SECONDS = 5e-9

_BLOCK = 256


class Judge:
    """A row holds the cards from ranges, then those dealt at random, then the known ones."""

    def __init__(self, question: Question) -> None:
        self.question = question
        self.missing = question.missing
        self.dealt = question.hole * len(question.ranges) + sum(self.missing)
        self._fixed = [*chain(*question.known), *question.board]
        random, fixed = question.hole * len(question.ranges), self.dealt
        groups = []
        for cards, missing in zip([*question.known, question.board], self.missing, strict=True):
            groups.append([*range(random, random + missing), *range(fixed, fixed + len(cards))])
            random, fixed = random + missing, fixed + len(cards)
        for index, seat in enumerate(question.ranges):
            groups[seat] = list(range(question.hole * index, question.hole * (index + 1)))
        *self._hands, self._board = groups

    @property
    def seconds(self) -> float:
        """What one row costs."""
        question = self.question
        if question.game.hole_cards_played:
            seat = _OMAHA_PAIR_SECONDS * comb(question.hole, 2)
        else:
            seat = _HOLDEM_SEAT_SECONDS if question.game.is_like_holdem else _OTHER_SEAT_SECONDS
        halves = 1 + question.game.is_hi_lo
        return _CARD_SECONDS * (self.dealt + 1) + seat * len(self._hands) * halves

    def blank(self, count: int) -> Array:
        row = bytearray(self.dealt) + bytes(self._fixed)
        return np.frombuffer(row * count, np.uint8).reshape(count, -1)

    def totals(self, rows: Array, weights: Array | None = None) -> Totals:
        """The sums that `totals` names, over the rows."""
        game, seats = self.question.game, len(self._hands)
        high = self._winners(game.ranking, rows)
        if game.low is None and weights is None:
            counts = np.zeros(1 << seats, np.int64)
            kernels.count_winners(high, counts)
            return list((_payoffs_by_winners(seats) @ counts).tolist())
        low = np.zeros_like(high) if game.low is None else self._winners(game.low, rows)
        outcomes = np.zeros((seats, seats + 1, seats + 2))
        kernels.count_outcomes(
            high, low, np.ones(len(rows)) if weights is None else weights, outcomes
        )
        return list((_payoffs_by_outcome(seats) @ outcomes.reshape(seats, -1).T).tolist())

    def _winners(self, ranking: Ranking, rows: Array) -> Array:
        """For each row, a bit for each seat with the best hand."""
        game = self.question.game
        scores = np.empty((len(self._hands), len(rows)), np.uint16)
        if game.is_like_holdem:
            columns = np.array([*self._board, *chain(*self._hands)], np.uint8)
            tables = tables_for(ranking, MOST_RANKED)
            kernels.score_holdem(rows, columns, tables, np.empty((_BLOCK, 2), np.uint64), scores)
        elif game.hole_cards_played:
            board, hands = np.array(self._board, np.uint8), np.array(self._hands, np.uint8)
            score_omaha(ranking, rows, board, hands, scores)
        else:
            own = np.empty((len(rows), self.question.hole), np.uint8)
            for hand, out in zip(self._hands, scores, strict=True):
                kernels.take_columns(rows, np.array(hand, np.uint8), own)
                score_rows(game, ranking, own, len(hand), out)
        kernels.find_winners(scores)
        best, winners = scores[:2]
        return np.asarray(winners * (best > 0) if ranking.qualifier else winners)


@cache
def _payoffs_by_winners(seats: int) -> Array:
    """What each seat adds to each total, for each set of winners."""
    table = [totals_of({(winners, 0): 1}, seats) for winners in range(1 << seats)]
    return np.ascontiguousarray(np.moveaxis(np.array(table), 0, -1))


@cache
def _payoffs_by_outcome(seats: int) -> Array:
    """What a seat adds to each total, for each outcome that `count_outcomes` counts."""
    lows = [*range(seats + 1), None]
    return np.array([payoff(high, low) for high in range(seats + 1) for low in lows]).T

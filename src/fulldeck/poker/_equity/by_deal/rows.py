"""Equity one deal at a time: by listing every deal, or by sampling."""

from collections.abc import Iterable
from functools import cache
from itertools import accumulate, chain
from math import comb, prod

import numpy as np

from fulldeck._bulk.dealing import Dealer
from fulldeck._bulk.jit import Array
from fulldeck._bulk.runner import Chunk, chunks
from fulldeck._bulk.score_tables import tables_for
from fulldeck._bulk.scoring import score_rows
from fulldeck._ranking.games import MOST_RANKED
from fulldeck.errors import PokerError
from fulldeck.poker._equity.by_deal import row_kernels as kernels
from fulldeck.poker._equity.by_deal.proposal import frozen, hot_card_choices, proposal_for
from fulldeck.poker._equity.question import Question
from fulldeck.poker._equity.totals import WHOLE_POT

# Costs are in seconds on one core of the machine in docs/performance.md. They are constants, so
# that the same question always gets the same kind of answer.
_CHUNK_SECONDS = 0.005
_CARD_SECONDS = 2e-9
_HOLDEM_SEAT_SECONDS = 5e-9
_OTHER_SEAT_SECONDS = 25e-9
_OMAHA_PAIR_SECONDS = 28e-9
_RANGE_SECONDS = 15e-9
_GROUP_SECONDS = 1e-9

_BLOCK = 256
_PILOT_DEALS = 100
_ENOUGH_ACCEPTED = 0.02
_LEAST_ACCEPTED = 1e-6


class _Rows:
    """A row holds the cards from ranges, then those dealt at random, then the known ones."""

    def __init__(self, question: Question) -> None:
        self.question = question
        self.missing = question.missing
        self.dealt = 2 * len(question.ranges) + sum(self.missing)
        self._fixed = [*chain(*question.known), *question.board]
        random, fixed = 2 * len(question.ranges), self.dealt
        groups = []
        for cards, missing in zip([*question.known, question.board], self.missing, strict=True):
            groups.append([*range(random, random + missing), *range(fixed, fixed + len(cards))])
            random, fixed = random + missing, fixed + len(cards)
        for index, seat in enumerate(question.ranges):
            groups[seat] = [2 * index, 2 * index + 1]
        *self._hands, self._board = groups

    @property
    def seconds(self) -> float:
        """What one row costs."""
        question = self.question
        if question.game.hole_cards_played:
            seat = _OMAHA_PAIR_SECONDS * comb(question.hole, 2)
        else:
            seat = _HOLDEM_SEAT_SECONDS if question.game.is_like_holdem else _OTHER_SEAT_SECONDS
        return _CARD_SECONDS * (self.dealt + 1) + seat * len(self._hands)

    def blank(self, count: int) -> Array:
        row = bytearray(self.dealt) + bytes(self._fixed)
        return np.frombuffer(row * count, np.uint8).reshape(count, -1)

    def totals(self, rows: Array) -> Array:
        """For each seat: wins, ties, shares of the pot, and the squares of those shares."""
        game, seats = self.question.game, len(self._hands)
        scores = np.empty((seats, len(rows)), np.uint16)
        if game.is_like_holdem:
            columns = np.array([*self._board, *chain(*self._hands)], np.uint8)
            tables = tables_for(game.order, MOST_RANKED)
            kernels.score_holdem(rows, columns, tables, np.empty((_BLOCK, 2), np.uint64), scores)
        else:
            for hand, out in zip(self._hands, scores, strict=True):
                score_rows(game, rows.take(hand + self._board, axis=1), len(hand), out)
        counts = np.zeros(1 << seats, np.int64)
        kernels.count_winners(scores, counts)
        return np.asarray(_payoffs(seats) @ counts, float)


class Listing:
    """Every deal, for a question without ranges."""

    def __init__(self, question: Question) -> None:
        self._rows = _Rows(question)
        self._sizes = [size for size in self._rows.missing if size]
        self._starts = [0, *accumulate(self._sizes)]
        self._pool = question.pool
        pools = [len(self._pool) - start for start in self._starts]
        self._choices = list(map(comb, pools, self._sizes))
        self.steps = prod(self._choices)
        self.seconds = self.steps * self._rows.seconds

    def jobs(self) -> Iterable[Chunk]:
        return chunks(self.steps, int(_CHUNK_SECONDS / self._rows.seconds))

    def run(self, chunk: Chunk) -> tuple[int, Array]:
        rows, pool = self._rows.blank(chunk.size), self._pool
        if self._sizes:
            pools = np.frombuffer(bytearray(pool) * len(self._sizes), np.uint8).reshape(
                -1, len(pool)
            )
            picks = np.array(self._picks(chunk.start, len(pool)))
            kernels.list_deals(pools, np.array(self._starts), picks, rows)
        return chunk.size, self._rows.totals(rows)

    def _picks(self, index: int, pool: int) -> list[int]:
        """The places in each group's pool that make the deal with this index."""
        picks = []
        for group, size in enumerate(self._sizes):
            rank, index = divmod(index, prod(self._choices[group + 1 :]))
            place = 0
            for later in reversed(range(size)):
                while rank >= (skipped := comb(pool - place - 1, later)):
                    rank, place = rank - skipped, place + 1
                picks.append(place)
                place += 1
            pool -= size
        return picks


class Sampling:
    """Random deals, each as likely as the product of its hands' weights."""

    def __init__(self, question: Question, seed: str) -> None:
        self._rows = _Rows(question)
        self._dealer = Dealer(question.pool, self._rows.dealt, seed)
        self._ranges = frozen(list(question.ranges.values()))
        self._hot: tuple[int, ...] = ()
        self.seconds_each = self._rows.seconds + (self._choose_hot_cards() if self._ranges else 0)
        self.chunk_size = max(1, int(_CHUNK_SECONDS / self.seconds_each))

    def run(self, chunk: Chunk) -> tuple[int, Array]:
        rows = self._rows.blank(chunk.size)
        if self._ranges:
            self._draw(np.array(chunk.stream(self._dealer.seed), np.uint64), -1, rows)
        else:
            self._dealer.deal(chunk, rows)
        return chunk.size, self._rows.totals(rows)

    def _draw(self, stream: Array, tries: int, rows: Array) -> int:
        proposal = proposal_for(self._ranges, self._hot)
        pool = np.array(self._rows.question.pool, np.uint8)
        return kernels.draw_from_ranges(proposal, pool, self._rows.dealt, stream, tries, rows)

    def _choose_hot_cards(self) -> float:
        """Take as few as give enough legal deals in a trial. Returns what drawing one costs."""
        stream = np.array(Chunk(0, 0, 0).stream("pilot"), np.uint64)
        tries = int(_PILOT_DEALS / _ENOUGH_ACCEPTED)
        rows = self._rows.blank(tries)
        for self._hot in hot_card_choices(self._ranges):  # noqa: B020
            if (found := self._draw(stream, tries, rows)) >= _PILOT_DEALS:
                break
        while found < 10 and tries < 1 / _LEAST_ACCEPTED:
            tries *= 6
            found = self._draw(stream, tries, rows)
        if not found:
            raise PokerError(
                f"these ranges cannot be sampled: under 1 try in {1 / _LEAST_ACCEPTED:,.0f} "
                "gives a legal deal, which is the limit"
            )
        groups = len(proposal_for(self._ranges, self._hot).hot_masks)
        return (_RANGE_SECONDS * len(self._ranges) + _GROUP_SECONDS * groups) * tries / found


@cache
def _payoffs(seats: int) -> Array:
    """What each seat adds to each total, for each set of winners."""
    is_winner = np.arange(1 << seats) >> np.arange(seats)[:, None] & 1
    winners = is_winner.sum(axis=0)
    share = is_winner * WHOLE_POT // np.maximum(winners, 1)
    return np.array([is_winner * (winners == 1), is_winner * (winners > 1), share, share**2])

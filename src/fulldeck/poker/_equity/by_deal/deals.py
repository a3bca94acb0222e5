"""Equity one deal at a time: by listing every deal, or by sampling."""

from collections.abc import Iterable
from itertools import accumulate
from math import comb, prod

import numpy as np

from fulldeck._bulk.dealing import Dealer
from fulldeck._bulk.jit import Array
from fulldeck._bulk.runner import Chunk, chunks
from fulldeck.errors import PokerError
from fulldeck.poker._equity.budget import Budget
from fulldeck.poker._equity.by_deal import row_kernels as kernels
from fulldeck.poker._equity.by_deal.judge import Judge
from fulldeck.poker._equity.by_deal.proposal import arranged, hot_card_choices, proposal_for
from fulldeck.poker._equity.question import CANNOT_COEXIST, Question
from fulldeck.poker._equity.totals import Totals

# Measured like all the costs of a `Budget`.
_CHUNK_SECONDS = 0.005
_RANGE_SECONDS = 15e-9
_GROUP_SECONDS = 1e-9
_MISS_SECONDS, _CACHED_ENTRIES = 40e-9, 50_000  # a larger table is read from slower memory
_CACHED_COMPLETIONS = 3_000_000

_PILOT_TRIES, _PILOT_DEALS, _PILOT_SECONDS = 5_000, 100, 0.1
_ENOUGH_ACCEPTED = 0.02
_FEWEST_FOUND = 5  # one or two may be luck, and the estimate then a hundred times too low


class Listing:
    """Every deal, for a question without ranges."""

    def __init__(self, question: Question) -> None:
        self._judge = Judge(question)
        self._sizes = [size for size in self._judge.missing if size]
        self._starts = [0, *accumulate(self._sizes)]
        self._pool = question.pool
        pools = [len(self._pool) - start for start in self._starts]
        self._choices = list(map(comb, pools, self._sizes))
        self.steps = prod(self._choices)
        self.seconds = self.steps * self._judge.seconds

    def jobs(self) -> Iterable[Chunk]:
        return chunks(self.steps, int(_CHUNK_SECONDS / self._judge.seconds))

    def run(self, chunk: Chunk) -> tuple[int, Totals]:
        rows, pool = self._judge.blank(chunk.size), self._pool
        if self._sizes:
            copies = bytearray(pool) * len(self._sizes)
            pools = np.frombuffer(copies, np.uint8).reshape(-1, len(pool))
            picks = np.array(self._picks(chunk.start, len(pool)))
            kernels.list_deals(pools, np.array(self._starts), picks, rows)
        return chunk.size, self._judge.totals(rows)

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

    def __init__(self, question: Question, seed: str, budget: Budget) -> None:
        question, self._ranges = arranged(question, budget)
        self._judge = Judge(question)
        self._dealer = Dealer(question.pool, self._judge.dealt, seed)
        drawing, self._hot = self._cheapest_hot_cards(budget) if question.ranges else (0.0, ())
        self.seconds_each = self._judge.seconds + drawing
        self.chunk_size = max(1, int(_CHUNK_SECONDS / self.seconds_each))

    def run(self, chunk: Chunk) -> tuple[int, Totals]:
        rows = self._judge.blank(chunk.size)
        if self._ranges.seats:
            self._draw(self._hot, chunk.stream(self._dealer.seed), -1, rows)
        else:
            self._dealer.deal(chunk, rows)
        return chunk.size, self._judge.totals(rows)

    def _draw(self, hot: tuple[int, ...], stream: tuple[int, ...], tries: int, rows: Array) -> int:
        pool, start = np.array(self._judge.question.pool, np.uint8), np.array(stream, np.uint64)
        proposal = proposal_for(self._ranges, hot)
        return kernels.draw_from_ranges(proposal, pool, self._judge.dealt, start, tries, rows)

    def _cheapest_hot_cards(self, budget: Budget) -> tuple[float, tuple[int, ...]]:
        """Take more until enough tries succeed. Returns what drawing a deal costs, and them."""
        costs = []
        for hot, seconds in hot_card_choices(self._ranges):
            budget.spend(seconds)
            proposal = proposal_for(self._ranges, hot)
            if not proposal.completions[0, 0]:
                raise PokerError(CANNOT_COEXIST)
            each_try = _seconds_for_a_try(proposal)
            if accepted := self._share_accepted(hot, each_try, budget):
                costs.append((each_try / accepted, hot))
            if accepted >= _ENOUGH_ACCEPTED:
                break
        if not costs:
            raise PokerError(
                "these ranges cannot be sampled: they fit together so rarely, if ever, that a "
                "trial found next to no legal deal; give fewer players or wider ranges"
            )
        return min(costs)

    def _share_accepted(self, hot: tuple[int, ...], each_try: float, budget: Budget) -> float:
        """From a short trial, which goes on for a little longer if legal deals are rare."""
        rows, found, tried = self._judge.blank(_PILOT_TRIES), 0, 0
        while found < _PILOT_DEALS and tried * each_try < _PILOT_SECONDS:
            budget.spend(_PILOT_TRIES * each_try)
            found += self._draw(hot, Chunk(tried, 0, 0).stream("pilot"), _PILOT_TRIES, rows)
            tried += _PILOT_TRIES
        return found / tried if found >= _FEWEST_FOUND else 0.0


def _seconds_for_a_try(proposal: kernels.Proposal) -> float:
    seats = len(proposal.seat_starts) - 1 + len(proposal.chances)
    misses = min(seats, (len(proposal.hands) + proposal.chances.size) // _CACHED_ENTRIES)
    groups = len(proposal.hot_masks) * (1 + proposal.completions.size // _CACHED_COMPLETIONS)
    return float(_RANGE_SECONDS * seats + _MISS_SECONDS * misses + _GROUP_SECONDS * groups)

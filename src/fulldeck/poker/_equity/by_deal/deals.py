"""Equity one deal at a time: by listing every deal, or by sampling."""

from collections.abc import Iterable
from itertools import accumulate
from math import comb, prod

import numpy as np

from fulldeck._bulk.dealing import Dealer
from fulldeck._bulk.jit import Array
from fulldeck._bulk.runner import Chunk, chunks
from fulldeck.errors import PokerError
from fulldeck.poker._equity.by_deal import row_kernels as kernels
from fulldeck.poker._equity.by_deal.judge import Judge
from fulldeck.poker._equity.by_deal.proposal import frozen, hot_card_choices, proposal_for
from fulldeck.poker._equity.question import Question
from fulldeck.poker._equity.totals import Totals

# Costs are rough seconds on one core of a small server. They are constants, not measured here, so
# that the same question always gets the same kind of answer.
_CHUNK_SECONDS = 0.005
_RANGE_SECONDS = 15e-9
_GROUP_SECONDS = 1e-9

_PILOT_DEALS = 100
_ENOUGH_ACCEPTED = 0.02
_LEAST_ACCEPTED = 1e-6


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
            pools = np.frombuffer(bytearray(pool) * len(self._sizes), np.uint8).reshape(
                -1, len(pool)
            )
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

    def __init__(self, question: Question, seed: str) -> None:
        self._judge = Judge(question)
        self._dealer = Dealer(question.pool, self._judge.dealt, seed)
        self._ranges = frozen(question)
        self._hot: tuple[int, ...] = ()
        self.seconds_each = self._judge.seconds + (
            self._choose_hot_cards() if question.ranges else 0
        )
        self.chunk_size = max(1, int(_CHUNK_SECONDS / self.seconds_each))

    def run(self, chunk: Chunk) -> tuple[int, Totals]:
        rows = self._judge.blank(chunk.size)
        if self._ranges.seats:
            self._draw(np.array(chunk.stream(self._dealer.seed), np.uint64), -1, rows)
        else:
            self._dealer.deal(chunk, rows)
        return chunk.size, self._judge.totals(rows)

    def _draw(self, stream: Array, tries: int, rows: Array) -> int:
        proposal = proposal_for(self._ranges, self._hot)
        pool = np.array(self._judge.question.pool, np.uint8)
        return kernels.draw_from_ranges(proposal, pool, self._judge.dealt, stream, tries, rows)

    def _choose_hot_cards(self) -> float:
        """Take as few as give enough legal deals in a trial. Returns what drawing one costs."""
        stream = np.array(Chunk(0, 0, 0).stream("pilot"), np.uint64)
        tries = int(_PILOT_DEALS / _ENOUGH_ACCEPTED)
        rows = self._judge.blank(tries)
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
        return (_RANGE_SECONDS * len(self._ranges.seats) + _GROUP_SECONDS * groups) * tries / found

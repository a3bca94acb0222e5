"""A count over all the deals, beside what a fair deck gives."""

from bisect import bisect_left
from collections.abc import Sequence
from math import ceil, sqrt
from typing import NamedTuple

from fulldeck.fair._audit import significance
from fulldeck.fair._audit.findings import THRESHOLD, Check, Distribution, judged
from fulldeck.fair._audit.hands.nulls import Moments

_USUAL = 0.05  # a fair deck stays in the range that we quote 19 times in 20
_NINE_IN_TEN = 1.28  # standard deviations


class Count(NamedTuple):
    """Its `words` have a gap for what was `seen`: "You held a pair {times} in 1,000 hands"."""

    words: str
    seen: int
    deals: int
    each_deal: Moments

    @property
    def expected(self) -> float:
        return self.deals * self.each_deal.mean

    @property
    def p_value(self) -> float:
        return min(1, 2 * min(self._tails(self.seen)))

    def fair_range(self, outside: float) -> range:
        """The totals that a fair deck gives, but for this share of the time."""
        totals = range(ceil(self.expected + 100 * sqrt(self.deals * self.each_deal.variance)) + 100)
        low = bisect_left(totals, True, key=lambda total: self._tails(total)[0] >= outside / 2)
        end = bisect_left(totals, True, key=lambda total: self._tails(total)[1] < outside / 2)
        return range(low, end)

    def excess_caught(self, threshold: float) -> float:
        """How much too often the event must happen to fail nine audits in ten, as a share."""
        failing = self.fair_range(threshold).stop
        spread = _NINE_IN_TEN * sqrt(self.each_deal.variance / self.each_deal.mean)
        return ((spread + sqrt(spread**2 + 4 * failing)) / 2) ** 2 / self.expected - 1

    def _tails(self, total: int) -> tuple[float, float]:
        _, variance, third = self.each_deal
        return significance.tails(total - self.expected, self.deals * variance, self.deals * third)


class Families:
    """The counts of one check. Each family gets an equal share of the check's false alarms.

    `tables` are the p-values of tests on whole tables, which see many small gaps at once.
    """

    def __init__(self, *families: Sequence[Count], tables: Sequence[float | None] = ()) -> None:
        varying = ([count for count in each if count.each_deal.variance] for each in families)
        self.counts = list(filter(None, varying))
        self._tables = [p_value for p_value in tables if p_value is not None]

    def check(self, name: str, cause: str, distribution: Distribution | None = None) -> Check:
        oddest = [min(family, key=lambda count: count.p_value) for family in self.counts]
        p_values = [
            self._shares(family) * count.p_value
            for family, count in zip(self.counts, oddest, strict=True)
        ]
        p_value = min(1, *p_values, *(self._shares(self._tables) * p for p in self._tables))
        told = p_values.index(min(p_values)) if p_value < THRESHOLD else 0
        count, among = oddest[told], len(self.counts[told])
        fair = count.fair_range(_USUAL / among)
        times = "once" if count.seen == 1 else f"{count.seen:,} times"
        gives = f"{fair[0]:,} to {fair[-1]:,}" if len(fair) > 1 else f"{fair[0]:,}"
        found = count.words.format(times=times, number=f"{count.seen:,}")
        finding = f"{found}; a fair deck gives {gives}."
        if among > 1:
            finding += f" This is the most unusual of {among:,} such counts."
        if p_value >= THRESHOLD and count.seen not in fair:
            finding += " Luck can explain a gap of this size."
        elif p_value < THRESHOLD <= p_values[told]:
            finding = f"The counts as a whole are more uneven than luck can explain. {finding}"
        return judged(name, p_value, finding, cause, distribution)

    def excess_caught(self) -> float:
        """For the first family, in the count where it is hardest to see."""
        rarest = min(self.counts[0], key=lambda count: count.expected)
        return rarest.excess_caught(THRESHOLD / self._shares(self.counts[0]))

    def _shares(self, family: Sequence[object]) -> int:
        return (len(self.counts) + bool(self._tables)) * len(family)

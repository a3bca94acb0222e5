"""P-values: the chance that a perfect shuffle would look at least this odd."""

from math import comb, sqrt
from typing import NamedTuple

import numpy as np
from scipy.special import betainc, chdtrc, gammainc, gammaincc, ndtr, pdtrc

from fulldeck.fair._audit.findings import Distribution
from fulldeck.fair._audit.tally import Array, Tally

FEWEST_IN_A_CELL = 5
_FEWEST_IN_A_BIN = 20
_MOST_BINS = 50
_FEW_REPEATS = 30
_FINGERPRINTS = 2**64


class Average(NamedTuple):
    """A count's mean, and the p-values of that mean and of the count's whole distribution."""

    seen: float
    expected: float
    p_of_mean: float
    p_of_shape: float | None

    @property
    def p_value(self) -> float:
        if self.p_of_shape is None:
            return self.p_of_mean
        return min(1, 2 * self.p_of_mean, 2 * self.p_of_shape)


def average(tally: Tally, measure: str) -> Average:
    null, decks, total = tally.nulls[measure], tally.decks, tally.totals[measure]
    if len(null.chances) == 2:  # a coin: the binomial distribution
        rarer = min(total, decks - total)
        tail = float(betainc(decks - rarer, rarer + 1, 0.5))
    else:
        tail = min(tails(total - decks * null.mean, decks * null.moment(2), decks * null.moment(3)))
    shape = p_of_shape(tally.histograms[measure], decks * null.chances)
    return Average(total / decks, null.mean, min(1, 2 * tail), shape)


def p_of_table(seen: Array, expected: Array, cards: int) -> float | None:
    """For a table of cards against places. None if its cells hold too few decks.

    Each deck adds the same to every row's total, and to every column's. That takes a degree of
    freedom from each side, and makes Pearson's sum too large by the factor n / (n - 1).
    """
    if expected.min() < FEWEST_IN_A_CELL - 1e-9:
        return None
    rows, columns = expected.shape
    pearson = ((seen - expected) ** 2 / expected).sum()
    return float(chdtrc((rows - 1) * (columns - 1), pearson * (cards - 1) / cards))


def distribution(values: Array, seen: Array, expected: Array) -> Distribution:
    """Without the values at each end that neither came up nor were due."""
    filled = np.flatnonzero((seen > 0) | (expected > 0.01))
    shown = slice(filled[0], filled[-1] + 1)
    return Distribution(*(tuple(column[shown].tolist()) for column in (values, seen, expected)))


def repeats(copies: Array, chance: float) -> tuple[int, float, float]:
    """The pairs of equal decks, how many were expected, and the p-value."""
    decks, chance = int(copies.sum()), max(chance, 1 / _FINGERPRINTS)
    pairs, expected = int((copies * (copies - 1) // 2).sum()), comb(decks, 2) * chance
    if expected < _FEW_REPEATS:
        # The k-th deck repeats an earlier one with a chance of at most k - 1 times `chance`.
        again = decks - len(copies)
        return pairs, expected, float(pdtrc(again - 1, expected)) if again else 1.0
    variance = expected * (1 - chance)
    third = variance * (1 - 2 * chance) + 6 * comb(decks, 3) * chance**2 * (1 - chance)
    return pairs, expected, tails(pairs - expected, variance, third)[1]


def tails(excess: float, variance: float, third_moment: float) -> tuple[float, float]:
    """The chances of a whole-number sum this low and this high.

    Pearson's type III curve has the sum's exact first three moments. A normal curve would raise
    false alarms in the longer tail.
    """
    low, high = (excess + 0.5) / sqrt(variance), (excess - 0.5) / sqrt(variance)
    skew = third_moment / variance**1.5
    if abs(skew) < 0.003:
        return float(ndtr(low)), float(ndtr(-high))
    if skew < 0:
        return tails(-excess, variance, -third_moment)[::-1]
    shape = 4 / skew**2
    low, high = (max(0, shape + z * sqrt(shape)) for z in (low, high))
    return float(gammainc(shape, low)), float(gammaincc(shape, high))


def p_of_shape(seen: Array, expected: Array) -> float | None:
    """Pearson's chi-square, with neighbouring values pooled until each bin is well filled."""
    enough = max(_FEWEST_IN_A_BIN, expected.sum() / _MOST_BINS if len(seen) > 100 else 0)
    running = np.cumsum(expected)
    starts, filled = [0], 0.0
    while (end := int(np.searchsorted(running, filled + enough))) < len(running):
        filled = running[end]
        if running[-1] - filled < enough:
            break
        starts.append(end + 1)
    if len(starts) < 3:
        return None
    seen, expected = np.add.reduceat(seen, starts), np.add.reduceat(expected, starts)
    return float(chdtrc(len(starts) - 1, ((seen - expected) ** 2 / expected).sum()))

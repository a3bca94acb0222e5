"""How far riffling leaves a pack from uniform (Bayer and Diaconis, 1992)."""

from functools import lru_cache
from math import ceil, cos, exp, fsum, log1p, pi, sin, sqrt

from fulldeck._base.checks import MAX_CARDS, checked_count
from fulldeck._base.ranks_and_suits import PACK_SIZE

MOST_RIFFLES = 100
_LARGEST_BY_RECURRENCE = 500


def riffle_distance(riffles: int, cards: int = PACK_SIZE) -> float:
    """The total variation distance from uniform after riffling a pack of distinct cards.

    >>> round(riffle_distance(7), 3)
    0.334
    """
    piles = 1 << checked_count(riffles, "the number of riffles", most=MOST_RIFFLES)
    cards = checked_count(cards, "the number of cards", least=1, most=MAX_CARDS)
    # An order with r rising sequences has the chance C(piles + cards - r, cards) / piles^cards.
    # The distance is the sum of what each order's chance lacks of 1 / cards!.
    shortfalls = []
    ratio_log = None  # of the two chances; logarithms keep large packs within a float's range
    for rising, share in rising_sequence_shares(cards).items():
        if rising > piles:
            shortfalls.append(share)
            continue
        if ratio_log is None:
            ratio_log = fsum(log1p((step - rising) / piles) for step in range(1, cards + 1))
        else:
            ratio_log += log1p(-cards / (piles + cards - rising + 1))
        shortfalls.append(share * (1 - exp(min(ratio_log, 0))))
    return min(1.0, fsum(shortfalls))


@lru_cache(maxsize=4)
def rising_sequence_shares(cards: int) -> dict[int, float]:
    """The share of all orders with each number of rising sequences: the Eulerian distribution."""
    if cards > _LARGEST_BY_RECURRENCE:
        return _shares_by_fourier_series(cards)
    shares = [1.0]
    for size in range(2, cards + 1):
        padded = [0.0, *shares, 0.0]
        shares = [
            (r * padded[r] + (size - r + 1) * padded[r - 1]) / size for r in range(1, size + 1)
        ]
    return dict(enumerate(shares, 1))


def _shares_by_fourier_series(cards: int) -> dict[int, float]:
    # The recurrence takes quadratic time. The shares are also the density of a sum of cards + 1
    # uniform numbers, whose series converges to a float's precision in 40 terms. Past ten
    # standard deviations the shares are below 1e-21, and are left out.
    middle = (cards + 1) / 2
    reach = ceil(10 * sqrt((cards + 1) / 12))
    period = 2 * reach + 1
    angles = [pi * term / period for term in range(1, 41)]
    weights = {2 * angle: 2 * (sin(angle) / angle) ** (cards + 1) for angle in angles}
    return {
        r: max(0.0, 1 + fsum(w * cos(f * (r - middle)) for f, w in weights.items())) / period
        for r in range(int(middle) - reach, int(middle) + reach + 1)
    }

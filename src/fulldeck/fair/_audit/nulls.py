"""How each count is distributed over perfectly shuffled decks."""

from functools import lru_cache
from math import ceil, exp, factorial, sqrt
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import ndtr

from fulldeck.fair._mixing import rising_sequence_shares

_NEGLIGIBLE_MATCHES = 30  # more cards than this in place has a chance below 1e-32
_LARGEST_EXACT_INVERSIONS = 500


class Null(NamedTuple):
    """The chance of each run of `width` values, from `lowest` up. The ends take in the tails."""

    lowest: int
    chances: NDArray[np.float64]
    width: int = 1

    @property
    def values(self) -> NDArray[Any]:
        return self.lowest + self.width * np.arange(len(self.chances)) + (self.width - 1) / 2

    @property
    def mean(self) -> float:
        return float(self.values @ self.chances)

    def moment(self, power: int) -> float:
        return float((self.values - self.mean) ** power @ self.chances)

    def histogram(self, counts: NDArray[Any]) -> NDArray[np.intp]:
        runs = np.clip((counts - self.lowest) // self.width, 0, len(self.chances) - 1)
        return np.bincount(runs, minlength=len(self.chances))


@lru_cache(maxsize=2)
def nulls_for(cards: int) -> dict[str, Null]:
    matches = range(min(cards, _NEGLIGIBLE_MATCHES) + 1)
    in_place = [_chance_none_stay(cards - k) / factorial(k) for k in matches]
    neighbours = [
        ((cards - k) * _chance_none_stay(cards - k) + _chance_none_stay(cards - k - 1))
        / (cards * factorial(k))
        for k in matches[:-1]
    ]
    shares = rising_sequence_shares(cards)
    eulerian = np.array(list(shares.values()))
    return {
        "in place": Null(0, np.array(in_place)),
        "neighbours": Null(0, np.array(neighbours)),
        "rising": Null(min(shares), eulerian),
        "descents": Null(min(shares) - 1, eulerian),
        "inversions": _inversions(cards),
        "odd": Null(0, np.array([0.5, 0.5])),
    }


def _chance_none_stay(cards: int) -> float:
    """The chance that no card stays in place."""
    if cards > _NEGLIGIBLE_MATCHES:
        return exp(-1)
    return sum((-1) ** k / factorial(k) for k in range(cards + 1))


def _inversions(cards: int) -> Null:
    """The k-th card lies above 0 to k - 1 of those before it, independently of the others."""
    if cards <= _LARGEST_EXACT_INVERSIONS:
        chances = np.ones(1)
        for k in range(2, cards + 1):
            running = np.cumsum(np.concatenate([np.zeros(k), chances, np.zeros(k - 1)]))
            chances = (running[k:] - running[:-k]) / k
        return Null(0, chances)
    # A sum of over 500 such terms is normal, to well within what a log can show.
    mean, deviation = cards * (cards - 1) / 4, sqrt(cards * (cards - 1) * (2 * cards + 5) / 72)
    lowest, width = int(mean - 10 * deviation), ceil(deviation / 50)
    edges = lowest - 0.5 + width * np.arange(1001)
    return Null(lowest, np.diff(ndtr((edges - mean) / deviation)), width)

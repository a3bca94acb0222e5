"""Running statistics of a simulation's values."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from math import inf, sqrt
from typing import Any

import numpy as np
from scipy.special import betaincinv, stdtrit

from fulldeck._bulk.dealing import Dealer
from fulldeck._bulk.runner import Chunk
from fulldeck.card import CARDS
from fulldeck.errors import ArgumentError, CardError, quoted
from fulldeck.hand import unchecked_hand

_ARRAY_OR_HANDS = (
    "it gets many deals at once, as an array of card numbers: "
    "for one Hand at a time, pass as_hands=True"
)
_TAIL = 0.025  # on each side of the interval


@dataclass(frozen=True)
class Moments:
    count: int = 0
    total: float = 0.0
    spread: float = 0.0  # the sum of squared distances from the mean
    least: float = inf
    most: float = -inf
    is_event: bool = True  # every value is 0 or 1

    def merged(self, other: Moments) -> Moments:
        """Chan, Golub and LeVeque's update, which keeps its precision when the mean is large."""
        if not self.count:
            return other
        count = self.count + other.count
        between = (self.mean - other.mean) ** 2 * self.count * other.count / count
        return Moments(
            count,
            self.total + other.total,
            self.spread + other.spread + between,
            min(self.least, other.least),
            max(self.most, other.most),
            self.is_event and other.is_event,
        )

    @property
    def mean(self) -> float:
        return self.total / self.count

    @property
    def error(self) -> float:
        return sqrt(self.spread / (self.count - 1) / self.count) if self.count > 1 else inf

    @property
    def interval(self) -> tuple[float, float]:
        if self.is_event:  # Clopper and Pearson's interval, which holds however rare the event
            hits, misses = self.total, self.count - self.total
            low = betaincinv(hits, misses + 1, _TAIL) if hits else 0
            high = betaincinv(hits + 1, misses, 1 - _TAIL) if misses else 1
            return float(low), float(high)
        if self.count == 1:
            return -inf, inf
        # Student's interval, widened for values as far out as those seen but too rare to show.
        unseen = (1 - _TAIL ** (1 / self.count)) * (self.most - self.least or abs(self.mean))
        reach = float(stdtrit(self.count - 1, 1 - _TAIL)) * self.error + unseen
        return self.mean - reach, self.mean + reach


def _values(function: Callable[[Any], Any], rows: Any, as_hands: bool) -> Any:
    if as_hands:
        return [
            function(unchecked_hand([CARDS[number] for number in row])) for row in rows.tolist()
        ]
    try:
        return function(rows)
    except Exception as error:
        if isinstance(error, CardError) or re.search(r"numpy|array|ufunc", str(error)):
            raise ArgumentError(
                f"the function raised {quoted(error)}; {_ARRAY_OR_HANDS}"
            ) from error
        raise


def chunk_moments(
    function: Callable[[Any], Any], dealer: Dealer, as_hands: bool, chunk: Chunk
) -> Moments:
    values = np.asarray(_values(function, dealer.deal(chunk), as_hands))
    if values.shape != (chunk.size,) or values.dtype.kind not in "biuf":
        raise ArgumentError(
            f"the function must return one number for each of its {chunk.size:,} "
            f"{'hands' if as_hands else 'rows'}, not {values.dtype} of shape {values.shape}"
            + ("" if as_hands else f"; {_ARRAY_OR_HANDS}")
        )
    if values.dtype == bool:
        hits = int(np.count_nonzero(values))
        spread = hits * (chunk.size - hits) / chunk.size
        return Moments(chunk.size, hits, spread, hits == chunk.size, hits > 0)
    least, most = float(values.min()), float(values.max())
    if not -inf < least <= most < inf:
        row = int(np.argmin(np.isfinite(values)))
        raise ArgumentError(f"the function gave {values[row]} for deal {chunk.start + row}")
    is_event = least >= 0 and most <= 1 and bool(((values == 0) | (values == 1)).all())
    total, variance = values.sum(dtype=np.float64), values.var(dtype=np.float64)
    return Moments(chunk.size, float(total), float(variance) * chunk.size, least, most, is_event)

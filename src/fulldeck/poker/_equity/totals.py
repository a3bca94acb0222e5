"""What every method adds up: a table with a column for each seat, and these rows."""

from collections.abc import Iterable, Mapping
from typing import Any, Protocol, TypeAlias

Totals: TypeAlias = list[list[float]]

WINS, TIES, SHARES, SQUARES, LOW_SHARES = range(5)  # the squares give a sample's error
TOTALS = 5

WHOLE_POT = 2520  # divides evenly among any number of winners up to ten


def payoff(high: int, low: int | None) -> tuple[float, ...]:
    """What one deal adds to a seat's totals.

    Each argument is how many share that half, or 0 if the seat does not. None is no low at all.
    """
    half = WHOLE_POT if low is None else WHOLE_POT / 2
    from_low = half / low if low else 0.0
    share = from_low + (half / high if high else 0.0)
    return share == WHOLE_POT, 0 < share < WHOLE_POT, share, share**2, from_low


def best_seats(scores: list[int]) -> tuple[int, int]:
    """The best score, and a bit for each seat that has it. 0 is no hand."""
    best, seats = max(scores), 0
    for seat, score in enumerate(scores):
        if score == best > 0:
            seats |= 1 << seat
    return best, seats


def totals_of(deals: Mapping[tuple[int, int], float], seats: int) -> Totals:
    """From the number of deals that each set of seats wins, for the high and for the low."""

    def one_deal(high: int, low: int) -> Totals:
        shares = [
            [half.bit_count() * (half >> seat & 1) for half in (high, low)] for seat in range(seats)
        ]
        return list(
            map(list, zip(*(payoff(a, b if low else None) for a, b in shares), strict=True))
        )

    return weighed(((count, one_deal(*winners)) for winners, count in deals.items()), seats)


def weighed(parts: Iterable[tuple[float, Totals]], seats: int) -> Totals:
    totals = [[0.0] * seats for _ in range(TOTALS)]
    for weight, part in parts:
        for row, more in zip(totals, part, strict=True):
            row[:] = [total + weight * each for total, each in zip(row, more, strict=True)]
    return totals


class Method(Protocol):
    """An exact method: what it costs, and its work as jobs that each do some of its steps."""

    @property
    def steps(self) -> int: ...
    @property
    def seconds(self) -> float: ...
    def jobs(self) -> Iterable[Any]: ...
    def run(self, job: Any, /) -> tuple[int, Totals]: ...

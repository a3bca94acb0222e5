"""What every method adds up: an array with a column for each seat, and these rows."""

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

"""What is counted in the decks, a block at a time, so that they need not be kept."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fulldeck.fair._audit.nulls import nulls_for

Array: TypeAlias = NDArray[Any]

_MOST_GROUPS = 500
_WIDEST_COMPARED = 128


class Tally:
    """Sums over orders. In an order, card 0 is the one that started on top."""

    def __init__(self, cards: int, measures: tuple[str, ...]) -> None:
        self.cards = cards
        self.decks = 0
        self.nulls = {name: nulls_for(cards)[name] for name in measures}
        self.totals = dict.fromkeys(measures, 0)
        self.histograms = {name: np.zeros(len(n.chances), int) for name, n in self.nulls.items()}
        # A very large pack's table is of runs of neighbouring cards and positions.
        self.groups = np.arange(cards) * min(cards, _MOST_GROUPS) // cards
        self.positions = np.zeros((self.groups[-1] + 1,) * 2, int)  # by card, then position

    def add(self, orders: Array) -> None:
        self.decks += len(orders)
        for name, counts in measured(orders, inversions="inversions" in self.nulls).items():
            if name in self.nulls:
                self.totals[name] += int(counts.sum())
                self.histograms[name] += self.nulls[name].histogram(counts)
        cells = (self.groups * len(self.positions)).take(orders) + self.groups
        found = np.bincount(cells.ravel(), minlength=self.positions.size)
        self.positions += found.reshape(self.positions.shape)

    @property
    def expected_positions(self) -> Array:
        sizes = np.bincount(self.groups)
        return np.outer(sizes, sizes) * (self.decks / self.cards)


class Fingerprints:
    """Eight bytes for each deal. The order of the cards at places with the same seat is ignored."""

    def __init__(self, cards: int, seats: Array) -> None:
        self._card_keys, seat_keys = np.random.PCG64(0).random_raw((2, max(cards, len(seats))))
        self._place_keys = seat_keys.take(seats)
        self._found: list[Array] = []

    def add(self, deals: Array) -> None:
        self._found.append(self._card_keys.take(deals) @ self._place_keys)

    def copies(self) -> Array:
        """How often each distinct deal came up."""
        return np.unique(np.concatenate(self._found), return_counts=True)[1]

    def first_repeat(self) -> tuple[int, int]:
        """The numbers, from 1, of a deal and of the first deal that repeats it."""
        found = np.concatenate(self._found)
        is_new = np.zeros(len(found), bool)
        is_new[np.unique(found, return_index=True)[1]] = True
        again = int(is_new.argmin())
        return int((found == found[again]).argmax()) + 1, again + 1


class Evidence:
    """Tallies of the decks and of each deck's order within the one before, and fingerprints."""

    def __init__(self, cards: int) -> None:
        self.decks = Tally(cards, tuple(nulls_for(cards)))
        # If the decks are independent and uniform, then so are these relative orders.
        self.steps = Tally(cards, ("in place", "neighbours", "rising"))
        self.unshuffled = 0
        self._last: Array = np.empty((0, cards), np.int32)
        self.fingerprints = Fingerprints(cards, np.arange(cards))

    def add(self, orders: Array) -> None:
        self.decks.add(orders)
        may_be = orders[orders[:, 0] == 0]
        self.unshuffled += int((may_be == np.arange(orders.shape[1])).all(axis=1).sum())
        run = np.vstack([self._last, orders])
        self.steps.add(places_of(run[:-1]).take(_flat(run[1:])))
        self._last = orders[-1:]
        self.fingerprints.add(orders)


def measured(orders: Array, *, inversions: bool = True) -> dict[str, Array]:
    """Each count, for each order."""
    places = places_of(orders)
    steps = np.diff(orders, axis=1)
    counts = {
        "in place": (orders == np.arange(orders.shape[1], dtype=orders.dtype)).sum(axis=1),
        "neighbours": (steps == 1).sum(axis=1),
        "rising": (places[:, 1:] < places[:, :-1]).sum(axis=1) + 1,
        "descents": (steps < 0).sum(axis=1),
    }
    if inversions:
        counts["inversions"] = _inversions(orders)
        counts["odd"] = counts["inversions"] % 2
    return counts


def places_of(orders: Array) -> Array:
    """For each order, where each card lies."""
    places = np.empty(orders.size, orders.dtype)
    places[_flat(orders)] = np.arange(orders.shape[1], dtype=orders.dtype)
    return places.reshape(orders.shape)


def _flat(orders: Array) -> Array:
    """Each card as an index into its own row of a flattened array."""
    return orders + np.arange(0, orders.size, orders.shape[1])[:, None]


def _inversions(orders: Array) -> Array:
    width = orders.shape[1]
    if width <= _WIDEST_COMPARED:
        columns = np.ascontiguousarray(orders.T)
        larger_before = np.zeros(columns.shape, np.uint8)
        for gap in range(1, width):
            larger_before[gap:] += columns[:-gap] > columns[gap:]
        return np.asarray(larger_before.sum(axis=0, dtype=np.int64))
    # Between the halves: how far the first half's cards sit from the front once all are sorted.
    half = width // 2
    between = (np.argsort(orders, axis=1) < half) @ np.arange(width) - half * (half - 1) // 2
    return np.asarray(_inversions(orders[:, :half]) + _inversions(orders[:, half:]) + between)

"""What is counted in the hands, a block of deals at a time, so that they need not be kept."""

from collections import Counter
from math import prod

import numpy as np

from fulldeck._base.ranks_and_suits import CARD_KINDS, RANK_COUNT, SUIT_COUNT
from fulldeck.fair._audit.hands.fair_deal import LONG_HAND, FairDeal
from fulldeck.fair._audit.hands.nulls import most_twos
from fulldeck.fair._audit.tally import Array, Fingerprints


class HandTally:
    def __init__(self, fair: FairDeal) -> None:
        hands, kinds = len(fair.sizes), len(fair.kinds)
        self.fair = fair
        self._seat = np.repeat(np.arange(hands), fair.sizes)  # of each place in a deal
        self._kind = np.zeros(CARD_KINDS, np.intp)  # of each card's number
        self._kind[[card.number for card in fair.kinds]] = range(kinds)
        self._last_seats = np.zeros(fair.pack, np.int8)
        self._labels = np.random.default_rng(0)

        self.deals = 0
        self.seats = np.zeros((hands, kinds), int)  # how often each seat got each kind
        # For each two seats, how often their cards were alike. For one seat, its own cards.
        self.alike = {name: np.zeros((hands, hands), int) for name in (*fair.groups, "next")}
        self.histograms = {
            name: np.zeros(most_twos(max(fair.sizes)) + 1, int) for name in (*fair.groups, "kept")
        }
        self.pairs_by_rank = np.zeros(RANK_COUNT, int)
        self.two_with_pairs = 0
        self.patterns: list[Counter[tuple[int, ...]]] = [Counter() for _ in fair.sizes]
        self.moves = np.zeros((hands, hands), int)  # by seat, then by seat in the deal before
        self.together_again = 0
        self.fingerprints = Fingerprints(kinds, self._seat)

    def add(self, block: bytes) -> None:
        deals = self._kind.take(np.frombuffer(block, np.uint8)).reshape(-1, len(self._seat))
        self.deals += len(deals)
        held = self._by_seat(deals, len(self.fair.kinds)).astype(np.float32)
        self.seats += held.sum(axis=2).astype(int)
        beside = _between(held[:, :-1], held[:, 1:])
        self.alike["next"] += beside + beside.T - np.diag(beside.diagonal())
        for name, members in self.fair.groups.items():
            self._add_groups(name, np.stack([held[:, kinds].sum(axis=1) for kinds in members.T], 1))
        self._add_moves(self._told_apart(deals))
        self.fingerprints.add(deals)

    def _by_seat(self, values: Array, limit: int) -> Array:
        """How many places have each value below `limit`: by seat, then value, then deal."""
        deals, shape = len(values), (len(self.fair.sizes), limit, len(values))
        cells = (values + self._seat * limit) * deals + np.arange(deals)[:, None]
        return np.bincount(cells.ravel(), minlength=prod(shape)).reshape(shape)

    def _add_groups(self, name: str, counts: Array) -> None:
        by_group = counts * (counts - 1) / 2
        twos = by_group.sum(axis=1).astype(int)
        alike = _between(counts, counts)
        np.fill_diagonal(alike, twos.sum(axis=1))
        self.alike[name] += alike
        self._add_histogram(name, counts.astype(int) if name == "high" else twos)
        if name == "rank":
            self.pairs_by_rank += by_group.sum(axis=(0, 2)).astype(int)
            paired = (twos > 0).sum(axis=0)
            self.two_with_pairs += int(paired @ (paired - 1)) // 2
        elif name == "suit":
            self._add_patterns(counts)

    def _add_patterns(self, suits: Array) -> None:
        for size, lengths, patterns in zip(self.fair.sizes, suits, self.patterns, strict=True):
            if size >= LONG_HAND:
                ordered = np.sort(lengths.T.astype(np.uint8, order="C"))
                found, counts = np.unique(
                    ordered.view(np.uint32), return_counts=True
                )  # four as one
                rows = found.view(np.uint8).reshape(-1, SUIT_COUNT)[:, ::-1].tolist()
                patterns.update(dict(zip(map(tuple, rows), counts.tolist(), strict=True)))

    def _add_moves(self, cards: Array) -> None:
        undealt, pack = len(self.fair.sizes), self.fair.pack
        # A row of seats for the last deal of the block before, and then one for each deal.
        seats = np.full((len(cards) + 1) * pack, undealt, np.int8)
        seats[:pack] = self._last_seats
        places = cards + np.arange(0, len(cards) * pack, pack)[:, None]
        seats[pack:][places] = self._seat
        self._last_seats = seats[-pack:]
        has_one_before = slice(int(self.deals == len(cards)), None)
        moves = self._by_seat(seats.take(places[has_one_before]), undealt + 1)[:, :undealt]
        self.moves += moves.sum(axis=2)
        self.together_again += int((moves * (moves - 1)).sum()) // 2
        self._add_histogram("kept", moves.diagonal())

    def _told_apart(self, deals: Array) -> Array:
        """Each card as one of the pack's. A log cannot say which copy it was, so chance does."""
        fair = self.fair
        if fair.pack == len(fair.kinds):
            return deals
        shuffled_copies = np.argsort(
            fair.kind_of_card + self._labels.random((len(deals), fair.pack))
        )
        unused = np.tile(np.cumsum(fair.copies) - fair.copies, (len(deals), 1))
        rows, cards = np.arange(len(deals)), np.empty_like(deals)
        for place, kind in enumerate(deals.T):
            cards[:, place] = shuffled_copies[rows, unused[rows, kind]]
            unused[rows, kind] += 1
        return cards

    def _add_histogram(self, name: str, counts: Array) -> None:
        self.histograms[name] += np.bincount(counts.ravel(), minlength=len(self.histograms[name]))


def _between(one: Array, other: Array) -> Array:
    """For each two seats, the products of their counts, summed over deals and groups."""
    # Not by @, whose threads would go on spinning, and slow the reading of the next block.
    return np.asarray(np.einsum("sgd,tgd->st", one, other), int)

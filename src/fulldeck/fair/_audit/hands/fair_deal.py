"""A pack, the sizes of the hands, and what dealing them fairly gives."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

import numpy as np

from fulldeck._base.ranks_and_suits import RANKS, SUITS, Rank
from fulldeck.card import Card
from fulldeck.fair._audit.hands import nulls
from fulldeck.fair._audit.tally import Array

LONG_HAND = 5


class FairDeal:
    """A *kind* is a card, with any copies of it. Kinds are numbered in the pack's order.

    Two cards can be alike in four ways: in "rank", in "suit", in both being "high", or in lying
    "next" to each other in a new pack.
    """

    def __init__(self, pack: Sequence[Card], sizes: tuple[int, ...]) -> None:
        copies = Counter(pack)
        self.pack, self.sizes, self.kinds = len(pack), sizes, list(copies)
        self.copies = np.array(list(copies.values()))
        self.kind_of_card = np.repeat(np.arange(len(copies)), self.copies)
        self.groups = {  # by kind, then by group
            "rank": np.array([[card.rank is rank for rank in RANKS] for card in copies]),
            "suit": np.array([[card.suit is suit for suit in SUITS] for card in copies]),
            "high": np.array([[card.is_face or card.rank is Rank.ACE] for card in copies]),
        }
        links = {name: members @ members.T for name, members in self.groups.items()}
        links["next"] = np.eye(len(copies), k=1, dtype=bool) | np.eye(len(copies), k=-1, dtype=bool)
        every_two = np.ix_(self.kind_of_card, self.kind_of_card)
        self._figures = {name: nulls.figures(table[every_two]) for name, table in links.items()}

    def alike(self, likeness: str, joined: Sequence[tuple[int, int]]) -> nulls.Moments:
        """Of the twos of alike cards that joined seats hold. A seat may be joined to itself."""
        seats = sorted({seat for two in joined for seat in two})
        places = nulls.seat_figures(
            tuple(self.sizes[seat] for seat in seats),
            tuple((seats.index(one), seats.index(other)) for one, other in joined),
        )
        return nulls.meeting(self.pack, self._figures[likeness], places)

    def pairs_by_rank(self) -> list[nulls.Moments]:
        """Of the pairs of aces in all the hands, of the pairs of twos, and so on."""
        hands = nulls.seat_figures(self.sizes, tuple((s, s) for s in range(len(self.sizes))))
        ranks = (nulls.seat_figures((cards,), ((0, 0),)) for cards in self.group_sizes("rank"))
        return [nulls.meeting(self.pack, rank, hands) for rank in ranks]

    def group_sizes(self, name: str) -> tuple[int, ...]:
        return tuple((self.copies @ self.groups[name]).tolist())

    def patterns(self) -> dict[int, dict[tuple[int, ...], Fraction]]:
        """For each seat with a long hand, the chance of each pattern of suit lengths."""
        return {
            seat: nulls.suit_patterns(self.pack, self.group_sizes("suit"), size)
            for seat, size in enumerate(self.sizes)
            if size >= LONG_HAND
        }

    def hands_holding(self, name: str) -> Array:
        """How many hands of a deal, on average, have 0, 1, 2, ... of something.

        That is "high" cards, cards "kept" from the last deal, or twos of one "rank" or "suit".
        """
        total = np.zeros(nulls.most_twos(max(self.sizes)) + 1)
        for size, hands in Counter(self.sizes).items():
            groups = (size,) if name == "kept" else self.group_sizes(name)
            chances = nulls.held_chances(self.pack, groups, size, in_twos=name in ("rank", "suit"))
            total[: len(chances)] += hands * chances
        return total

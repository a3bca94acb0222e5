"""The rules that put five-card hands in order."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from itertools import combinations
from typing import NamedTuple

from fulldeck._faces.ranks_and_suits import Rank
from fulldeck.card import Card

HAND_SIZE = 5
ACE_HIGH = 14  # a card's poker value is its rank, but for the ace


class Category(Enum):
    """A kind of poker hand. Which beats which depends on the game."""

    HIGH_CARD = "High card"
    ONE_PAIR = "One pair"
    TWO_PAIR = "Two pair"
    THREE_OF_A_KIND = "Three of a kind"
    STRAIGHT = "Straight"
    FLUSH = "Flush"
    FULL_HOUSE = "Full house"
    FOUR_OF_A_KIND = "Four of a kind"
    STRAIGHT_FLUSH = "Straight flush"

    def __str__(self) -> str:
        return self.value


# How many cards there are of each telling value.
GROUPS = dict.fromkeys(Category, (1, 1, 1, 1, 1)) | {
    Category.ONE_PAIR: (2, 1, 1, 1),
    Category.TWO_PAIR: (2, 2, 1),
    Category.THREE_OF_A_KIND: (3, 1, 1),
    Category.FULL_HOUSE: (3, 2),
    Category.FOUR_OF_A_KIND: (4, 1),
}
SUITED = (Category.FLUSH, Category.STRAIGHT_FLUSH)


class Strength(NamedTuple):
    """A category, and the distinct values that break its ties, the most telling first."""

    category: Category
    values: tuple[int, ...]


@dataclass(frozen=True, eq=False)
class HandOrder:
    """The lowest value in a game's pack, and its categories from worst to best."""

    name: str
    lowest: int
    categories: tuple[Category, ...]

    @property
    def values(self) -> range:
        return range(self.lowest, ACE_HIGH + 1)

    def hands(self) -> Iterator[tuple[Category, list[tuple[int, ...]]]]:
        """From worst to best: each category, with the telling values of each of its hands."""
        straights = [tuple(range(top, top - HAND_SIZE, -1)) for top in self.values[4:]]
        straights.insert(0, (*straights[0][1:], ACE_HIGH))  # the ace plays below the lowest four
        in_a_row = {tuple(sorted(values, reverse=True)) for values in straights}
        for category in self.categories:
            if category in (Category.STRAIGHT, Category.STRAIGHT_FLUSH):
                yield category, straights
            else:
                hands = _telling_values(self.values[::-1], GROUPS[category])
                yield category, [values for values in reversed(hands) if values not in in_a_row]

    def __reduce__(self) -> str:
        return self.name  # pickled by name, so that each order's tables are built once


def _telling_values(values: Sequence[int], groups: tuple[int, ...]) -> list[tuple[int, ...]]:
    """Each way to give the groups different values, the highest first."""
    alike = groups.count(groups[0])
    if alike == len(groups):
        return list(combinations(values, alike))
    return [
        first + rest
        for first in combinations(values, alike)
        for rest in _telling_values([v for v in values if v not in first], groups[alike:])
    ]


def value_of(card: Card) -> int:
    """From 2 for a two to 14 for an ace; 0 for a joker."""
    return ACE_HIGH if card.rank is Rank.ACE else int(card.rank or 0)


def rank_of(value: int) -> Rank:
    return Rank.ACE if value == ACE_HIGH else Rank(value)


STANDARD_ORDER = HandOrder("STANDARD_ORDER", 2, tuple(Category))
SHORT_DECK_ORDER = HandOrder(
    "SHORT_DECK_ORDER",
    6,
    (
        Category.HIGH_CARD,
        Category.ONE_PAIR,
        Category.TWO_PAIR,
        Category.THREE_OF_A_KIND,
        Category.STRAIGHT,
        Category.FULL_HOUSE,
        Category.FLUSH,
        Category.FOUR_OF_A_KIND,
        Category.STRAIGHT_FLUSH,
    ),
)

"""The rules that put five-card hands in order."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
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


_CATEGORY_OF_GROUPS = {
    (1, 1, 1, 1, 1): Category.HIGH_CARD,
    (2, 1, 1, 1): Category.ONE_PAIR,
    (2, 2, 1): Category.TWO_PAIR,
    (3, 1, 1): Category.THREE_OF_A_KIND,
    (3, 2): Category.FULL_HOUSE,
    (4, 1): Category.FOUR_OF_A_KIND,
}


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

    def strength(self, values: Sequence[int], *, suited: bool) -> Strength:
        """Classify five cards, given their values and whether they share a suit."""
        groups = sorted(((count, value) for value, count in Counter(values).items()), reverse=True)
        category = _CATEGORY_OF_GROUPS[tuple(count for count, _ in groups)]
        telling = tuple(value for _, value in groups)
        if category is not Category.HIGH_CARD:
            return Strength(category, telling)
        if telling[:2] == (ACE_HIGH, self.lowest + 3):  # the ace plays below the lowest four
            telling = (*telling[1:], ACE_HIGH)
        elif telling[0] - telling[-1] != HAND_SIZE - 1:
            return Strength(Category.FLUSH if suited else Category.HIGH_CARD, telling)
        return Strength(Category.STRAIGHT_FLUSH if suited else Category.STRAIGHT, telling)

    def sort_key(self, strength: Strength) -> tuple[int, tuple[int, ...]]:
        """The better hand has the greater key."""
        return self.categories.index(strength.category), strength.values

    def __reduce__(self) -> str:
        return self.name  # pickled by name, so that each order's tables are built once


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

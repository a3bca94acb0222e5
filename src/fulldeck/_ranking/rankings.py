"""The rules that put hands in order. Tables are made from them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from itertools import combinations
from typing import NamedTuple

from fulldeck._base.ranks_and_suits import Rank
from fulldeck.card import Card

HAND_SIZE = 5
ACE_HIGH = 14  # a card's value is its rank, but for an ace that plays high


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
    FIVE_OF_A_KIND = "Five of a kind"
    ONE_CARD_BADUGI = "One-card badugi"
    TWO_CARD_BADUGI = "Two-card badugi"
    THREE_CARD_BADUGI = "Three-card badugi"
    FOUR_CARD_BADUGI = "Four-card badugi"

    def __str__(self) -> str:
        return self.value


_NATURAL, _BADUGIS = tuple(Category)[:9], tuple(Category)[10:]
_STRAIGHTS = (Category.STRAIGHT, Category.STRAIGHT_FLUSH)
SUITED = (Category.FLUSH, Category.STRAIGHT_FLUSH)

# How many cards there are of each telling value.
GROUPS = dict.fromkeys(Category, (1, 1, 1, 1, 1)) | {
    Category.ONE_PAIR: (2, 1, 1, 1),
    Category.TWO_PAIR: (2, 2, 1),
    Category.THREE_OF_A_KIND: (3, 1, 1),
    Category.FULL_HOUSE: (3, 2),
    Category.FOUR_OF_A_KIND: (4, 1),
    Category.FIVE_OF_A_KIND: (5,),
    **{category: (1,) * size for size, category in enumerate(_BADUGIS, 1)},
}


class Strength(NamedTuple):
    """A category, and the distinct values that break its ties, the most telling first."""

    category: Category
    values: tuple[int, ...]


@dataclass(frozen=True, eq=False)
class Ranking:
    values: range  # of the pack's cards; an ace is 14, or 1 if this starts there
    categories: tuple[Category, ...]  # from worst to best
    is_low: bool = False  # within a category, the lower values win
    has_wheel: bool = True  # an ace also makes a straight with the lowest four
    qualifier: int | None = None  # a hand needs five different values, none above this
    hand_size: int = HAND_SIZE

    @property
    def has_flushes(self) -> bool:
        return Category.FLUSH in self.categories

    @property
    def is_badugi(self) -> bool:
        """Whether only cards of different suits and ranks play."""
        return self.categories == _BADUGIS

    def value(self, card: Card) -> int:
        """0 for a joker."""
        return (
            ACE_HIGH if card.rank is Rank.ACE and ACE_HIGH in self.values else int(card.rank or 0)
        )

    def qualifies(self, category: Category, values: tuple[int, ...]) -> bool:
        return not self.qualifier or (
            category is Category.HIGH_CARD and values[0] <= self.qualifier
        )

    def hands(self) -> Iterator[tuple[Category, list[tuple[int, ...]]]]:
        """From worst to best: each category, with the telling values of each of its hands."""
        straights = self._straights() if Category.STRAIGHT in self.categories else []
        in_a_row = {tuple(sorted(values, reverse=True)) for values in straights}
        for category in self.categories:
            hands = straights
            if category not in _STRAIGHTS:
                every = _values_for_groups(self.values[::-1], GROUPS[category])
                hands = [values for values in every if values not in in_a_row]
            yield category, hands if self.is_low else hands[::-1]

    def _straights(self) -> list[tuple[int, ...]]:
        """The highest first."""
        runs = [tuple(range(top, top - HAND_SIZE, -1)) for top in self.values[:3:-1]]
        return runs + [(*runs[-1][1:], ACE_HIGH)] * self.has_wheel


def _values_for_groups(values: Sequence[int], groups: tuple[int, ...]) -> list[tuple[int, ...]]:
    """Each way to give the groups different values, the highest first."""
    alike = groups.count(groups[0])
    if alike == len(groups):
        return list(combinations(values, alike))
    return [
        first + rest
        for first in combinations(values, alike)
        for rest in _values_for_groups([v for v in values if v not in first], groups[alike:])
    ]


def rank_of(value: int) -> Rank:
    return Rank.ACE if value == ACE_HIGH else Rank(value)


def _swapped(ranking: Ranking, a: Category, b: Category) -> Ranking:
    return replace(ranking, categories=tuple({a: b, b: a}.get(c, c) for c in ranking.categories))


_ACE_LOW = range(1, ACE_HIGH)
_PAIRS_ONLY = tuple(category for category in _NATURAL if category not in _STRAIGHTS + SUITED)

HIGH = Ranking(range(2, ACE_HIGH + 1), _NATURAL)
SHORT_DECK = _swapped(
    Ranking(range(6, ACE_HIGH + 1), _NATURAL), Category.FLUSH, Category.FULL_HOUSE
)
SHORT_DECK_TRIPS = _swapped(SHORT_DECK, Category.THREE_OF_A_KIND, Category.STRAIGHT)
DEUCE_TO_SEVEN = Ranking(HIGH.values, _NATURAL[::-1], is_low=True, has_wheel=False)
ACE_TO_FIVE = Ranking(_ACE_LOW, _PAIRS_ONLY[::-1], is_low=True)
EIGHT_OR_BETTER = replace(ACE_TO_FIVE, qualifier=8)
BADUGI = Ranking(_ACE_LOW, _BADUGIS, is_low=True, hand_size=4)

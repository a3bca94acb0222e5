"""Conditions on a draw, and the sets of cards that they count."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NoReturn

from fulldeck._base.card_sets import numbers_in
from fulldeck._base.checks import MAX_CARDS, checked_count
from fulldeck.card import CARDS, Card
from fulldeck.errors import ArgumentError, quoted
from fulldeck.hand import CardSet

ANY = 10**9  # more than any hand holds
_MOST_CONDITIONS = 100
_MOST_POINTS_FOR_A_CARD = 100
_BRIDGE_POINTS = {"aces": 4, "kings": 3, "queens": 2, "jacks": 1}


@dataclass(frozen=True)
class Condition:
    """A draw holds from `least` to `most` cards out of `cards`. Every copy of a card counts.

    Join conditions with `|` (or), `&` (and) and `~` (not).
    """

    cards: frozenset[Card]
    least: int
    most: int
    parts: tuple["Condition", ...] = field(default=(), repr=False)  # if any, count those that hold
    values: tuple[int, ...] = field(default=(), repr=False)  # if any, count these points, by card
    shape: str = field(default="", repr=False, compare=False)  # what its parts spell, if a shape

    def __or__(self, other: "Condition") -> "Condition":
        return joined([self, other], least=1)

    def __and__(self, other: "Condition") -> "Condition":
        return joined([self, other])

    def __invert__(self) -> "Condition":
        is_negation = len(self.parts) == 1 and self.most == 0
        return self.parts[0] if is_negation else joined([self], least=0, most=0)

    def __bool__(self) -> NoReturn:
        # `one and other` would silently drop one of them.
        raise TypeError("join conditions with &, | and ~, not with and, or and not")


def at_least(count: int, cards: CardSet) -> Condition:
    """`count` or more of a set such as "aces", "hearts", "red face cards" or "As Kd"."""
    return between(count, MAX_CARDS, cards)


def at_most(count: int, cards: CardSet) -> Condition:
    """`count` or fewer of a set, named as for `at_least`."""
    return between(0, count, cards)


def exactly(count: int, cards: CardSet) -> Condition:
    """Just `count` of a set, named as for `at_least`."""
    return between(count, count, cards)


def points(
    least: int = 0, most: int | None = None, *, values: Mapping[Any, int] | None = None
) -> Condition:
    """From `least` to `most` points, or `least` and more.

    An ace is 4, a king 3, a queen 2 and a jack 1, as in bridge. Other `values` go by sets, such as
    {"hearts": 1, "Qs": 13}, and a card that is in several sets has the sum.
    """
    least = checked_count(least, "the least points", most=ANY)
    most = ANY if most is None else checked_count(most, "the most points", least=least, most=ANY)
    if not isinstance(values, Mapping | None):
        raise ArgumentError(f"values maps sets to points, as {{'aces': 11}}, not {quoted(values)}")
    by_number = [0] * len(CARDS)
    for cards, value in (_BRIDGE_POINTS if values is None else values).items():
        what = f"the value of {quoted(cards)}"
        for number in numbers_in(cards):
            by_number[number] += checked_count(value, what, most=_MOST_POINTS_FOR_A_CARD)
    counted = frozenset(card for card in CARDS if by_number[card.number])
    return Condition(counted, least, most, values=tuple(by_number))


def between(least: int, most: int, cards: CardSet) -> Condition:
    counted = frozenset(CARDS[number] for number in numbers_in(cards))
    least = checked_count(least, "a condition's count", most=MAX_CARDS)
    most = checked_count(most, "a condition's count", most=MAX_CARDS)
    if least > most:
        raise ArgumentError(f"a range goes from low to high, not from {least} to {most}")
    return Condition(counted, least, most)


def joined(
    parts: Sequence[Condition], *, least: int | None = None, most: int | None = None
) -> Condition:
    """From `least` to `most` of the parts hold. Each is all of them, unless it is given."""
    if not parts:
        return at_least(0, ())
    size = sum(_size(checked_condition(part)) for part in parts)
    checked_count(size, "the number of conditions", most=_MOST_CONDITIONS)
    least, most = (len(parts) if count is None else count for count in (least, most))
    return Condition(frozenset(), least, most, tuple(parts))


def checked_condition(value: object) -> Condition:
    if not isinstance(value, Condition):
        example = "odds.at_least(1, 'aces') or odds.condition('15-17 points')"
        raise ArgumentError(f"{quoted(value)} is not a condition such as {example}")
    return value


def leaves(condition: Condition) -> Iterator[Condition]:
    if not condition.parts:
        yield condition
    for part in condition.parts:
        yield from leaves(part)


def values_of(leaf: Condition) -> tuple[int, ...]:
    """What each card, by its number, adds to the leaf's count."""
    return leaf.values or _ones(leaf.cards)


@lru_cache(maxsize=1_000)  # a shape asks for each suit many times
def _ones(cards: frozenset[Card]) -> tuple[int, ...]:
    return tuple(int(card in cards) for card in CARDS)


def _size(condition: Condition) -> int:
    return sum(map(_size, condition.parts)) if condition.parts and not condition.shape else 1

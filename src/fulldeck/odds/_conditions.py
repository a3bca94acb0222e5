"""Conditions on a draw, and the sets of cards that they count."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from fulldeck._base.card_sets import numbers_in
from fulldeck._base.checks import MAX_CARDS, checked_count
from fulldeck.card import CARDS, Card
from fulldeck.errors import ArgumentError, quoted
from fulldeck.hand import CardSet

_MOST_CONDITIONS = 100


@dataclass(frozen=True)
class Condition:
    """A draw holds from `least` to `most` cards out of `cards`. Every copy of a card counts.

    Join conditions with `|` (or), `&` (and) and `~` (not).
    """

    cards: frozenset[Card]
    least: int
    most: int
    parts: tuple["Condition", ...] = field(default=(), repr=False)  # if any, count those that hold

    def __or__(self, other: "Condition") -> "Condition":
        return _joined([self, other], least=1, most=2)

    def __and__(self, other: "Condition") -> "Condition":
        return all_of([self, other])

    def __invert__(self) -> "Condition":
        is_negation = len(self.parts) == 1 and self.most == 0
        return self.parts[0] if is_negation else _joined([self], least=0, most=0)


def at_least(count: int, cards: CardSet) -> Condition:
    """`count` or more of a set such as "aces", "hearts", "red face cards" or "As Kd"."""
    return Condition(card_set(cards), _checked(count), MAX_CARDS)


def at_most(count: int, cards: CardSet) -> Condition:
    """`count` or fewer of a set, named as for `at_least`."""
    return Condition(card_set(cards), 0, _checked(count))


def exactly(count: int, cards: CardSet) -> Condition:
    """Just `count` of a set, named as for `at_least`."""
    return Condition(card_set(cards), _checked(count), _checked(count))


def all_of(conditions: Sequence[Condition]) -> Condition:
    if not conditions:
        return at_least(0, ())
    return _joined(conditions, least=len(conditions), most=len(conditions))


def _joined(parts: Sequence[Condition], *, least: int, most: int) -> Condition:
    for part in parts:
        if not isinstance(part, Condition):
            raise ArgumentError(
                f"{quoted(part)} is not a condition such as odds.at_least(1, 'aces')"
            )
    joined = Condition(frozenset(), least, most, tuple(parts))
    checked_count(len(list(leaves(joined))), "the number of conditions", most=_MOST_CONDITIONS)
    return joined


def leaves(condition: Condition) -> Iterator[Condition]:
    if not condition.parts:
        yield condition
    for part in condition.parts:
        yield from leaves(part)


def card_set(cards: CardSet) -> frozenset[Card]:
    return frozenset(CARDS[number] for number in numbers_in(cards))


def _checked(count: int) -> int:
    return checked_count(count, "a condition's count", most=MAX_CARDS)
